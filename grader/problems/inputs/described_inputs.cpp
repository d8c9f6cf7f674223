#include "grader/problems/inputs/described_inputs.hpp"

#include <algorithm>

#include "grader/base/text/printable.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/model/input_description.hpp"
#include "grader/problems/inputs/shrinking.hpp"

namespace grader {
namespace {

/// Spells a shape's texts as a suite does, so that the suite's inputs parse as it. It goes from
/// left to right, keeping track of whether it is within a string.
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

/// What may be spent on inputs that the rules go on to refuse.
constexpr std::chrono::milliseconds timeForRefusals{5000};
constexpr std::size_t mostRefusals = 100'000;

std::size_t refusalsAllowed(const Reference& rules) {
  return std::clamp<std::size_t>(answersIn(timeForRefusals, rules), 100, mostRefusals);
}

}  // namespace

std::size_t answersIn(std::chrono::milliseconds time, const Reference& rules) {
  return time / std::max(rules.costOfAnswer(), std::chrono::microseconds(1));
}

DescribedInputs::DescribedInputs(const Shape& shape, Place place, const Problem& problem,
                                 const Reference& rules)
    : shape_(Respeller(*problem.kind).respell(shape)),
      place_(std::move(place)),
      problem_(problem),
      rules_(rules) {}

std::string DescribedInputs::normal(std::string_view text) const {
  try {
    return problem_.kind->normalInput(text);
  } catch (const InputError& error) {
    throw InputError(Message("this describes '{}', which is not an input: {}", excerpt(text, 80),
                             error.diagnostic().message),
                     place_);
  }
}

Enumeration DescribedInputs::shortest(std::size_t count, std::size_t tries) const {
  const auto [texts, isWhole] = shortestTexts(shape_, tries);
  Enumeration fair{.isWhole = isWhole};
  for (const auto& text : texts) {
    if (auto input = normal(text); rules_.isFair(input)) {
      if (fair.texts.size() == count) {
        fair.isWhole = false;
        break;
      }
      fair.texts.push_back(std::move(input));
    }
  }
  fair.texts = simplestFirst(std::move(fair.texts));
  return fair;
}

std::optional<std::vector<std::string>> DescribedInputs::all(std::size_t count) const {
  // Listing texts is cheap and asking the rules may not be, so first see that the list ends.
  const auto tries = count + refusalsAllowed(rules_);
  if (!shortestTexts(shape_, tries).isWhole) {
    return std::nullopt;
  }
  auto [inputs, isWhole] = shortest(count, tries);
  return isWhole ? std::optional(std::move(inputs)) : std::nullopt;
}

std::vector<std::string> DescribedInputs::sample(Random& random, SampleSize wanted,
                                                 std::unordered_set<std::string>& seen) const {
  std::vector<std::string> inputs;
  auto refusalsLeft = refusalsAllowed(rules_);
  std::size_t bytesKept = 0;
  std::size_t bytesDrawn = 0;
  for (std::size_t draw = 0; inputs.size() < wanted.count && draw < 4 * wanted.count + 1000 &&
                             refusalsLeft > 0 && bytesDrawn < 16 * wanted.bytes;
       ++draw) {
    auto leaning = wanted.leanings[std::min(draw, wanted.leanings.size() - 1)];
    if (bytesKept > wanted.bytes || bytesDrawn > 4 * wanted.bytes) {
      leaning.lengths = Lean::Low;
    }
    const auto text = randomText(shape_, random, leaning);
    bytesDrawn += text ? text->size() : shape_.longest;
    if (!text || (bytesKept > wanted.bytes && text->size() * wanted.count > wanted.bytes)) {
      continue;
    }
    if (auto input = normal(*text); seen.insert(input).second) {
      if (rules_.isFair(input)) {
        bytesKept += input.size();
        inputs.push_back(std::move(input));
      } else {
        --refusalsLeft;
      }
    }
  }
  return inputs;
}

std::optional<std::vector<std::string>> DescribedInputs::simplerThan(std::string_view input,
                                                                     std::size_t tries) const {
  // An input's normal spelling lacks its last line end.
  for (const auto& text : {std::string(input), std::string(input) + '\n'}) {
    if (const auto whole = parseAs(shape_, text)) {
      std::vector<std::string> inputs;
      for (const auto& simpler : simplerTexts(*whole, text, tries)) {
        if (auto spelt = normal(simpler); isSimpler(spelt, input) && rules_.isFair(spelt)) {
          inputs.push_back(std::move(spelt));
        }
      }
      return inputs;
    }
  }
  return std::nullopt;
}

}  // namespace grader
