#include "tests/support/schemas.hpp"

#include "grader/base/text/strings.hpp"

namespace grader::test {
namespace {

TEST(Schemas, HoldForTheTwelveTheTemplatesAndTheSampleClass) {
  const std::vector folders{inRepository("problems"), inRepository("grader/kinds"),
                            inRepository("submissions")};
  for (const auto& [schema, name, fewest] : {std::tuple{"problem", "problem.yaml", 15},
                                             {"suite", "tests.yaml", 15},
                                             {"suite", "generated.yaml", 12},
                                             {"submission", "submission.yaml", 1}}) {
    const auto files = filesNamed(name, folders);
    EXPECT_GE(files.size(), fewest);
    EXPECT_THAT(validate(schema, files), exitsWith(0));
  }
}

struct SchemaExamples {
  std::string schema;
  std::string file;
  std::string good;
  std::vector<std::string> bad;
};

const std::string basics = "title: A\nkind: program\npoints: 1\n";

const std::vector<SchemaExamples> schemaExamples{
    {"problem",
     "problems/a/problem.yaml",
     basics + "compare: {mode: exact, ignore_case: true, tolerance: 1e-6}\nlanguages: [C]\n"
              "rubric: [{id: names, title: Clear names, points: 0.5}]",
     {"title: A\nkind: program", "title: A\nkind: essay\npoints: 1",
      "title: A\nkind: program\npoints: -1", "title: A\nkind: function\npoints: 1",
      basics + "limit: {}", basics + "limits: {time: 1}", basics + "limits: {memory: lots}",
      basics + "compare: roughly", basics + "rubric: [{id: a}]",
      basics + "rubric: [{id: a, points: 0}]", basics + "class: A", basics + "prompts: never",
      basics + "memory_checks: [speed]", basics + "rules: [{forbid: jokes}]",
      "title: A\nkind: turing\npoints: 1\nbuild: {C: -Wall}", "title: A\nkind: snippet\npoints: 1",
      basics + "inputs: {int: [1, 2]}", basics + "reference: builtin:dadi\ninputs: {int: 5}"}},
    {"suite",
     "problems/a/tests.yaml",
     "groups: [{name: a, visible: true, weight: 0.5, cases: [{input: 007, expect: NO}]}]",
     {"groups: [{name: a, cases: []}]", "groups: [{cases: [{input: a, expect: a}]}]",
      "groups: [{name: a, cases: [{expect: a, expect_exit: 300}]}]",
      "groups: [{name: a, cases: [{input: a, dialogue: [{expect: a}]}]}]",
      "groups: [{name: a, cases: [{input: a, expected: a}]}]",
      "groups: [{name: a, cases: [{input: [a], expect: a}]}]",
      "groups: [{name: a, cases: [{input: a, input_file: tests.yaml, expect: a}]}]"}},
    {"languages",
     "problems/languages.yaml",
     "Shell: {extensions: [.sh], run: [sh, '{main}'], startup_time: 10ms}",
     {"Shell: {run: sh}", "Shell: {extensions: [], run: sh}",
      "Shell: {extensions: [.sh], run: sh, build: sh}"}},
    {"submission",
     "class/ada/submission.yaml",
     "{name: Ada, notes: none}",
     {"nome: Ada", "name: [Ada]", "options: {a: json}"}},
    {"adjustments",
     "reports/adjustments.yaml",
     "ada: {a: {change: -1, reason: late, rubric: {names: 0.5}, comments: [Good, {line: 1, text: "
     "Why}]}}",
     {"ada: {a: {score: 1}}", "ada: {a: {score: -1, reason: late}}", "ada: {a: {points: 1}}",
      "ada: {a: {change: -1}}", "ada: {a: {score: 1, change: -1, reason: late}}",
      "ada: {a: {comments: [{line: 1}]}}", "ada: 1"}},
};

TEST(Schemas, AgreeWithTheGraderOnGoodAndBadFiles) {
  const Scratch scratch;
  const auto graderObjects = [&] {
    const auto graded = runGrader({"grade", "class"}, scratch);
    return graded.code != 0 || contains(graded.err, ".yaml:");
  };
  for (const auto& examples : schemaExamples) {
    scratch.write(examples.file, examples.good);
  }
  ASSERT_FALSE(graderObjects());
  for (const auto& [schema, file, good, bad] : schemaExamples) {
    std::vector copies{scratch.write("good.yaml", good)};
    for (const auto& text : bad) {
      copies.push_back(scratch.write(std::to_string(copies.size()) + ".yaml", text));
      scratch.write(file, text);
      EXPECT_TRUE(graderObjects()) << text;
    }
    scratch.write(file, good);
    const auto complaints = validate(schema, copies).out;
    EXPECT_THAT(complaints, Not(HasSubstr(copies.front())));
    for (std::size_t i = 0; i < bad.size(); ++i) {
      EXPECT_THAT(complaints, HasSubstr(copies[i + 1])) << bad[i];
    }
  }
}

}  // namespace
}  // namespace grader::test
