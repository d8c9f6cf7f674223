#include "grader/kinds/unit-tests/shared_file.hpp"

#include <gmock/gmock.h>

#include "grader/base/text/diagnostic.hpp"
#include "grader/languages/native/trials/gtest_parts.hpp"

namespace grader {
namespace {

/// The last line but one has the visible test, and the last the hidden one.
VisibleCopy copyOfGoogleTests(const std::string& source) {
  const auto last = static_cast<std::size_t>(std::ranges::count(source, '\n')) + 1;
  return visibleCopyOf(
      {"all.cpp", source}, {{last - 1}, {last}},
      {{"SECRET.h", "int secretCase();"}, {"cases.txt", "1 2"}}, [](const SourceFile& file) {
        return file.name.ends_with(".txt") ? TestParts()
                                           : TestParts{native::googleTestParts(file.bytes), "\n"};
      });
}

TEST(SharedFile, OnlyWhatTheVisibleTestsNeedIsLeft) {
  const auto copy = copyOfGoogleTests(R"(#include <gtest/gtest.h>
#include "SECRET.h"
#define ANSWER "SECRET"
using namespace std;
namespace {
// SECRET: see rows and ANSWER.
struct Row { int in; } rows[] = {{1}, {2}, {3}, {4}};
const map<string, int> more = {{"SECRET", 1}};
template <class T> T twice(T one) { return one + one; }
int only() { return more.size() + "SECRET"[0]; }
class Fixture : public testing::Test { void SetUp() override; };
void Fixture::SetUp() { twice(1); }
}
TEST_F(Fixture, DISABLED_SECRET) {}
TEST_F(Fixture, Shown) { /* SECRET */ }
TEST_F(Fixture, SECRET) { only(); rows[0]; ANSWER; secretCase(); })");
  using testing::HasSubstr;
  EXPECT_THAT(copy.file.bytes,
              AllOf(HasSubstr("gtest.h"), HasSubstr("using namespace"), HasSubstr("one + one"),
                    HasSubstr("Fixture::SetUp"), HasSubstr("Shown"), Not(HasSubstr("SECRET")),
                    Not(HasSubstr("rows"))));
  EXPECT_THAT(copy.lines, testing::ElementsAre(15));
}

TEST(SharedFile, DataThatBothKindsOfTestUseIsRefusedByName) {
  for (const auto& [source, name] :
       {std::pair("int rows[] = {1, 2, 3, 4};\nTEST(A, B) { rows[0]; }\nTEST(A, C) { rows[2]; }",
                  "rows"),
        std::pair(
            "void f(int) { open(\"cases.txt\"); }\nTEST(A, B) { f(0); }\nTEST(A, C) { f(1); }",
            "cases.txt")}) {
    const std::string text = source;
    EXPECT_THAT([&] { copyOfGoogleTests(text); },
                testing::ThrowsMessage<DiagnosticError>(testing::HasSubstr(name)));
  }
  EXPECT_THAT(copyOfGoogleTests("int n = 3;\nTEST(A, B) { n; }\nTEST(A, C) { n; }").lines,
              testing::ElementsAre(2));
}

}  // namespace
}  // namespace grader
