// Reading a shape at a place gives every place where it could end, with one reading for each.
// Sequences and lists advance all of those together, so nothing recurses on a list's length.
#include "grader/problems/inputs/parsing.hpp"

#include <algorithm>
#include <charconv>
#include <unordered_set>

namespace grader {
namespace {

constexpr std::size_t stepsOfAnyParse = 200'000;
constexpr std::size_t stepsPerByte = 8;

class ShapeParser {
 public:
  explicit ShapeParser(std::string_view text)
      : text_(text), steps_(stepsOfAnyParse + stepsPerByte * text.size()) {}

  std::optional<Piece> run(const Shape& shape) {
    for (const auto& trail : read(shape, {})) {
      if (trail.end == text_.size()) {
        return pieceOf(trail.last);
      }
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t none = -1;

  /// A piece, linked by index to its last part and to the piece before it.
  struct Reading {
    const Shape* shape;
    std::size_t begin;
    std::size_t end;
    std::size_t lastPart;
    std::size_t previous;
  };

  /// Pieces read one after another, and where they have got to.
  struct Trail {
    std::size_t end = 0;
    std::size_t last = none;
  };
  using Trails = std::vector<Trail>;

  /// Every way to lengthen `from` by one `shape`.
  Trails read(const Shape& shape, Trail from) {
    if (steps_ == 0) {
      return {};
    }
    --steps_;
    auto trails = oneForEachEnd(
        std::visit([&](const auto& form) { return readParts(form, from.end); }, shape.form));
    steps_ -= std::min(steps_, trails.size());
    for (auto& trail : trails) {
      readings_.push_back({&shape, from.end, trail.end, trail.last, from.last});
      trail.last = readings_.size() - 1;
    }
    return trails;
  }

  Trails readAfter(const Trails& trails, std::string_view gap, const Shape& shape) {
    Trails longer;
    for (const auto& trail : trails) {
      if (text_.substr(trail.end).starts_with(gap)) {
        std::ranges::copy(read(shape, {trail.end + gap.size(), trail.last}),
                          std::back_inserter(longer));
      }
    }
    return oneForEachEnd(std::move(longer));
  }

  static Trails oneForEachEnd(Trails trails) {
    if (trails.size() > 1) {
      std::ranges::stable_sort(trails, {}, &Trail::end);
      trails.erase(std::ranges::unique(trails, {}, &Trail::end).begin(), trails.end());
    }
    return trails;
  }

  Trails readParts(const Shape::Texts& form, std::size_t begin) const {
    Trails trails;
    for (const auto& text : form.texts) {
      if (text_.substr(begin).starts_with(text)) {
        trails.push_back({begin + text.size()});
      }
    }
    return trails;
  }

  Trails readParts(const Shape::Integer& form, std::size_t begin) const {
    Trails trails;
    const auto rest = text_.substr(begin);
    const std::size_t sign = rest.starts_with('-') ? 1 : 0;
    for (auto size = sign + 1; size <= rest.size(); ++size) {
      std::int64_t value = 0;
      const auto [stop, error] = std::from_chars(rest.data(), rest.data() + size, value);
      if (error != std::errc() || stop != rest.data() + size || (rest[sign] == '0' && size > 1)) {
        break;
      }
      if (form.holds(value)) {
        trails.push_back({begin + size});
      }
    }
    return trails;
  }

  Trails readParts(const Shape::Sequence& form, std::size_t begin) {
    Trails trails{{begin}};
    for (const auto& part : form.parts) {
      trails = readAfter(trails, "", part);
    }
    return trails;
  }

  Trails readParts(const Shape::List& form, std::size_t begin) {
    if (!form.afterLength) {
      return readItems(form, begin, form.fewest, form.most);
    }
    Trails trails;
    const Shape::Integer lengths{static_cast<std::int64_t>(form.fewest),
                                 static_cast<std::int64_t>(form.most)};
    for (const auto& number : readParts(lengths, begin)) {
      const auto length = std::stoul(std::string(text_.substr(begin, number.end - begin)));
      if (text_.substr(number.end).starts_with(*form.afterLength)) {
        std::ranges::copy(readItems(form, number.end + form.afterLength->size(), length, length),
                          std::back_inserter(trails));
      }
    }
    return trails;
  }

  Trails readItems(const Shape::List& form, std::size_t begin, std::size_t fewest,
                   std::size_t most) {
    Trails whole;
    Trails trails{{begin}};
    for (std::size_t length = 0; !trails.empty(); ++length) {
      if (length >= fewest) {
        whole.insert(whole.end(), trails.begin(), trails.end());
      }
      if (length == most) {
        break;
      }
      trails = readAfter(trails, length == 0 ? "" : std::string_view(form.separator), *form.item);
    }
    return whole;
  }

  Trails readParts(const Shape::Choice& form, std::size_t begin) {
    Trails trails;
    for (const auto& option : form.options) {
      std::ranges::copy(read(option, {begin}), std::back_inserter(trails));
    }
    return trails;
  }

  Piece pieceOf(std::size_t index) const {
    const auto& reading = readings_[index];
    Piece piece{reading.shape, reading.begin, reading.end};
    for (auto part = reading.lastPart; part != none; part = readings_[part].previous) {
      piece.parts.push_back(pieceOf(part));
    }
    std::ranges::reverse(piece.parts);
    return piece;
  }

  std::string_view text_;
  std::size_t steps_;
  std::vector<Reading> readings_;
};

bool repeatsADistinctItem(const Piece& piece, std::string_view text) {
  const auto* list = std::get_if<Shape::List>(&piece.shape->form);
  std::unordered_set<std::string_view> seen;
  return std::ranges::any_of(piece.parts, [&](const Piece& part) {
    return (list != nullptr && list->distinct && !seen.insert(part.in(text)).second) ||
           repeatsADistinctItem(part, text);
  });
}

}  // namespace

std::optional<Piece> parseAs(const Shape& shape, std::string_view text) {
  auto piece = ShapeParser(text).run(shape);
  return piece && !repeatsADistinctItem(*piece, text) ? std::move(piece) : std::nullopt;
}

}  // namespace grader
