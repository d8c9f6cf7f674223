#include "grader/kinds/unit-tests/shared_file.hpp"

#include <gmock/gmock.h>

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

/// Each line is a part: its role, its name, and then its code.
TestParts partForEachLine(const SourceFile& file) {
  TestParts parts;
  for (const auto line : lines(file.name.ends_with(".txt") ? std::string_view() : file.bytes)) {
    const auto said = words(line);
    const std::size_t begin = line.data() - file.bytes.data();
    parts.all.push_back({named<TestPart::Role>(said.at(0)).value_or(TestPart::Role::Comment),
                         begin,
                         begin + line.size(),
                         {std::string(said.at(1))},
                         std::string(line.substr(said[0].size() + said[1].size() + 1))});
  }
  return parts;
}

/// The last line but one has the visible test, and the last the hidden one.
VisibleCopy copyOfSharedFile(const std::string& source) {
  const auto last = lines(source).size();
  return visibleCopyOf({"all", source}, {{last - 1}, {last}},
                       {{"SECRET.h", "definition secretCase"}, {"cases.txt", "1 2"}},
                       partForEachLine);
}

TEST(SharedFile, OnlyWhatTheVisibleTestsNeedIsLeft) {
  const auto copy = copyOfSharedFile(R"(include framework
include SECRET
comment SECRET see rows
variable rows = 1, 2, 3, 4
statement - rows.add(SECRET)
definition twice
definition only SECRET
set-up before twice()
definition disabled SECRET
definition shown
definition hidden only() rows secretCase())");
  EXPECT_THAT(words(copy.file.bytes),
              testing::ElementsAre("include", "framework", "definition", "twice", "set-up",
                                   "before", "twice()", "definition", "shown"));
  EXPECT_THAT(copy.lines, testing::ElementsAre(10));
}

TEST(SharedFile, DataThatBothKindsOfTestUseIsRefusedByName) {
  const std::string tests = "\ndefinition shown data\ndefinition hidden data";
  const auto refusal = [](const char* name) {
    return testing::ThrowsMessage<DiagnosticError>(testing::HasSubstr(name));
  };
  EXPECT_THAT([&] { copyOfSharedFile("variable data = 1, 2, 3, 4" + tests); }, refusal("data"));
  EXPECT_THAT([&] { copyOfSharedFile("definition data open('cases.txt')" + tests); },
              refusal("cases.txt"));
  EXPECT_THAT(copyOfSharedFile("variable data = 3" + tests).lines, testing::ElementsAre(2));
}

}  // namespace
}  // namespace grader
