#include <algorithm>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/report/summary/findings.hpp"
#include "grader/report/terminal/terminal.hpp"

namespace grader {
namespace {

/// Blanks are drawn where they are the difference.
std::string diffLineText(const DiffLine& line) {
  std::string text;
  for (const auto& [part, differs] : line.stretches) {
    const bool drawsBlanks = differs && words(part).size() <= 1;
    text += drawsBlanks ? replaced(replaced(part, " ", "·"), "\t", "→") : replaced(part, "\t", " ");
  }
  return printable(text);
}

std::string diffText(const std::vector<DiffLine>& diff, const Palette& palette) {
  std::size_t width = 0;
  for (const auto& line : diff) {
    width = std::max(width, std::to_string(line.number).size());
  }
  std::string text;
  for (const auto& line : diff) {
    const auto tone = line.side == DiffLine::Side::Got ? Tone::Bad : Tone::Good;
    const auto row =
        fmt::format("  {} {:>{}}  {}", signOf(line), line.number, width, diffLineText(line));
    text += palette(line.side == DiffLine::Side::Both ? Tone::Plain : tone, trimmedEnd(row)) + "\n";
  }
  return text;
}

}  // namespace

std::string leadText(const Findings& findings, const Palette& palette, const Wording& say) {
  std::vector<std::string> paragraphs;
  if (findings.lead) {
    const auto text = describe(say.translated(*findings.lead)) + "\n";
    const auto sentenceEnd = text.find('\n');
    paragraphs.push_back(palette(Tone::Strong, text.substr(0, sentenceEnd)) +
                         text.substr(sentenceEnd));
  }
  if (!findings.repair.empty()) {
    auto text = say("With this change, every case passes") + ":\n";
    for (const auto& [file, diff] : findings.repair) {
      text += "  " + printable(file) + "\n" + diffText(diff, palette);
    }
    paragraphs.push_back(text);
  }
  if (findings.error) {
    paragraphs.push_back(describe(say.translated(*findings.error)) + "\n");
  }
  if (const auto remark = repairPlacesRemark(findings, say); !remark.empty()) {
    paragraphs.push_back(remark + "\n");
  }
  return joined(paragraphs, "\n");
}

std::string detailsText(const FailedCase& failure, const std::vector<Diagnostic>& notes,
                        const Palette& palette, const Wording& say) {
  std::string text;
  if (const auto diff = diffOf(failure); !diff.empty()) {
    text += fmt::format("\n{} (- {}, + {}):\n{}", say("First difference"), say("got"),
                        say("expected"), diffText(diff, palette));
  }
  for (const auto& note : notes) {
    text += "\n" + describe(say.translated(note)) + "\n";
  }
  if (const auto paste = pasteOf(failure); !paste.empty()) {
    // Not indented, or Python would refuse it.
    text += fmt::format("\n{}:\n{}\n", say("To try it yourself"),
                        printableBlock(say.quoted(paste), ""));
  }
  return text;
}

}  // namespace grader
