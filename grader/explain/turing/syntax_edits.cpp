#include "grader/explain/turing/syntax_edits.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "grader/base/text/unicode.hpp"
#include "grader/explain/turing/rule_text.hpp"

namespace grader::explain_turing {
namespace {

constexpr std::size_t longestLineMended = 300;
constexpr std::size_t mostLinesProposed = 60;
constexpr std::u32string_view punctuation = U",()[]{}";
constexpr std::u32string_view mistakenPunctuation = U",()[]{};.:";

class LineMender {
 public:
  explicit LineMender(std::string_view line) : line_(toCodePoints(line)) {}

  std::vector<MendedLine> run() {
    if (line_.size() > longestLineMended) {
      return {};
    }
    addComment();
    for (std::size_t at = 0; at < line_.size(); ++at) {
      if (line_[at] == U'(') {
        addFieldEdits(fieldSpans(line_, at));
      }
    }
    addPunctuation();
    return std::move(found_);
  }

 private:
  void add(Span span, std::u32string_view replacement, bool changesField) {
    auto text =
        toUtf8(std::u32string(line_).replace(span.start, span.end - span.start, replacement));
    if (found_.size() == mostLinesProposed || !tried_.insert(text).second) {
      return;
    }
    try {
      turing::parse(text, "");
    } catch (const CompileError&) {
      return;
    }
    found_.push_back({std::move(text), changesField});
  }

  /// For words, a tape or another language's comment, but not for a rule.
  void addComment() {
    for (std::size_t at = 0; at < line_.size(); ++at) {
      const bool looksLikeRule = std::ranges::count(line_.substr(at), U',') >= 3;
      if (!isSpace(line_[at]) && !looksLikeRule && found_.empty()) {
        add({at, at}, U"# ", false);
      }
    }
  }

  void addFieldEdits(const std::vector<Span>& spans) {
    const auto textOf = [&](Span span) { return line_.substr(span.start, span.end - span.start); };
    for (const auto* move : {U">", U"<", U"-"}) {
      add(spans.back(), move, true);
      add({spans.back().end, spans.back().end}, U", " + std::u32string(move), true);
    }
    // A field that parses is enough for a second edit to put right.
    for (const auto span : spans) {
      add(span, U"0", true);
      add({span.start, span.start}, U"-, ", true);
    }
    for (const auto span : spans) {
      for (const auto other : spans) {
        add(span, textOf(other), true);
      }
    }
  }

  void addPunctuation() {
    for (auto at = line_.size() + 1; at-- > 0;) {
      const bool mayBeMistaken =
          at < line_.size() && mistakenPunctuation.find(line_[at]) != std::u32string_view::npos;
      if (mayBeMistaken) {
        add({at, at + 1}, U"", false);
      }
      for (std::size_t mark = 0; mark < punctuation.size(); ++mark) {
        if (mayBeMistaken) {
          add({at, at + 1}, punctuation.substr(mark, 1), false);
        }
        if (at == 0 || !isSpace(line_[at - 1])) {
          add({at, at}, punctuation.substr(mark, 1), false);
        }
      }
    }
  }

  std::u32string line_;
  std::set<std::string> tried_;
  std::vector<MendedLine> found_;
};

}  // namespace

std::vector<MendedLine> linesThatParse(std::string_view line) {
  return LineMender(line).run();
}

}  // namespace grader::explain_turing
