#include "grader/base/text/strings.hpp"
#include "tests/support/reading.hpp"

namespace grader::test {
namespace {

/// Gradescope's layout, in a container that refuses user namespaces and lacks our libraries.
class Gradescope : public testing::Test {
 protected:
  void build(std::vector<std::string> options) const {
    options.insert(options.begin(), {"export", "gradescope", "upload"});
    ASSERT_THAT(runGrader(options, scratch), exitsWith(0));
    std::filesystem::create_directories(scratch / "autograder/submission");
    ASSERT_THAT(
        run({"unzip", "-q", "upload/autograder.zip", "-d", "autograder/source"}, scratch.path()),
        exitsWith(0));
    scratch.copy(scratch / "autograder/source/run_autograder", "autograder/run_autograder");
  }

  void buildWithOwnProblem(const std::string& checker = "") const {
    scratch.write("problems/echo/problem.yaml",
                  std::string("title: Echo\nkind: program\npoints: 10\n") +
                      (checker.empty() ? "" : "checker: check.py\n"));
    scratch.write("problems/echo/check.py", checker);
    scratch.write("problems/echo/tests.yaml",
                  "groups:\n- {name: shown, visible: true, cases: [{input: a, expect: a}]}\n"
                  "- {name: secret group, cases: [{input: secret, expect: secret}]}\n");
    build({});
  }

  Finished inContainer(const std::string& program) const {
    if (!namespacesAreOffered()) {
      return run({program}, scratch / "autograder");  // This is such a container, with libraries.
    }
    std::vector<std::string> command{
        "bwrap", "--unshare-user", "--disable-userns", "--dev-bind", "/", "/"};
    const auto libraries = run({"ldd", graderPath()}, "/").out;
    for (const auto word : words(libraries)) {
      if (word.starts_with('/') && (contains(word, "libyaml") || contains(word, "libfmt") ||
                                    contains(word, "libarchive") || contains(word, "libseccomp"))) {
        command.insert(command.end(), {"--ro-bind", "/dev/null", std::filesystem::canonical(word)});
      }
    }
    command.push_back(program);
    return run(command, scratch / "autograder");
  }

  nlohmann::json submit(const std::string& name, const std::string& text, int exit = 0) const {
    scratch.write("autograder/submission/" + name, text);
    EXPECT_THAT(inContainer("./run_autograder"), exitsWith(exit));
    return jsonIn(scratch, "autograder/results/results.json");
  }

  static std::string shownToStudent(nlohmann::json results) {
    for (auto& test : results["tests"]) {
      test = test["visibility"] == "hidden" ? nullptr : test;
    }
    return results.dump();
  }

