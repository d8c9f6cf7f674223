#include "grader/explain/output/misprint.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "grader/base/text/strings.hpp"
#include "grader/run/difference/tokens.hpp"

namespace grader {
namespace {

Message whatIsMissing(const Misprint& misprint, const Mismatch& mismatch) {
  constexpr std::size_t mostBytesBefore = 16;
  const auto what = misprint.wanted == "\n"  ? Message("a line end")
                    : misprint.wanted == " " ? Message("a space")
                                             : Message("\"{}\"", quotable(misprint.wanted));
  const auto before = mismatch.got(misprint.write->begin, misprint.begin);
  if (isAllBlanks(before)) {
    return Message("{} is missing from what this prints", what);
  }
  const auto last = before.substr(words(before).back().data() - before.data());
  const auto from = characterStart(last, last.size() - std::min(last.size(), mostBytesBefore));
  return Message("{} is missing after \"{}\" in what this prints", what,
                 quotable(last.substr(from)));
}

}  // namespace

Message spaceAtEndOfLine() {
  return Message("this leaves a space at the end of a line, where none is expected");
}

Message whatIsWrongInText(const Misprint& misprint) {
  return misprint.wanted.empty()
             ? Message(R"("{}" is printed from this line, and is not expected)",
                       quotable(misprint.given))
             : Message(R"("{}" is printed from this line, where "{}" is expected)",
                       quotable(misprint.given), quotable(misprint.wanted));
}

Message whatIsWrong(const Misprint& misprint, const Mismatch& mismatch) {
  if (misprint.given.empty()) {
    return whatIsMissing(misprint, mismatch);
  }
  const bool endsLine = mismatch.got(misprint.end(), misprint.end() + 1) == "\n";
  if (misprint.given == " " && endsLine && (misprint.wanted.empty() || misprint.wanted == "\n")) {
    return spaceAtEndOfLine();
  }
  if (!misprint.wanted.empty()) {
    return Message(R"(this prints "{}" where "{}" is expected)", quotable(misprint.given),
                   quotable(misprint.wanted));
  }
  if (misprint.given == "\n") {
    return Message("this prints a line end that is not expected");
  }
  return misprint.given == " "
             ? Message("this prints a space that is not expected")
             : Message("this prints \"{}\", which is not expected", quotable(misprint.given));
}

}  // namespace grader
