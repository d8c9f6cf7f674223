#include "grader/problems/inputs/shrinking.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "grader/base/text/strings.hpp"
#include "grader/problems/inputs/enumeration.hpp"

namespace grader {
namespace {

constexpr std::size_t bytesOfCandidates = 4U << 20U;
constexpr std::size_t fewestCandidates = 12;

/// With more values than this, an input gets no easier to read by lowering one a little.
constexpr std::size_t fewValues = 16;

/// Ranks below `rank`, from 0 up: all of them if they are few, else ever closer to it.
std::vector<std::uint64_t> ranksBelow(std::uint64_t rank) {
  std::vector<std::uint64_t> ranks;
  if (rank <= 16) {
    for (std::uint64_t lower = 0; lower < rank; ++lower) {
      ranks.push_back(lower);
    }
    return ranks;
  }
  ranks = {0, 1, rank / 1'000'000, rank / 1000, rank / 10};
  for (auto gap = rank / 2; gap > 0; gap /= 2) {
    ranks.push_back(rank - gap);
  }
  std::ranges::sort(ranks);
  ranks.erase(std::ranges::unique(ranks).begin(), ranks.end());
  return ranks;
}

/// What could stand for `value`, simplest first.
std::vector<std::string> lowerValues(const Shape& shape, std::string_view value) {
  std::vector<std::string> lower;
  if (const auto* form = std::get_if<Shape::Texts>(&shape.form)) {
    for (const auto rank :
         ranksBelow(std::ranges::find(form->texts, value) - form->texts.begin())) {
      lower.push_back(form->texts[rank]);
    }
    return lower;
  }
  const auto range = std::get<Shape::Integer>(shape.form);
  const auto number = parseNumber<std::int64_t>(value).value();
  const auto zero = static_cast<std::uint64_t>(range.nearestZero());
  const auto bits = static_cast<std::uint64_t>(number);
  for (const auto rank : ranksBelow(number < 0 ? zero - bits : bits - zero)) {
    lower.push_back(
        std::to_string(static_cast<std::int64_t>(number < 0 ? zero - rank : zero + rank)));
  }
  if (number < 0 && range.high > 0 && number >= -range.high) {
    lower.insert(lower.begin() + 1, std::to_string(-number));
  }
  return lower;
}

bool allows(const Shape& shape, const std::string& value) {
  if (const auto* form = std::get_if<Shape::Texts>(&shape.form)) {
    return std::ranges::binary_search(form->texts, value, isSimpler);
  }
  const auto number = parseNumber<std::int64_t>(value);
  return number && std::to_string(*number) == value &&
         std::get<Shape::Integer>(shape.form).holds(*number);
}

class Shrinker {
 public:
  Shrinker(const Piece& whole, std::string_view text, std::size_t count)
      : shape_(*whole.shape),
        text_(text),
        count_(count),
        tries_(std::max(fewestCandidates, bytesOfCandidates / (text.size() + 1))) {
    collect(whole);
  }

  std::vector<std::string> run() {
    removeItems();
    changeOptions();
    lowerAlikeValues();
    lowerEachValue();
    return std::move(texts_);
  }

 private:
  using Pieces = std::vector<const Piece*>;

  void collect(const Piece& piece) {
    if (const auto* list = std::get_if<Shape::List>(&piece.shape->form)) {
      lists_.push_back(&piece);
      hasDistinctItems_ = hasDistinctItems_ || list->distinct;
    } else if (std::holds_alternative<Shape::Choice>(piece.shape->form)) {
      choices_.push_back(&piece);
    } else if (piece.parts.empty() && piece.shape->variety > 1) {
      values_.push_back(&piece);
    }
    for (const auto& part : piece.parts) {
      collect(part);
    }
  }

  bool wantsMore() const { return tries_ > 0 && texts_.size() < count_; }

  /// Offers the text with `replacement` in each of `places`, which are in order.
  void offer(const Pieces& places, std::string_view replacement) {
    if (!wantsMore()) {
      return;
    }
    --tries_;
    std::string text;
    std::size_t from = 0;
    for (const auto* place : places) {
      text.append(text_.substr(from, place->begin - from)).append(replacement);
      from = place->end;
    }
    text += text_.substr(from);
    if (isSimpler(text, text_) && seen_.insert(text).second &&
        (!hasDistinctItems_ || parseAs(shape_, text))) {
      texts_.push_back(std::move(text));
    }
  }

