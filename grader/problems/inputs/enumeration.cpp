// For each size in turn, a depth-first walk writes every text of that size into one buffer. Each
// part is told where it may end for the rest still to fit, which leaves few dead ends.
#include "grader/problems/inputs/enumeration.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <span>

namespace grader {
namespace {

constexpr std::size_t deepestWalk = 1000;
constexpr std::int64_t stepsOfAnyWalk = 1'000'000;
constexpr std::int64_t stepsPerText = 40;

/// The sizes that the buffer may have once a part is written.
struct Window {
  std::int64_t first = 0;
  std::int64_t last = 0;

  Window leaving(std::uint64_t shortest, std::uint64_t longest) const {
    return {first - static_cast<std::int64_t>(longest), last - static_cast<std::int64_t>(shortest)};
  }
  bool isBefore(std::uint64_t size) const { return last < static_cast<std::int64_t>(size); }
  bool isAfter(std::uint64_t size) const { return first > static_cast<std::int64_t>(size); }
  bool holds(std::uint64_t size) const { return !isBefore(size) && !isAfter(size); }
};

class Enumerator {
 public:
  explicit Enumerator(std::size_t count)
      : count_(count), steps_(stepsOfAnyWalk + stepsPerText * static_cast<std::int64_t>(count)) {}

  Enumeration run(const Shape& shape) {
    const Next keep = [&] {
      steps_ -= static_cast<std::int64_t>(buffer_.size() / 4);
      stopped_ = texts_.size() == count_;
      if (!stopped_) {
        texts_.push_back(buffer_);
      }
    };
    for (auto size = shape.shortest; size <= shape.longest && !stopped_; ++size) {
      walk(shape, {static_cast<std::int64_t>(size), static_cast<std::int64_t>(size)}, keep);
    }
    return {simplestFirst(std::move(texts_)), !stopped_};
  }

 private:
  /// Writes the rest. Given a `std::ref`, it allocates nothing.
  using Next = std::function<void()>;

  bool step() {
    stopped_ = stopped_ || --steps_ < 0 || depth_ > deepestWalk;
    return !stopped_;
  }

  void walk(const Shape& shape, Window end, const Next& next) {
    ++depth_;
    if (step()) {
      std::visit([&](const auto& form) { walk(form, end, next); }, shape.form);
    }
    --depth_;
  }

  template <typename Rest>
  void write(std::string_view text, const Rest& rest) {
    const auto size = buffer_.size();
    buffer_ += text;
    rest();
    buffer_.resize(size);
  }

  void walk(const Shape::Texts& form, Window end, const Next& next) {
    for (const auto& text : form.texts) {
      if (step() && end.holds(buffer_.size() + text.size())) {
        write(text, next);
      }
    }
  }

  void walk(const Shape::Integer& form, Window end, const Next& next) {
    constexpr auto greatest = std::numeric_limits<std::int64_t>::max();
    // Each round takes the numbers from `least` to `most`, which have `digits` digits.
    std::int64_t least = 0;
    for (std::size_t digits = 1; !end.isBefore(buffer_.size() + digits); ++digits) {
      const bool isLast = least > greatest / 10;
      const auto most = isLast ? greatest : std::max<std::int64_t>(least, 1) * 10 - 1;
      if (end.holds(buffer_.size() + digits)) {
        count(std::max(least, form.low), std::min(most, form.high), 1, next);
      }
      if (end.holds(buffer_.size() + digits + 1)) {
        count(std::min({-least, form.high, std::int64_t{-1}}),
              isLast ? form.low : std::max(-most, form.low), -1, next);
      }
      if (isLast) {
        return;
      }
      least = most + 1;
    }
  }

  void count(std::int64_t from, std::int64_t to, std::int64_t stride, const Next& next) {
    if (stride > 0 ? from > to : from < to) {
      return;
    }
    for (auto value = from; step(); value += stride) {
      write(std::to_string(value), next);
      if (value == to) {
        return;
      }
    }
  }

  void walk(const Shape::Sequence& form, Window end, const Next& next) {
    for (const auto& part : form.parts) {
      end = end.leaving(part.shortest, part.longest);
    }
    walkParts(form.parts, end, next);
  }

  void walkParts(std::span<const Shape> parts, Window start, const Next& next) {
    if (parts.empty()) {
      return next();
    }
    const auto& part = parts.front();
    const Window end{start.first + static_cast<std::int64_t>(part.longest),
                     start.last + static_cast<std::int64_t>(part.shortest)};
    const auto rest = [&] { walkParts(parts.subspan(1), end, next); };
    walk(part, end, std::ref(rest));
  }

  void walk(const Shape::List& form, Window end, const Next& next) {
    for (auto length = form.fewest; length <= form.most && step(); ++length) {
      const auto heading = form.heading(length);
      const auto fixed =
          buffer_.size() + heading.size() + (length == 0 ? 0 : length - 1) * form.separator.size();
      if (end.isBefore(fixed + length * form.item->shortest)) {
        return;
      }
      if (!end.isAfter(fixed + length * form.item->longest)) {
        write(heading, [&] { walkItems(form, length, nullptr, end, next); });
      }
    }
  }

  /// An item in the buffer, and through it those before.
  struct Item {
    std::size_t begin;
    std::size_t size;
    const Item* previous;
  };

  void walkItems(const Shape::List& form, std::size_t left, const Item* previous, Window end,
                 const Next& next) {
    if (left == 0) {
      return next();
    }
    write(previous != nullptr ? std::string_view(form.separator) : "", [&] {
      const auto begin = buffer_.size();
      const auto rest = [&] {
        const Item item{begin, buffer_.size() - begin, previous};
        if (!form.distinct || !repeats(item)) {
          walkItems(form, left - 1, &item, end, next);
        }
      };
      const auto gap = form.separator.size();
      walk(*form.item,
           end.leaving((left - 1) * (form.item->shortest + gap),
                       (left - 1) * (form.item->longest + gap)),
           std::ref(rest));
    });
  }

  bool repeats(const Item& item) {
    for (const auto* other = item.previous; other != nullptr; other = other->previous) {
      --steps_;
      if (buffer_.compare(item.begin, item.size, buffer_, other->begin, other->size) == 0) {
        return true;
      }
    }
    return false;
  }

  void walk(const Shape::Choice& form, Window end, const Next& next) {
    for (const auto& option : form.options) {
      walk(option, end, next);
    }
  }

  std::size_t count_;
  std::int64_t steps_;
  std::size_t depth_ = 0;
  bool stopped_ = false;
  std::string buffer_;
  std::vector<std::string> texts_;
};

}  // namespace

Enumeration shortestTexts(const Shape& shape, std::size_t count) {
  return Enumerator(count).run(shape);
}

}  // namespace grader
