#include "grader/explain/output/rewording.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "grader/base/text/strings.hpp"
#include "grader/run/difference/tokens.hpp"

namespace grader {
namespace {

/// What a literal should print in one place: its texts, and the values between them.
struct LiteralDraft {
  std::vector<std::string> texts;
  std::vector<std::string> values;
  std::vector<FormatSlot> slots;
  double likelihood = 1;
};

/// The flags that put the spaces on the side where `wanted` has them.
std::string flagsToPad(const FormatSlot& slot, std::string_view wanted) {
  if (slot.opening == "%") {
    return wanted.ends_with(' ') ? "-" : "";
  }
  if (wanted.starts_with(' ')) {
    return ">";
  }
  return wanted.ends_with(' ') ? "<" : "";
}

/// `slot`, laid out to print `wanted` where it printed `given`.
FormatSlot laidOutFor(FormatSlot slot, std::string_view given, std::string_view wanted) {
  const auto old = trimmed(given);
  const auto value = trimmed(wanted);
  const bool areNumbers = parseNumber<double>(old) && parseNumber<double>(value);
  if (areNumbers && decimalsOf(old) != decimalsOf(value)) {
    const bool isUsual = slot.opening == "%" && decimalsOf(value) == 6;
    slot.precision = isUsual ? "" : "." + std::to_string(decimalsOf(value));
    slot.type = slot.type.ends_with('f') ? slot.type : "f";
  }
  const bool hasZeros = areNumbers && value.size() > 1 && value[0] == '0' && value[1] != '.';
  if (areNumbers && differInZeros(old, value)) {
    slot.flags = hasZeros ? "0" : "";
    slot.width = hasZeros ? std::to_string(value.size()) : "";
  } else if (given.size() - old.size() != wanted.size() - value.size()) {
    slot.flags = flagsToPad(slot, wanted);
    slot.width = wanted == value ? "" : std::to_string(wanted.size());
  }
  return slot;
}

class Reworder {
 public:
  Reworder(const Sighting& sighting, const Mismatch& mismatch, const Alignment& alignment)
      : sighting_(sighting),
        format_(sighting.reading->format),
        mismatch_(mismatch),
        changes_(alignment.changes) {}

  /// Text that is missing at either end may be the next statement's to print, or the last one's.
  std::vector<LiteralDraft> drafts() const {
    const auto before = missingAt(sighting_.begin());
    const auto after = sighting_.begin() < sighting_.end() ? missingAt(sighting_.end()) : "";
    const bool ownsStart = startsLine(sighting_.begin()) || sighting_.begin() == sighting_.end();
    const bool ownsEnd = !startsLine(sighting_.end()) || isAllBlanks(after) ||
                         sighting_.end() == mismatch_.answers.got.size();
    std::vector<LiteralDraft> all;
    for (const bool atStart : {ownsStart, !ownsStart}) {
      for (const bool atEnd : {ownsEnd, !ownsEnd}) {
        auto draft = inside();
        draft.texts.front().insert(0, atStart ? before : "");
        draft.texts.back() += atEnd ? after : "";
        draft.likelihood = (atStart == ownsStart ? 1 : 0.4) * (atEnd == ownsEnd ? 1 : 0.4);
        addLayouts(draft, all);
      }
    }
    return all;
  }

 private:
  bool startsLine(std::size_t at) const { return lineStart(mismatch_.answers.got, at) == at; }

  std::string missingAt(std::size_t at) const {
    const auto found = std::ranges::find_if(changes_, [&](const Change& change) {
      return change.kind == Change::Kind::Missing && change.begin == at;
    });
    return found != changes_.end() ? found->wanted : "";
  }

  /// What should stand in place of a stretch, less what is missing at its ends.
  std::string wantedFor(std::size_t begin, std::size_t end) const {
    std::string wanted;
    auto at = begin;
    for (const auto& change : changes_) {
      if (change.end > begin && change.begin < end) {
        wanted += mismatch_.got(at, std::max(at, change.begin));
        wanted += change.begin >= begin ? change.wanted : "";
        at = std::min(change.end, end);
      }
    }
    return wanted += mismatch_.got(at, end);
  }

  std::string_view valueGiven(std::size_t slot) const {
    return mismatch_.got(sighting_.bounds[(2 * slot) + 1], sighting_.bounds[(2 * slot) + 2]);
  }

  LiteralDraft inside() const {
    const auto& bounds = sighting_.bounds;
    LiteralDraft draft{.slots = format_.slots};
    for (std::size_t i = 0; i < format_.texts.size(); ++i) {
      const auto begin = bounds[2 * i];
      const auto end = bounds[(2 * i) + 1];
      const auto within = [&](std::size_t at) {
        return at > sighting_.begin() && at < sighting_.end() ? missingAt(at) : "";
      };
      draft.texts.push_back(within(begin) + wantedFor(begin, end) +
                            (begin < end ? within(end) : ""));
      if (i < format_.slots.size()) {
        draft.values.push_back(wantedFor(end, bounds[(2 * i) + 2]));
      }
    }
    return draft;
  }

  void addLayouts(LiteralDraft draft, std::vector<LiteralDraft>& all) const {
    auto padded = withPaddedValues(draft);
    separateValues(draft);
    for (auto* one : {&draft, &padded}) {
      layOut(*one);
      all.push_back(*one);
    }
    all.push_back(withSlotsAlike(draft));
    for (std::size_t i = 0; i < draft.slots.size(); ++i) {
      const auto& value = draft.values[i];
      if (draft.slots[i] != format_.slots[i] && draft.slots[i].hasDecimals() &&
          (decimalsOf(value) == 0 || !value.ends_with('0'))) {
        draft.slots[i].precision = "";
        draft.slots[i].type = "g";
      }
    }
    draft.likelihood *= 0.3;
    all.push_back(draft);
  }

