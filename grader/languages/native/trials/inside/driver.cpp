// The harness for snippets and GoogleTest: `driver snippets|tests PROGRAMS REASON COMMAND...`.
// It speaks trials/protocol.md, and holds no code of the student's: each trial is a new process of
// one of the programs, which speak probe.h. COMMAND ends in the name of the first of them. REASON
// is a STRING that says why a trial is in none.

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <iostream>
#include <optional>
#include <span>
#include <thread>

#include "grader/base/text/strings.hpp"
#include "grader/languages/native/trials/driver_files.hpp"
#include "grader/languages/native/trials/hex.hpp"
#include "grader/languages/native/trials/inside/child.hpp"
#include "grader/languages/native/trials/inside/records.hpp"

namespace grader::native {
namespace {

namespace fs = std::filesystem;

constexpr int channel = 3;

/// Differs once anything in the working folder does.
std::string folderState() {
  std::string state;
  std::error_code unreadable;
  for (fs::recursive_directory_iterator entry(".", unreadable); entry != end(entry);
       entry.increment(unreadable)) {
    struct stat status{};
    lstat(entry->path().c_str(), &status);
    state += entry->path().native() + " " + std::to_string(status.st_ctim.tv_sec) + " " +
             std::to_string(status.st_ctim.tv_nsec) + "\n";
  }
  return state;
}

void startTimer(int which, long millis) {
  const itimerval once{{0, 0}, {millis / 1000, millis % 1000 * 1000}};
  setitimer(which, &once, nullptr);
}

/// Endless recursion then crashes on a line that can be shown, before the box runs out of memory.
void halveStack() {
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur /= 2;
  setrlimit(RLIMIT_STACK, &stack);
}

/// What one run of a program said.
struct Said {
  std::vector<std::string> tests;  ///< The words after `test`.
  std::string record;
  int marks = 0;
};

struct ListedTrial {
  std::string name;
  std::string file;
  std::string line;
  std::size_t program = 0;

  /// For when two programs have a test of this name.
  std::string longName() const { return name + " (" + file + ")"; }
};

class Driver {
 public:
  explicit Driver(std::span<char*> arguments)
      : hasSnippets_(std::string_view(arguments[0]) == "snippets"),
        programs_(std::stoul(arguments[1])),
        unknown_(std::string("absent ") + arguments[2]),
        command_(arguments.begin() + 3, arguments.end()) {}

  void serve() {
    std::cin >> token_ >> cpuMillis_ >> wallMillis_;
    std::vector<std::string> asked;
    for (std::string word; std::cin >> word;) {
      asked.push_back(word);
    }
    send("ready");
    if (asked.size() == 1) {
      sendList();
      return;
    }
    const auto untouched = folderState();
    if (!untouched.empty()) {  // Until the clock that stamps files has moved on.
      std::this_thread::sleep_for(std::chrono::milliseconds(11));
    }
    if (programs_ != 1) {
      list();
    }
    for (std::size_t i = 1; i < asked.size(); i += 2) {
      const auto record = recordOf(fromWord(asked[i]));
      send(record);
      // What ran out of time may have left a process behind.
      if (record == "slow" || record == "idle" || folderState() != untouched) {
        send("restart");
        return;
      }
    }
  }

 private:
  void send(const std::string& record) const {
    dprintf(channel, "%s %s\n", token_.c_str(), record.c_str());
  }

  static std::string pathOf(std::size_t program) {
    return inBox(firstProgram + programSuffix(program));
  }

  /// An empty name asks for the list.
  Said ask(std::size_t program, const std::string& name) const {
    auto command = name.empty() ? std::vector{pathOf(0)} : command_;
    command.back() += programSuffix(program);
    const auto reply = runChild(command, token_ + " " + name, channel, [&] {
      if (!hasSnippets_ || name.empty()) {
        if (const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC); nowhere >= 0) {
          dup2(nowhere, STDOUT_FILENO);
        }
      }
      halveStack();
      startTimer(ITIMER_PROF, cpuMillis_);
      startTimer(ITIMER_REAL, wallMillis_);
    });
    Said said;
    for (const auto line : lines(reply.text)) {
      // A death test that starts the program anew has no token, and can still lack something.
      if (!line.starts_with(token_ + " ") && !line.starts_with(" absent ")) {
        continue;
      }
      const auto record = line.substr(line.find(' ') + 1);
      if (record == "marked") {
        ++said.marks;
      } else if (record.starts_with("test ")) {
        said.tests.emplace_back(record.substr(record.find(' ') + 1));
      } else if (said.record.empty()) {
        said.record = record;
      }
    }
    said.record =
        said.record.empty() ? endingOf(reply.status) : completed(said.record, pathOf(program));
    return said;
  }

  void list() {
    for (std::size_t program = 0; program < programs_; ++program) {
      const auto said = ask(program, "");
      for (const auto& test : said.tests) {
        const auto parts = words(test);
        listed_.push_back(
            {fromWord(parts.at(0)), fromWord(parts.at(1)), std::string(parts.at(2)), program});
      }
      if (said.record != "unknown") {
        unlistable_ = said.record;
      }
    }
  }

  void sendList() {
    list();
    for (const auto& trial : listed_) {
      const bool isUnique = std::ranges::count(listed_, trial.name, &ListedTrial::name) == 1;
      send(joined({"test", asWord(isUnique ? trial.name : trial.longName()), asWord(trial.file),
                   trial.line},
                  " "));
    }
    if (unlistable_) {
      const auto parts = words(*unlistable_);
      const auto cause = joined({parts.begin(), parts.begin() + (parts.size() > 1 ? 2 : 1)}, " ");
      send("broken " + asWord("the program ended before RUN_ALL_TESTS(): " + cause) + " x 0");
    }
  }

  std::string recordOf(const std::string& name) const {
    ListedTrial trial{.name = name};
    if (programs_ != 1) {
      const auto found = std::ranges::find_if(listed_, [&](const ListedTrial& each) {
        return each.name == name || each.longName() == name;
      });
      if (found == listed_.end()) {
        return unlistable_.value_or(unknown_);
      }
      trial = *found;
    }
    const auto said = ask(trial.program, trial.name);
    if (said.marks == 1) {
      dprintf(STDOUT_FILENO, "%s", token_.c_str());
    }
    return said.record == "unknown" ? unknown_ : said.record;
  }

  bool hasSnippets_;
  std::size_t programs_;
  std::string unknown_;
  std::vector<std::string> command_;

  std::string token_;
  long cpuMillis_ = 0;
  long wallMillis_ = 0;
  std::vector<ListedTrial> listed_;
  std::optional<std::string> unlistable_;  ///< How a program ended that gave no list.
};

}  // namespace
}  // namespace grader::native

int main(int argc, char** argv) {
  try {
    grader::native::Driver(std::span(argv, argc).subspan(1)).serve();
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