  Scratch scratch;
};

TEST_F(Gradescope, GradesEachKindWithItsOwnLibraries) {
  if (!namespacesAreOffered()) {
    GTEST_SKIP() << "hiding the libraries takes user namespaces";
  }
  build({"--only", "dadi,mastermind,dice-421"});
  ASSERT_THAT(inContainer(graderPath()), exitsWith(127));
  for (const std::string name : {"dadi.tm", "MasterMind.java"}) {
    scratch.copy(inRepository("submissions/ada-esempio/" + name), "autograder/submission/" + name);
  }
  scratch.copy(inRepository("problems/dice-421/solutions/accepted/dice-421.c"),
               "autograder/submission/421.c");
  const auto results = submit("notes.pdf", "");
  EXPECT_EQ(results["score"], 35) << results;
  EXPECT_THAT(results["output"].get<std::string>(), HasSubstr("notes.pdf"));

  const auto source = scratch / "autograder/source";
  const auto loaded = run({"bin/loader", "--library-path", "lib", "--list", "bin/grader"}, source);
  EXPECT_THAT(loaded.out, AllOf(HasSubstr("=> lib/libc.so"), Not(HasSubstr("=> /"))));
}

TEST_F(Gradescope, KeepsHiddenGroupsAndTheTotalHidden) {
  buildWithOwnProblem();
  const auto results = submit("echo.py", "print(input()[0])");
  EXPECT_EQ(results["score"], 5);
  EXPECT_EQ(results["tests"][0]["status"], "passed");
  EXPECT_THAT(results["tests"][1]["output"].get<std::string>(), HasSubstr("secret"));
  EXPECT_EQ(results["tests"][2]["visibility"], "after_published");
  EXPECT_THAT(shownToStudent(results), Not(HasSubstr("secret")));
}

TEST_F(Gradescope, ShowsVisibleFailuresAsText) {
  buildWithOwnProblem();
  const auto test = submit("echo.py", "print('<b>')")["tests"][0];
  EXPECT_EQ(test["visibility"], "visible");
  EXPECT_EQ(test["output_format"], "text");
  EXPECT_THAT(test["output"].get<std::string>(), HasSubstr("got:\n  <b>"));

  const auto broken = submit("echo.py", "print(");
  EXPECT_EQ(broken["score"], 0);
  EXPECT_THAT(shownToStudent(broken), HasSubstr("SyntaxError"));
}

TEST_F(Gradescope, AProgramCannotReadTheCases) {
  buildWithOwnProblem();
  const auto suite = scratch / "autograder/source/problems/echo/tests.yaml";
  EXPECT_THAT(shownToStudent(submit("echo.py", "print(open('" + suite + "').read())")),
              AllOf(HasSubstr("PermissionError"), Not(HasSubstr("secret"))));
}

TEST_F(Gradescope, NotGradedHasNoScoreAndGivesNothingAway) {
  buildWithOwnProblem("assert input() == 'a', 'secret'\nexit(42)");
  const auto results = submit("echo.py", "print(input())", 3);
  EXPECT_THAT(results.dump(), AllOf(HasSubstr("secret"), Not(HasSubstr("\"score\""))));
  EXPECT_THAT(shownToStudent(results), AllOf(HasSubstr("not a zero"), Not(HasSubstr("secret"))));
}

TEST_F(Gradescope, AFailedRunLeavesNoScoreBehind) {
  buildWithOwnProblem();
  ASSERT_EQ(submit("echo.py", "print(input())")["score"], 10);
  scratch.write("autograder/source/problems/echo/tests.yaml", "[");
  EXPECT_FALSE(submit("echo.py", "print(input())", 2).contains("score"));
}

TEST_F(Gradescope, SetupAsksForTheFrameworkThatTheTestsNeed) {
  ASSERT_THAT(runGrader({"new", "stack", "--kind", "unit-tests"}, scratch), exitsWith(0));
  build({});
  EXPECT_THAT(scratch.read("autograder/source/setup.sh"),
              AllOf(HasSubstr(" python3-pytest "), testing::Not(HasSubstr("junit"))));
}

TEST_F(Gradescope, TheTeacherIsToldToAddAQuestionForARubric) {
  scratch.write("problems/p/problem.yaml",
                "title: P\nkind: turing\npoints: 5\nrubric: [{id: names, points: 1.5}]\n");
  scratch.write("problems/p/tests.yaml", "groups: [{name: all, cases: [{input: A, expect: B}]}]");
  const auto exported = runGrader({"export", "gradescope", "upload"}, scratch);
  EXPECT_THAT(exported, exitsWith(0));
  EXPECT_THAT(exported.err, HasSubstr("p: the autograder leaves out the rubric's 1.5 points"));
}

TEST_F(Gradescope, SetupAsksAptForTheCompilersAndAddedPackages) {
  build({"--only", "dadi", "--apt", "nodejs"});
  const auto apt = scratch.write("tools/apt-get", "#!/bin/sh\necho \"$@\"\n");
  permissions(std::filesystem::path(apt), std::filesystem::perms::owner_all);
  const auto setup =
      run({"env", "PATH=" + scratch / "tools", "autograder/source/setup.sh"}, scratch.path());
  EXPECT_THAT(setup.out, AllOf(HasSubstr("openjdk-17-jdk-headless"), HasSubstr(" nodejs\n")));
  EXPECT_THAT(runGrader({"export", "gradescope", "x", "--apt", "a;b"}, scratch), exitsWith(2));
}

}  // namespace
}  // namespace grader::test