  void layOut(LiteralDraft& draft) const {
    for (std::size_t i = 0; i < draft.slots.size(); ++i) {
      if (!draft.values[i].empty()) {
        draft.slots[i] = laidOutFor(draft.slots[i], valueGiven(i), draft.values[i]);
      }
    }
  }

  /// With nothing between them, the values of a loop read as one.
  void separateValues(LiteralDraft& draft) const {
    if (draft.values.size() == 1 && draft.values[0] != valueGiven(0)) {
      const auto parts = words(draft.values[0]);
      if (parts.size() > 1 && withoutBlanks(draft.values[0]) == valueGiven(0)) {
        draft.texts[1] = draft.values[0].substr(parts[0].size(), 1);
        draft.values[0] = valueGiven(0);
      }
    }
  }

  /// Spaces that are missing beside a value may be its width.
  LiteralDraft withPaddedValues(LiteralDraft draft) const {
    const auto atEnd = [](std::string_view text) {
      return text.size() - (text.find_last_not_of(' ') + 1);
    };
    const auto atStart = [](std::string_view text) {
      return std::min(text.find_first_not_of(' '), text.size());
    };
    for (std::size_t i = 0; i < draft.values.size(); ++i) {
      auto& before = draft.texts[i];
      auto& after = draft.texts[i + 1];
      if (const auto had = atEnd(format_.texts[i]); atEnd(before) > had) {
        draft.values[i].insert(0, atEnd(before) - had, ' ');
        before.resize(before.size() - atEnd(before) + had);
      } else if (const auto kept = atStart(format_.texts[i + 1]); atStart(after) > kept) {
        draft.values[i].append(atStart(after) - kept, ' ');
        after.erase(0, atStart(after) - kept);
      }
    }
    draft.likelihood *= 0.5;
    return draft;
  }

  /// In `%d:%d`, a value that happens to fill the width hides that it needs one too.
  LiteralDraft withSlotsAlike(LiteralDraft draft) const {
    for (std::size_t i = 0; i < draft.slots.size(); ++i) {
      const auto width = parseNumber<std::size_t>(draft.slots[i].width);
      for (std::size_t j = 0; width && draft.slots[i] != format_.slots[i] && j < draft.slots.size();
           ++j) {
        if (draft.slots[j] == format_.slots[i] && draft.values[j].size() >= *width) {
          draft.slots[j] = draft.slots[i];
        }
      }
    }
    draft.likelihood *= 0.9;
    return draft;
  }

  const Sighting& sighting_;
  const Format& format_;
  const Mismatch& mismatch_;
  const std::vector<Change>& changes_;
};

/// An answer copied into a literal is no repair, and a right sentence was rather misplaced.
double senseOf(const LiteralDraft& draft, const Format& old, std::string_view printed,
               const RightWording& right) {
  const auto before = joined(old.texts, " ");
  const auto after = joined(draft.texts, " ");
  const auto oldTokens = tokensOf(before);
  for (const auto& token : tokensOf(after)) {
    if (std::ranges::count(oldTokens, token.text, &Token::text) == 0 &&
        !right.isFixed(token.text) &&
        !(token.kind == Token::Kind::Number && holds(before, token.kind))) {
      return 0;
    }
  }
  const bool isMisplaced = withoutBlanks(before) != withoutBlanks(after) &&
                           holds(printed, Token::Kind::Word) &&
                           right.hasLine(withoutLastLineEnds(printed));
  return isMisplaced ? 0.1 : 1;
}

Rewording spelt(const LiteralDraft& draft, const Sighting& sighting, char quote) {
  const auto& old = sighting.reading->format;
  Rewording rewording{.likelihood = draft.likelihood};
  for (std::size_t i = 0; i < old.texts.size(); ++i) {
    rewording.spelling +=
        draft.texts[i] == old.texts[i] ? old.spellings[i] : old.spell(draft.texts[i], quote);
    if (i < old.slots.size()) {
      const bool wasPrinted = sighting.bounds[(2 * i) + 1] < sighting.bounds[(2 * i) + 2];
      rewording.drops.push_back(draft.values[i].empty() && wasPrinted);
      rewording.spelling += rewording.drops.back() ? "" : draft.slots[i].spelling();
      rewording.likelihood *= rewording.drops.back() ? 0.7 : 1;
    }
  }
  return rewording;
}

}  // namespace

std::vector<Rewording> rewordingsOf(const Sighting& sighting, char quote, const Mismatch& mismatch,
                                    const Alignment& alignment, const RightWording& right) {
  const auto& old = sighting.reading->format;
  const auto printed = mismatch.got(sighting.begin(), sighting.end());
  auto drafts = Reworder(sighting, mismatch, alignment).drafts();
  if (holds(joined(old.texts, ""), Token::Kind::Word) && !right.has(printed)) {
    drafts.push_back({std::vector<std::string>(old.texts.size()),
                      std::vector<std::string>(old.slots.size()), old.slots, 0.2});
  }
  std::vector<Rewording> all;
  for (auto& draft : drafts) {
    draft.likelihood *= senseOf(draft, old, printed, right);
    auto rewording = spelt(draft, sighting, quote);
    const bool isNew = draft.texts != old.texts || draft.slots != old.slots ||
                       std::ranges::count(rewording.drops, true) > 0;
    if (isNew && rewording.likelihood > 0 &&
        std::ranges::count(all, rewording.spelling, &Rewording::spelling) == 0) {
      all.push_back(std::move(rewording));
    }
  }
  return all;
}

}  // namespace grader
