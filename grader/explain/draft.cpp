#include "grader/explain/draft.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "grader/base/text/common_ends.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

enum class ByteClass { Word, Space, Operator, Single };

ByteClass classOfByte(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  if (code >= 0x80 || std::isalnum(code) != 0 || contains("_.\\", {&byte, 1})) {
    return ByteClass::Word;
  }
  if (byte == ' ' || byte == '\t') {
    return ByteClass::Space;
  }
  return contains("+-*/%<>=!&|^", {&byte, 1}) ? ByteClass::Operator : ByteClass::Single;
}

/// Whether cutting `line` at `at` would split a word or an operator.
bool splitsPiece(std::string_view line, std::size_t at) {
  return at > 0 && at < line.size() && classOfByte(line[at]) != ByteClass::Single &&
         classOfByte(line[at - 1]) == classOfByte(line[at]);
}

bool lacksOperand(std::string_view part) {
  return !part.empty() && classOfByte(part.back()) == ByteClass::Operator &&
         !part.ends_with("++") && !part.ends_with("--");
}

/// The part in which two lines differ, as the lengths of what they share at each end.
class DifferingPart {
 public:
  DifferingPart(std::string_view before, std::string_view after) : before_(before), after_(after) {
    head_ = commonStart(before, after);
    tail_ = commonEnd(before.substr(head_), after.substr(head_));
    completePieces();
  }

  std::string_view before() const { return partOf(before_); }
  std::string_view after() const { return partOf(after_); }
  bool isFirstOfItsKind() const { return before_.find(before()) == head_; }

  /// Takes in what a reader needs beside it: operands, the name before a number or a bracket, and
  /// the partner of each bracket and quote.
  void makeReadable() {
    if (std::ranges::count(before(), ByteClass::Word, classOfByte) == 0) {
      growLeftWithinCode();
      growRight();
    }
    for (auto size = std::string_view::npos; size != before().size();) {
      size = before().size();
      const auto [lacksOpener, lacksCloser] = lacking();
      if (lacksOpener || needsWhatIsBefore()) {
        growLeftWithinCode();
      }
      if (lacksCloser || lacksOperand(before()) || lacksOperand(after())) {
        growRight();
      }
    }
  }

  /// Takes in the next piece on that side, and any space before it.
  void growLeft() {
    for (bool isSpace = true; isSpace && head_ > 0;) {
      isSpace = classOfByte(before_[--head_]) == ByteClass::Space;
    }
    completePieces();
  }

  void growRight() {
    for (bool isSpace = true; isSpace && tail_ > 0; --tail_) {
      isSpace = classOfByte(before_[before_.size() - tail_]) == ByteClass::Space;
    }
    completePieces();
  }

 private:
  void growLeftWithinCode() {
    if (!trimmed(before_.substr(0, head_)).empty()) {
      growLeft();
    }
  }

  bool isInQuotes() const { return std::ranges::count(before_.substr(0, head_), '"') % 2 == 1; }

  bool needsWhatIsBefore() const {
    const auto part = before();
    const auto left = trimmed(before_.substr(0, head_));
    if (part.empty() || left.empty()) {
      return false;
    }
    if (isInQuotes()) {
      return before_[head_ - 1] == '%' || classOfByte(part.front()) == ByteClass::Operator;
    }
    const bool isNumber = part.find_first_not_of("0123456789.") == std::string_view::npos;
    return classOfByte(part.front()) == ByteClass::Operator || part.front() == '[' ||
           (part.front() == '(' && classOfByte(before_[head_ - 1]) == ByteClass::Word) ||
           (isNumber && left.back() != ',');
  }

  /// Whether it closes something that it does not open, and the other way round.
  std::pair<bool, bool> lacking() const {
    bool lacksOpener = false;
    int depth = 0;
    bool isQuoted = isInQuotes();
    for (const char byte : before()) {
      lacksOpener = lacksOpener || (byte == '"' && isInQuotes());
      isQuoted = isQuoted != (byte == '"');
      if (!isQuoted && (byte == '(' || byte == '[')) {
        ++depth;
      } else if (!isQuoted && (byte == ')' || byte == ']')) {
        lacksOpener = lacksOpener || depth == 0;
        depth = std::max(depth - 1, 0);
      }
    }
    return {lacksOpener, depth > 0 || (isQuoted && !isInQuotes())};
  }

  std::string_view partOf(std::string_view line) const {
    return line.substr(head_, line.size() - head_ - tail_);
  }

