// conformance.jsonl holds programs with the results that the contest's simulator gave.

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "grader/base/system/file.hpp"
#include "grader/base/text/strings.hpp"
#include "tests/kinds/turing/machines.hpp"
#include "tests/support/scratch.hpp"

namespace grader::turing {
namespace {

void expectSameRun(const nlohmann::json& recorded) {
  const auto machine = compile(recorded.at("program").get<std::string>(), "m.tm");
  Simulator run(machine);
  run.start(recorded.at("input").get<std::string>());
  ASSERT_EQ(run.runUntil(recorded.at("max_steps")), recorded.at("halted").get<bool>());
  if (run.halted()) {
    EXPECT_EQ(run.steps(), recorded.at("steps").get<std::uint64_t>());
    EXPECT_EQ(run.tape(), recorded.at("tape").get<std::string>());
  }
}

TEST(Conformance, EveryProgramDoesWhatItDoesInTheContestsSimulator) {
  const auto text = readFile(test::inRepository("tests/kinds/turing/conformance.jsonl"));
  ASSERT_EQ(lines(text).size(), 372);
  for (const auto line : lines(text)) {
    SCOPED_TRACE(line);
    const auto recorded = nlohmann::json::parse(line);
    if (recorded.contains("error_line")) {
      EXPECT_EQ(refusalOf(recorded.at("program").get<std::string>()).place.line,
                recorded.at("error_line").get<std::size_t>());
    } else {
      expectSameRun(recorded);
    }
  }
}

}  // namespace
}  // namespace grader::turing