  /// From every list a half, then a quarter, and so on down to one item.
  void removeItems() {
    const auto spare = [](const Piece* list) {
      return list->parts.size() - std::get<Shape::List>(list->shape->form).fewest;
    };
    std::size_t longest = 0;
    for (const auto* list : lists_) {
      longest = std::max(longest, list->parts.size());
    }
    for (std::size_t share = 2; longest / share > 2; share *= 2) {
      for (const auto* list : lists_) {
        const auto width = std::min(list->parts.size() / share, spare(list));
        removeRuns(*list, width, width);
      }
    }
    // Every adjacent pair: removing two items keeps a parity or a tie that one would break.
    for (const std::size_t width : {2, 1}) {
      for (const auto* list : lists_) {
        removeRuns(*list, spare(list) >= width ? width : 0, 1);
      }
    }
  }

  void removeRuns(const Piece& list, std::size_t width, std::size_t stride) {
    const auto length = list.parts.size();
    for (std::size_t first = 0; width > 0 && first + width <= length && wantsMore();
         first += stride) {
      offer({&list}, without(list, first, width));
    }
  }

  std::string without(const Piece& list, std::size_t first, std::size_t width) const {
    const auto& form = std::get<Shape::List>(list.shape->form);
    const auto& items = list.parts;
    const auto between = [&](const Piece& from, const Piece& to) {
      return text_.substr(from.begin, to.end - from.begin);
    };
    auto text = form.heading(items.size() - width);
    if (first > 0) {
      text += between(items.front(), items[first - 1]);
    }
    if (first + width < items.size()) {
      text += first > 0 ? form.separator : "";
      text += between(items[first + width], items.back());
    }
    return text;
  }

  void changeOptions() {
    std::map<const Shape*, std::vector<std::string>> shortest;
    for (const auto* choice : choices_) {
      for (const auto& option : std::get<Shape::Choice>(choice->shape->form).options) {
        if (!shortest.contains(&option)) {
          shortest[&option] = shortestTexts(option, 1).texts;
        }
        for (const auto& text : shortest[&option]) {
          offer({choice}, text);
        }
      }
    }
  }

  /// All copies of a value at once, which keeps equal values equal. Then only those drawn from
  /// as many choices: a 4 on a die may have nothing to do with a 4 in a stake.
  void lowerAlikeValues() {
    for (const bool byVariety : {false, true}) {
      std::map<std::pair<std::string_view, double>, Pieces> copiesOf;
      for (const auto* value : values_) {
        copiesOf[{value->in(text_), byVariety ? value->shape->variety : 0}].push_back(value);
      }
      std::vector<Pieces> sets;
      for (auto& [value, copies] : copiesOf) {
        if (copies.size() > 1) {
          sets.push_back(std::move(copies));
        }
      }
      lower(sets);
    }
  }

  void lowerEachValue() {
    std::vector<Pieces> sets;
    sets.reserve(values_.size());
    for (const auto* value : values_) {
      sets.push_back({value});
    }
    lower(sets);
  }

  /// Gives every set of places its boldest step before any gets its second.
  void lower(const std::vector<Pieces>& sets) {
    std::vector<std::vector<std::string>> values;
    std::size_t steps = 0;
    for (std::size_t i = 0; i < sets.size() && i < tries_ && wantsMore(); ++i) {
      values.push_back(lowerValues(*sets[i].back()->shape, sets[i].back()->in(text_)));
      steps = sets.size() <= fewValues ? std::max(steps, values[i].size()) : 1;
    }
    for (std::size_t step = 0; step < steps; ++step) {
      for (std::size_t i = 0; i < values.size(); ++i) {
        if (step < values[i].size()) {
          const auto& value = values[i][step];
          auto places = sets[i];
          std::erase_if(places, [&](const Piece* at) { return !allows(*at->shape, value); });
          offer(places, value);
        }
      }
    }
  }

  const Shape& shape_;
  std::string_view text_;
  std::size_t count_;
  std::size_t tries_;
  Pieces lists_;
  Pieces choices_;
  Pieces values_;
  bool hasDistinctItems_ = false;
  std::unordered_set<std::string> seen_;
  std::vector<std::string> texts_;
};

}  // namespace

std::vector<std::string> simplerTexts(const Piece& whole, std::string_view text,
                                      std::size_t count) {
  return Shrinker(whole, text, count).run();
}

}  // namespace grader
