#include "grader/problems/inputs/normal_shape.hpp"

namespace grader {
namespace {

/// Goes through a shape from left to right, keeping track of whether it is within a string.
class Respeller {
 public:
  explicit Respeller(const Kind& kind) : kind_(kind) {}

  Shape respell(const Shape& shape) {
    return std::visit([&](auto form) { return Shape(this->respellForm(std::move(form))); },
                      shape.form);
  }

 private:
  std::string respellText(std::string_view text) {
    return kind_.normalPiece(text, false, inString_);
  }

  Shape::Form respellForm(Shape::Texts form) {
    const bool startsInString = inString_;
    for (auto& text : form.texts) {
      inString_ = startsInString;
      text = kind_.normalPiece(text, form.texts.size() > 1 && text.size() == 1, inString_);
    }
    return form;
  }

  static Shape::Form respellForm(Shape::Integer form) { return form; }

  Shape::Form respellForm(Shape::Sequence form) {
    for (auto& part : form.parts) {
      part = respell(part);
    }
    return form;
  }

  Shape::Form respellForm(Shape::List form) {
    if (form.afterLength) {
      form.afterLength = respellText(*form.afterLength);
    }
    form.item = std::make_shared<Shape>(respell(*form.item));
    // Without its blank separator, a list of numbers would pass for one number.
    if (auto separator = respellText(form.separator); !separator.empty()) {
      form.separator = std::move(separator);
    }
    return form;
  }

  Shape::Form respellForm(Shape::Choice form) {
    const bool startsInString = inString_;
    for (auto& option : form.options) {
      inString_ = startsInString;
      option = respell(option);
    }
    return form;
  }

  const Kind& kind_;
  bool inString_ = false;
};

}  // namespace

Shape normalShape(const Shape& shape, const Kind& kind) {
  return Respeller(kind).respell(shape);
}

}  // namespace grader
