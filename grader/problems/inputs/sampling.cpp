#include "grader/problems/inputs/sampling.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <unordered_set>
#include <utility>

#include "grader/problems/inputs/enumeration.hpp"

namespace grader {
namespace {

constexpr std::uint64_t spanOfLow = 8;

class Sampler {
 public:
  Sampler(Random& random, Leaning leaning) : random_(random), leaning_(leaning) {}

  std::optional<std::string> run(const Shape& shape) {
    auto text = draw(shape);
    return failed_ ? std::nullopt : std::optional(std::move(text));
  }

 private:
  std::string draw(const Shape& shape) {
    return std::visit([&](const auto& form) { return this->draw(form); }, shape.form);
  }

  /// From 0 to `span`, which may be any 64-bit number.
  std::uint64_t upTo(std::uint64_t span) {
    return span + 1 == 0 ? random_.next() : random_.next() % (span + 1);
  }

  /// As `upTo`, but each number of binary digits is as likely as another.
  std::uint64_t anyMagnitude(std::uint64_t span) {
    const auto bits = random_.between(0, std::bit_width(span));
    return bits == 0 ? 0 : upTo(std::min(span, ~std::uint64_t{0} >> (64 - bits)));
  }

  std::int64_t edgeOf(Shape::Integer range) {
    if (range.low == range.high) {
      return range.low;
    }
    const auto edge = random_.pick(std::array{range.low, range.high, range.nearestZero()});
    if (!random_.oneIn(4)) {
      return edge;
    }
    return edge == range.high || (edge != range.low && random_.oneIn(2)) ? edge - 1 : edge + 1;
  }

  std::int64_t number(Shape::Integer range, Lean lean) {
    // Unsigned, so that a range as wide as the type does not overflow.
    const auto low = static_cast<std::uint64_t>(range.low);
    const auto high = static_cast<std::uint64_t>(range.high);
    switch (lean) {
      case Lean::Lowest:
        return range.low;
      case Lean::Highest:
        return range.high;
      case Lean::Edges:
        return edgeOf(range);
      case Lean::Low:
        return static_cast<std::int64_t>(low + upTo(std::min(high - low, spanOfLow)));
      case Lean::Even:
        return static_cast<std::int64_t>(low + upTo(high - low));
      case Lean::Spread:
        break;
    }
    if (random_.oneIn(2)) {
      return number(range, random_.oneIn(4) ? Lean::Edges : Lean::Even);
    }
    const auto zero = static_cast<std::uint64_t>(range.nearestZero());
    const bool below = zero == high || (zero != low && random_.oneIn(2));
    return static_cast<std::int64_t>(below ? zero - anyMagnitude(zero - low)
                                           : zero + anyMagnitude(high - zero));
  }

  std::size_t between(std::size_t low, std::size_t high, Lean lean) {
    return number({static_cast<std::int64_t>(low), static_cast<std::int64_t>(high)}, lean);
  }

  /// Options have no magnitude, and those in the middle matter as much as the others.
  template <typename Option>
  const Option& pick(const std::vector<Option>& options) {
    const bool isFixed = leaning_.values == Lean::Lowest || leaning_.values == Lean::Highest;
    return options[between(0, options.size() - 1, isFixed ? leaning_.values : Lean::Even)];
  }

  std::string draw(const Shape::Texts& form) { return pick(form.texts); }
  std::string draw(const Shape::Choice& form) { return draw(pick(form.options)); }

  std::string draw(const Shape::Integer& form) {
    auto value = number(form, leaning_.values);
    // Equal numbers are a boundary of their own, which chance alone would miss.
    if (leaning_.values == Lean::Spread && !numbers_.empty() && random_.oneIn(10)) {
      const auto earlier = random_.pick(numbers_);
      value = form.holds(earlier) ? earlier : value;
    }
    numbers_.push_back(value);
    return std::to_string(value);
  }

  std::string draw(const Shape::Sequence& form) {
    std::string text;
    for (const auto& part : form.parts) {
      text += draw(part);
    }
    return text;
  }

  std::string draw(const Shape::List& form) {
    const auto length = between(form.fewest, form.most, leaning_.lengths);
    const auto items = form.distinct ? distinctItems(*form.item, length) : poolOf(*form.item);
    const auto count = form.distinct ? items.size() : length;
    failed_ = failed_ || count < form.fewest;
    auto text = form.heading(count);
    for (std::size_t i = 0; i < count; ++i) {
      if (i > 0) {
        text += form.separator;
      }
      if (form.distinct) {
        text += items[i];
      } else {
        text += items.empty() ? draw(*form.item) : random_.pick(items);
      }
    }
    return text;
  }

  /// Now and then, a few short items to make a whole list of, so that it repeats them.
  std::vector<std::string> poolOf(const Shape& item) {
    std::vector<std::string> pool;
    if (leaning_.values == Lean::Spread && item.longest <= 100 && random_.oneIn(3)) {
      pool.resize(random_.between(1, 8));
      std::ranges::generate(pool, [&] { return draw(item); });
    }
    return pool;
  }

  std::vector<std::string> distinctItems(const Shape& item, std::size_t count) {
    if (item.variety <= 2 * static_cast<double>(count)) {
      auto all = shortestTexts(item, 2 * count).texts;
      if (leaning_.values == Lean::Highest) {
        std::ranges::reverse(all);
      } else if (leaning_.values != Lean::Lowest) {
        all = random_.shuffled(std::move(all));
      }
      all.resize(std::min(count, all.size()));
      return all;
    }
    std::vector<std::string> items;
    std::unordered_set<std::string> seen;
    const auto wanted = leaning_;
    for (std::size_t tries = 8 * count + 32; tries > 0 && items.size() < count; --tries) {
      auto text = draw(item);
      const bool isNew = seen.insert(text).second;
      if (isNew) {
        items.push_back(std::move(text));
      }
      leaning_ = isNew ? wanted : Leaning{Lean::Even, Lean::Even};
    }
    leaning_ = wanted;
    return items;
  }

  Random& random_;
  Leaning leaning_;
  std::vector<std::int64_t> numbers_;
  bool failed_ = false;
};

}  // namespace

std::optional<std::string> randomText(const Shape& shape, Random& random, Leaning leaning) {
  return Sampler(random, leaning).run(shape);
}

}  // namespace grader