  void completePieces() {
    while (splitsPiece(before_, head_) || splitsPiece(after_, head_)) {
      --head_;
    }
    while (splitsPiece(before_, before_.size() - tail_) ||
           splitsPiece(after_, after_.size() - tail_)) {
      --tail_;
    }
  }

  std::string_view before_;
  std::string_view after_;
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
};

/// Unlike `lines`, it keeps an empty last piece, so that joining them gives the text back.
std::vector<std::string> piecesOfLines(std::string_view text) {
  const auto ended = std::string(text) + "\n";
  const auto all = lines(ended);
  return {all.begin(), all.end()};
}

}  // namespace

Edit editBetween(std::string file, std::size_t line, std::string_view before,
                 std::string_view after) {
  // A line that comes or goes is shown whole.
  const auto indent = before.substr(0, before.find_first_not_of(" \t"));
  if (after.starts_with(indent) && indent != before && (after == indent || contains(after, "\n"))) {
    return {std::move(file), line, std::string(before.substr(indent.size())),
            std::string(after.substr(indent.size()))};
  }
  DifferingPart part(before, after);
  part.makeReadable();
  while (!part.isFirstOfItsKind()) {
    part.growLeft();
  }
  part.makeReadable();
  return {std::move(file), line, std::string(part.before()), std::string(part.after())};
}

Draft Draft::with(const Candidate& candidate) const {
  if (candidate.otherLine != 0) {
    // The later line first, since a change may move those after it.
    auto both = with({candidate.file, candidate.otherLine, candidate.otherText, candidate.kind})
                    .with({candidate.file, candidate.line, candidate.text, candidate.kind});
    if (changes_.empty()) {
      std::ranges::reverse(both.changes_);
    }
    return both;
  }
  const auto [line, piece] = originOf(candidate);
  auto next = *this;
  next.kinds_.push_back(candidate.kind);
  if (const auto* earlier = changeAt(candidate.file, line)) {
    auto pieces = piecesOfLines(earlier->text);
    pieces.at(piece) = candidate.text;
    next.changes_.at(earlier - changes_.data()).text = joined(pieces, "\n");
  } else {
    // A dropped line keeps its indentation, so that the edit is the same however deep it stands.
    const auto before = originalLine(candidate.file, line);
    const auto indent = before.substr(0, before.find_first_not_of(" \t"));
    next.changes_.push_back(
        {candidate.file, line, candidate.text.empty() ? std::string(indent) : candidate.text});
  }
  return next;
}

std::size_t Draft::linesChangedWith(const Candidate& candidate) const {
  return with(candidate).changes_.size();
}

bool Draft::onlyRewords() const {
  return std::ranges::all_of(kinds_, [](EditKind kind) { return kind == EditKind::Text; });
}

Draft Draft::lastChangeAlone() const {
  Draft alone(*original_);
  alone.changes_ = {changes_.back()};
  alone.kinds_ = {kinds_.back()};
  return alone;
}

Solution Draft::solution() const {
  auto changed = *original_;
  for (auto& file : changed.files) {
    auto pieces = piecesOfLines(file.bytes);
    for (const auto& change : changes_) {
      if (change.file == file.name) {
        pieces.at(change.line - 1) = change.text;
      }
    }
    file.bytes = joined(pieces, "\n");
  }
  return changed;
}

std::vector<Edit> Draft::edits() const {
  std::vector<Edit> all;
  for (const auto& [file, line, text] : changes_) {
    if (const auto before = originalLine(file, line); before != text) {
      all.push_back(editBetween(file, line, before, text));
    }
  }
  if (all.size() == 2 && all[0].file == all[1].file && all[0].line < all[1].line &&
      contains(all[0].after, "\n")) {
    std::ranges::reverse(all);
  }
  return all;
}

std::pair<std::size_t, std::size_t> Draft::originOf(const Candidate& candidate) const {
  auto earlier = changes_;
  std::ranges::sort(earlier, {}, &Change::line);
  auto line = candidate.line;
  for (const auto& change : earlier) {
    if (change.file != candidate.file || change.line > line) {
      continue;
    }
    const std::size_t added = std::ranges::count(change.text, '\n');
    if (line <= change.line + added) {
      return {change.line, line - change.line};
    }
    line -= added;
  }
  return {line, 0};
}

const Draft::Change* Draft::changeAt(std::string_view file, std::size_t line) const {
  const auto found = std::ranges::find_if(
      changes_, [&](const Change& change) { return change.file == file && change.line == line; });
  return found != changes_.end() ? &*found : nullptr;
}

std::string_view Draft::originalLine(std::string_view file, std::size_t line) const {
  return lineOf(*original_, file, line);
}

}  // namespace grader
