#include "tests/support/reading.hpp"

namespace grader::test {
namespace {

/// Runs the installed grader on a copy of a sample student, while the checkout and the build are
/// covered by empty folders.
void expectWorkingInstallation(const Scratch& scratch, const std::string& prefix) {
  for (const auto* file : {"man/man1/grader.1", "bash-completion/completions/grader",
                           "grader/schemas/problem.schema.json", "doc/grader/tutorial.md"}) {
    EXPECT_TRUE(exists(scratch.path() / prefix / "share" / file)) << file;
  }
  if (!namespacesAreOffered()) {
    GTEST_SKIP() << "hiding the checkout takes user namespaces";
  }
  scratch.copy(inRepository("submissions/ada-esempio"), "elsewhere/class/ada");
  const auto installed = [&](std::vector<std::string> command) {
    command.insert(command.begin(),
                   {"bwrap", "--dev-bind", "/", "/", "--tmpfs", GRADER_BINARY_DIR, "--tmpfs",
                    GRADER_SOURCE_DIR, scratch / (prefix + "/bin/grader")});
    return run(command, scratch / "elsewhere");
  };
  ASSERT_THAT(installed({"list", "--problems", inRepository("problems")}), exitsWith(2));
  ASSERT_THAT(installed({"grade", "class", "--only", "dadi,mastermind"}), exitsWith(0));
  EXPECT_EQ(jsonIn(scratch, "elsewhere/reports/results.json")["students"][0]["score"], 25);
  EXPECT_THAT(installed({"new", "mine", "--kind", "turing"}), exitsWith(0));
  EXPECT_THAT(installed({"verify"}), exitsWith(0));
}

TEST(Install, ToAPrefixThatIsThenMoved) {
  const Scratch scratch;
  ASSERT_THAT(run({"cmake", "--install", GRADER_BINARY_DIR, "--prefix", scratch / "first"}, "/"),
              exitsWith(0));
  std::filesystem::rename(scratch / "first", scratch / "a second place");
  expectWorkingInstallation(scratch, "a second place");
}

TEST(Install, FromTheDebianPackage) {
  const Scratch scratch;
  ASSERT_THAT(run({"cpack", "--config", GRADER_BINARY_DIR "/CPackConfig.cmake"}, scratch.path()),
              exitsWith(0));
  const auto unpacked =
      run({"sh", "-c", "dpkg-deb -x grader_*.deb root && dpkg-deb -f grader_*.deb Depends"},
          scratch.path());
  ASSERT_THAT(unpacked, exitsWith(0));
  for (const auto* package : {"libyaml-cpp", "libseccomp", "libarchive", "libstdc++", "bubblewrap",
                              "g++", "jdk-headless", "python3"}) {
    EXPECT_THAT(unpacked.out, HasSubstr(package));
  }
  expectWorkingInstallation(scratch, "root/usr");
}

}  // namespace
}  // namespace grader::test
