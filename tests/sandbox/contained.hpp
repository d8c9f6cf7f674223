#pragma once

#include <functional>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include <gmock/gmock.h>

#include "grader/sandbox/box.hpp"
#include "tests/support/command.hpp"

namespace grader::sandbox {

enum class User { Root, Ordinary };

constexpr Quota roomy{Duration(10'000), Duration(20'000), mebibytes(256), mebibytes(1)};

/// Runs Python, with the usual modules imported.
Request python(const std::string& code, const Quota& quota = roomy);

/// Waits for up to a minute.
bool eventually(const std::function<bool()>& condition);

/// The live processes, anywhere on the machine, that have this name.
std::vector<pid_t> processesNamed(const std::string& name);

/// A name for processes that no other test uses, and Python that takes it.
std::string uniqueName();
std::string takeName(const std::string& name);

/// Each test runs under both isolations, as root and as an ordinary user. Its control is the same
/// program under `Isolation::None`.
class Contained : public testing::TestWithParam<std::tuple<Isolation, User>> {
 protected:
  void SetUp() override;
  void TearDown() override;

  static Isolation isolation() { return std::get<Isolation>(GetParam()); }

  /// Open to every user, so that only the sandbox can keep a program out of it.
  const test::Scratch& outside() const { return outside_.value(); }

  /// A new folder under /usr that this user owns; empty unless the tests were started as root.
  std::filesystem::path folderUnderUsr();

  Box boxWith(Isolation kind, std::vector<SourceFile> files = {}) {
    return {sandbox_, std::move(files), kind};
  }
  Box box(std::vector<SourceFile> files = {}) { return boxWith(isolation(), std::move(files)); }
  Box control(std::vector<SourceFile> files = {}) {
    return boxWith(Isolation::None, std::move(files));
  }

  /// The Python works in the control, and meets an error in a box: both where compilers start and
  /// where programs do.
  void expectRefused(const std::string& code, const Settings& settings = {});

  /// `grader grade` on the folders `problems` and `class` in `home`, with `reports` beside them.
  std::vector<std::string> gradeCommand(Isolation isolation,
                                        const std::filesystem::path& home = {}) const;

 private:
  Sandbox sandbox_{{}};
  bool startedAsRoot_ = false;
  std::optional<test::Scratch> outside_;
  std::filesystem::path underUsr_;
};

/// Each test runs under both isolations, and under none.
class UnderEachIsolation : public testing::TestWithParam<Isolation> {
 public:
  static auto all() {
    return testing::Values(Isolation::Bubblewrap, Isolation::Landlock, Isolation::None);
  }
  static std::string nameIn(const testing::TestParamInfo<Isolation>& one) {
    return std::string(nameOf(one.param));
  }

 protected:
  void SetUp() override;
  Sandbox& sandbox() { return sandbox_; }

 private:
  Sandbox sandbox_{{}};
};

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

/// Makes everything in a folder readable and writable by all.
void openToAll(const std::filesystem::path& folder);

/// A problem `echo` with one case, whose answer no program can work out.
void writeEchoProblem(const std::filesystem::path& home, const std::string& limits = "{}");
constexpr const char* echoAnswer = "swordfish";

/// From `home/reports`: a student's verdict on a problem, and the sandbox that was used.
std::string verdictIn(const std::filesystem::path& home, const std::string& student,
                      const std::string& problem = "echo");
std::string sandboxIn(const std::filesystem::path& home);

}  // namespace grader::sandbox
