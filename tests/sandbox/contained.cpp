#include "tests/sandbox/contained.hpp"

#include <sys/prctl.h>
#include <unistd.h>

#include <fstream>
#include <thread>

#include <nlohmann/json.hpp>

#include "grader/base/system/file.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/sandbox/descriptor.hpp"
#include "grader/sandbox/landlock_version.hpp"

namespace grader::sandbox {
namespace {

namespace fs = std::filesystem;

constexpr uid_t ordinaryUser = 54'321;

/// Root stays the saved user, to come back to. Programs that the test starts do not inherit it.
void become(uid_t user) {
  checked(seteuid(0), "seteuid");
  checked(setresgid(user, user, 0), "setresgid");
  checked(setresuid(user, user, 0), "setresuid");
  checked(prctl(PR_SET_DUMPABLE, 1), "prctl");
}

nlohmann::json resultsIn(const fs::path& home) {
  return nlohmann::json::parse(readFile(home / "reports/results.json"));
}

std::string variantName(const testing::TestParamInfo<Contained::ParamType>& variant) {
  const auto [isolation, user] = variant.param;
  return std::string(nameOf(isolation)) + (user == User::Root ? "_root" : "_user");
}

}  // namespace

INSTANTIATE_TEST_SUITE_P(Each, Contained,
                         testing::Combine(testing::Values(Isolation::Bubblewrap,
                                                          Isolation::Landlock),
                                          testing::Values(User::Root, User::Ordinary)),
                         variantName);

Request python(const std::string& code, const Quota& quota) {
  return {.command = {"python3", "-S", "-B", "-c", "import os, sys, time\n" + code},
          .quota = quota};
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (std::chrono::steady_clock::now() < deadline) {
    if (condition()) {
      return true;
    }
    std::this_thread::sleep_for(Duration(10));
  }
  return false;
}

std::vector<pid_t> processesNamed(const std::string& name) {
  std::vector<pid_t> found;
  for (const auto& entry : fs::directory_iterator("/proc")) {
    const auto pid = parseNumber<pid_t>(entry.path().filename().native());
    std::string status;
    std::getline(std::ifstream(entry.path() / "stat"), status);
    if (pid && contains(status, "(" + name + ")") && !contains(status, ") Z ")) {
      found.push_back(*pid);
    }
  }
  return found;
}

std::string uniqueName() {
  return "probe" + std::to_string(getpid());
}

std::string takeName(const std::string& name) {
  return "import ctypes\nctypes.CDLL(None).prctl(15, b'" + name + "')\n";
}

void Contained::SetUp() {
  startedAsRoot_ = geteuid() == 0;
  const auto user = std::get<User>(GetParam());
  if (user == User::Root && !startedAsRoot_) {
    GTEST_SKIP() << "the tests were not started as root";
  }
  outside_.emplace();
  fs::permissions(outside_->path(), fs::perms::all);
  if (user == User::Ordinary && startedAsRoot_) {
    outside_->copy(test::graderPath(), "grader");  // The checkout may be closed to that user.
    become(ordinaryUser);
  } else {
    fs::create_symlink(test::graderPath(), *outside_ / "grader");
  }
  if (const auto trouble = sandbox_.trouble(isolation())) {
    // A fault of ours must not pass for a machine that lacks the means.
    const bool offered =
        isolation() == Isolation::Landlock ? landlockVersion() > 0 : test::namespacesAreOffered();
    ASSERT_FALSE(offered) << trouble->message.text() << "\n" << trouble->log;
    GTEST_SKIP() << trouble->message.text();
  }
}

void Contained::TearDown() {
  if (startedAsRoot_) {
    become(0);
  }
  if (!underUsr_.empty()) {
    fs::remove_all(underUsr_);
  }
}

fs::path Contained::folderUnderUsr() {
  if (!startedAsRoot_) {
    return {};
  }
  const auto user = geteuid();
  become(0);
  std::string pattern = "/usr/share/grader-test-XXXXXX";
  if (mkdtemp(pattern.data()) != nullptr) {
    underUsr_ = pattern;
    checked(chown(pattern.c_str(), user, user), "chown");
  }
  become(user);
  return underUsr_;
}

void Contained::expectRefused(const std::string& code, const Settings& settings) {
  SCOPED_TRACE(code);
  Sandbox sandbox(settings);
  auto request = python(code);
  for (const auto* folder : {filesFolder, scratchFolder}) {
    request.folder = folder;
    const auto outcome = Box(sandbox, {}, isolation()).run(request);
    EXPECT_FALSE(outcome.succeeded()) << outcome;
    EXPECT_THAT(outcome.err, testing::ContainsRegex("Errno|AssertionError"));
  }
  const auto free = control().run(request);
  EXPECT_TRUE(free.succeeded()) << "the control fails: " << free;
}

std::vector<std::string> Contained::gradeCommand(Isolation isolation, const fs::path& home) const {
  const auto& folder = home.empty() ? outside().path() : home;
  return {outside() / "grader", "grade",
          folder / "class",     "--problems",
          folder / "problems",  "--out",
          folder / "reports",   "--no-cache",
          "--sandbox",          std::string(nameOf(isolation))};
}

void UnderEachIsolation::SetUp() {
  if (const auto trouble = sandbox_.trouble(GetParam())) {
    GTEST_SKIP() << describe(*trouble);
  }
}

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
  return stream << "ending " << static_cast<int>(outcome.ending) << ", code " << outcome.code
                << "\n"
                << outcome.out.substr(0, 1000) << outcome.err;
}

void openToAll(const fs::path& folder) {
  fs::permissions(folder, fs::perms::all);
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_symlink()) {
      fs::permissions(entry, fs::perms::all);
    }
  }
}

void writeEchoProblem(const fs::path& home, const std::string& limits) {
  writeFile(home / "problems/echo/problem.yaml",
            "title: Echo\nkind: program\npoints: 10\nlimits: " + limits + "\n");
  writeFile(home / "problems/echo/tests.yaml",
            "groups:\n  - name: all\n    cases:\n      - {input: '1', expect: swordfish}\n");
}

std::string verdictIn(const fs::path& home, const std::string& student,
                      const std::string& problem) {
  const auto results = resultsIn(home);
  for (const auto& one : results.at("students")) {
    if (one.at("id") == student) {
      return one.at("problems").at(problem).at("verdict");
    }
  }
  return "no such student";
}

std::string sandboxIn(const fs::path& home) {
  return resultsIn(home).value("sandbox", "");
}

}  // namespace grader::sandbox
