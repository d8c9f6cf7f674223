#include "grader/report/summary/line_diff.hpp"

#include <algorithm>
#include <dtl/dtl.hpp>
#include <string>
#include <string_view>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

std::vector<std::string> linesToCompare(std::string_view text, std::size_t mostBytes) {
  const auto shown = replaced(excerpt(text, mostBytes), "\r\n", "\n");
  const auto all = lines(shown);
  return {all.begin(), all.end()};
}

/// Lines that differ, with no common line between them.
struct Hunk {
  std::vector<std::string> got;
  std::vector<std::string> expected;
};

/// A line that has a counterpart is marked where it differs from it.
void addSide(std::vector<DiffLine>& diff, DiffLine::Side side, std::size_t& number,
             const std::vector<std::string>& own, const std::vector<std::string>& other) {
  for (std::size_t i = 0; i < own.size(); ++i) {
    diff.push_back({side, number++,
                    i < other.size() ? differences(own[i], other[i])
                                     : std::vector<Stretch>{{own[i], !own[i].empty()}}});
  }
}

}  // namespace

std::vector<DiffLine> lineDiff(const Passage& passage, std::size_t mostBytes) {
  const auto got = linesToCompare(passage.got, mostBytes);
  const auto expected = linesToCompare(passage.expected, mostBytes);
  if (got == expected) {
    return {};
  }
  dtl::Diff<std::string> script(got, expected);
  script.compose();

  std::vector<DiffLine> diff;
  auto inGot = passage.line;
  auto inExpected = passage.line;
  Hunk hunk;
  const auto endHunk = [&] {
    // Each line beside its counterpart, or a small screen would show only the wrong ones.
    const bool isPaired = hunk.got.size() == hunk.expected.size();
    for (std::size_t i = 0; i < (isPaired ? hunk.got.size() : 1); ++i) {
      const auto part = isPaired ? Hunk{{hunk.got[i]}, {hunk.expected[i]}} : hunk;
      addSide(diff, DiffLine::Side::Got, inGot, part.got, part.expected);
      addSide(diff, DiffLine::Side::Expected, inExpected, part.expected, part.got);
    }
    hunk = {};
  };
  for (const auto& [line, edit] : script.getSes().getSequence()) {
    if (edit.type == dtl::SES_COMMON) {
      endHunk();
      diff.push_back({DiffLine::Side::Both, inGot++, {{line}}});
      ++inExpected;
    } else {
      (edit.type == dtl::SES_DELETE ? hunk.got : hunk.expected).push_back(line);
    }
  }
  endHunk();
  return diff;
}

const char* signOf(const DiffLine& line) {
  if (line.side == DiffLine::Side::Both) {
    return " ";
  }
  return line.side == DiffLine::Side::Got ? "-" : "+";
}

}  // namespace grader
