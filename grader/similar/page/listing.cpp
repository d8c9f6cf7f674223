#include "grader/similar/page/listing.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/report/pages/view.hpp"

namespace grader::similar {
namespace {

constexpr std::size_t mostLinesUnfolded = 300;
constexpr std::size_t linesAroundMatch = 3;
constexpr std::size_t longestShownLine = 4000;
constexpr std::size_t mostListingBytes = 100'000;
constexpr int matchColours = 6;

/// How a byte is shown. Values from 0 up are the index of a stretch.
using ByteMark = int;
constexpr ByteMark noSymbol = -1;
constexpr ByteMark unmatched = -2;
constexpr ByteMark givenMark = -3;

/// One solution, with its lines counted through all its files.
class Listing {
 public:
  Listing(const Work& work, const Code& code) : work_(work), code_(code) {
    for (std::uint32_t file = 0; file < work.files.size(); ++file) {
      const auto& text = work.files[file].text;
      marks_.emplace_back(text.size(), noSymbol);
      for (const auto line : lines(text)) {
        const auto begin = static_cast<std::uint32_t>(line.data() - text.data());
        lines_.push_back({file, begin, begin + static_cast<std::uint32_t>(line.size())});
      }
    }
    for (const auto& symbol : code.symbols) {
      symbolMarks_.push_back(symbol.isGiven ? givenMark : unmatched);
    }
    partnerSymbols_.resize(code.symbols.size());
  }

  void match(std::size_t symbol, ByteMark stretch, std::size_t partnerSymbol) {
    symbolMarks_[symbol] = stretch;
    partnerSymbols_[symbol] = partnerSymbol;
  }

  std::string html(const Listing& partner, const std::vector<Stretch>& stretches,
                   const Wording& say) {
    for (std::size_t symbol = 0; symbol < code_.symbols.size(); ++symbol) {
      paint(symbol, code_.symbols[symbol].place, partner);
    }
    for (const auto& [symbol, place] : code_.otherPlaces) {
      paint(symbol, place, partner);
    }
    std::string html;
    std::size_t firstOfFile = 0;
    for (std::size_t line = 0; line < lines_.size(); ++line) {
      if (html.size() > mostListingBytes) {
        return html +
               fmt::format("<h4>{}</h4>", say("{} more line|{} more lines", lines_.size() - line));
      }
      if (lines_[line].begin == 0) {
        html += "<h4>" + htmlText(work_.files[lines_[line].file].name) + "</h4>";
        firstOfFile = line;
      }
      if (isShown(line)) {
        html += lineHtml(line, line - firstOfFile + 1, stretches);
      } else if (!html.ends_with("<hr>")) {
        html += "<hr>";
      }
    }
    return html;
  }

 private:
  std::size_t lineOf(const Span& place) const {
    const auto start = [](const Span& span) { return std::pair(span.file, span.begin); };
    return std::ranges::upper_bound(lines_, start(place), {}, start) - lines_.begin() - 1;
  }

  /// One rule of a machine is many symbols, and shows as matched if any is.
  void paint(std::size_t symbol, const Span& place, const Listing& partner) {
    const auto mark = symbolMarks_[symbol];
    auto& marks = marks_[place.file];
    if (place.begin < place.end && marks[place.begin] < 0) {
      std::fill(marks.begin() + place.begin, marks.begin() + place.end, mark);
    }
    if (mark >= 0) {
      partnerLines_.emplace(lineOf(place),
                            partner.lineOf(partner.code_.symbols[partnerSymbols_[symbol]].place));
    }
  }

  bool isShown(std::size_t line) const {
    const auto near = partnerLines_.lower_bound(line - std::min(line, linesAroundMatch));
    return lines_.size() <= mostLinesUnfolded ||
           (near != partnerLines_.end() && near->first <= line + linesAroundMatch);
  }

  std::string lineHtml(std::size_t line, std::size_t number,
                       const std::vector<Stretch>& stretches) const {
    const auto& [file, begin, end] = lines_[line];
    const auto& marks = marks_[file];
    const std::string_view text = work_.files[file].text;
    auto html = fmt::format(R"(<p data-line="{}" data-n="{}")", line, number);
    const auto partner = partnerLines_.find(line);
    html +=
        partner != partnerLines_.end() ? fmt::format(R"( data-to="{}">)", partner->second) : ">";
    for (std::size_t from = begin; from < end;) {
      if (from - begin > longestShownLine) {
        return html + "…</p>";
      }
      // What lies between two symbols of one stretch goes with them.
      const auto mark = marks[from];
      auto to = from + 1;
      for (auto at = to; at < end && (marks[at] == mark || marks[at] == noSymbol); ++at) {
        to = marks[at] == mark ? at + 1 : to;
      }
      html += marked(htmlText(excerpt(text.substr(from, to - from), longestShownLine)), mark,
                     stretches);
      from = to;
    }
    return html + "</p>";
  }

  static std::string marked(const std::string& html, ByteMark mark,
                            const std::vector<Stretch>& stretches) {
    if (mark < 0) {
      return mark == givenMark ? "<i>" + html + "</i>" : html;
    }
    return stretches[mark].isCommon
               ? "<u>" + html + "</u>"
               : fmt::format(R"(<mark class="m{}">{}</mark>)", mark % matchColours, html);
  }

  const Work& work_;
  const Code& code_;
  std::vector<Span> lines_;
  std::vector<std::vector<ByteMark>> marks_;  ///< By file and byte.
  std::vector<ByteMark> symbolMarks_;
  std::vector<std::size_t> partnerSymbols_;
  std::map<std::size_t, std::size_t> partnerLines_;
};

}  // namespace

std::array<std::string, 2> markedListings(const ComparedProblem& problem, const ShownPair& shown,
                                          const Wording& say) {
  const auto& works = problem.files.works;
  Listing first(works[shown.pair.first], problem.codes[shown.pair.first]);
  Listing second(works[shown.pair.second], problem.codes[shown.pair.second]);
  ByteMark mark = 0;
  for (const auto& stretch : shown.stretches) {
    for (std::size_t offset = 0; offset < stretch.length; ++offset) {
      first.match(stretch.inFirst + offset, mark, stretch.inSecond + offset);
      second.match(stretch.inSecond + offset, mark, stretch.inFirst + offset);
    }
    ++mark;
  }
  return {first.html(second, shown.stretches, say), second.html(first, shown.stretches, say)};
}

}  // namespace grader::similar
