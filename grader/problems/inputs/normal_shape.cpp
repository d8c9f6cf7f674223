#include "grader/problems/inputs/normal_shape.hpp"

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/languages/calls/call.hpp"

namespace grader {
namespace {

/// Goes through a shape from left to right, keeping track of whether it is within a call's string.
class Respeller {
 public:
  explicit Respeller(Kind kind) : kind_(kind) {}

  Shape respell(const Shape& shape) {
    return std::visit([&](auto form) { return Shape(this->respellForm(std::move(form))); },
                      shape.form);
  }

 private:
  std::string respellText(std::string_view text) {
    if (kind_ != Kind::Function) {
      return kind_ == Kind::Turing ? upperCased(text) : withUnixLineEnds(text);
    }
    std::string spelt;
    bool isEscaped = false;
    for (const char symbol : text) {
      inString_ = inString_ != (symbol == '"' && !isEscaped);
      isEscaped = symbol == '\\' && !isEscaped;
      if (inString_ || !trimmed({&symbol, 1}).empty()) {
        spelt += symbol;
      }
    }
    return spelt;
  }

  Shape::Form respellForm(Shape::Texts form) {
    const bool startsInString = inString_;
    for (auto& text : form.texts) {
      inString_ = startsInString;
      if (startsInString && form.texts.size() > 1 && text.size() == 1) {
        // A symbol of an alphabet means itself, even if it is a quote or a backslash.
        text = toText(Value{text}).substr(1);
        text.pop_back();
      } else {
        text = respellText(text);
      }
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

  Kind kind_;
  bool inString_ = false;
};

}  // namespace

Shape normalShape(const Shape& shape, Kind kind) {
  return Respeller(kind).respell(shape);
}

}  // namespace grader
