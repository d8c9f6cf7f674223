#include "grader/problems/suite_file.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/problems.hpp"

namespace grader::fuzz {
namespace {

void readAndWriteBack(std::string_view bytes, const Problem& problem) {
  Suite suite;
  try {
    suite = parseSuite(bytes, "tests.yaml", problem);
  } catch (const InputError& error) {
    require(error.diagnostic().place.file == "tests.yaml", "an error names its file");
    return;
  }
  suite.seed = 1;
  for (auto& group : suite.groups) {
    std::erase_if(group.cases, [](const Case& test) { return test.checks.empty(); });
  }
  std::erase_if(suite.groups, [](const Group& group) { return group.cases.empty(); });
  const auto text = suiteText(suite, *problem.kind);
  require(suiteText(parseSuite(text, "generated.yaml", problem), *problem.kind) == text,
          "a suite reads back as it was written");
}

}  // namespace
}  // namespace grader::fuzz

extern "C" int suiteFuzzTarget(const std::uint8_t* data, std::size_t size) {
  using namespace grader;
  static const std::vector<Problem> problems{
      test::problemOfKind("program"), test::problemOfKind("turing"),
      test::problemOfKind("snippet", "languages: [Java]"),
      test::problemOfKind("function",
                          "functions:\n- int contaBall(int[] a, int[] b)\n"
                          "- String f(String a, double b, boolean c)")};
  for (const auto& problem : problems) {
    fuzz::readAndWriteBack(fuzz::asText(data, size), problem);
  }
  return 0;
}
