// Lists the tests, or runs one, wherever the teacher's `main` says RUN_ALL_TESTS(). What that
// `main` has set up before, such as environments, listeners and a filter, holds.

#include <unistd.h>

#include <algorithm>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "probe.h"

// The linker sends calls of `UnitTest::Run` to the first.
int runWanted(testing::UnitTest* tests) __asm__("__wrap__ZN7testing8UnitTest3RunEv");
int runAll(testing::UnitTest* tests) __asm__("__real__ZN7testing8UnitTest3RunEv");

namespace {

bool dropPrefix(std::string& line, const std::string& prefix) {
  const bool isThere = line.compare(0, prefix.size(), prefix) == 0;
  line.erase(0, isThere ? prefix.size() : 0);
  return isThere;
}

void sendFailure(const testing::TestPartResult& failure) {
  std::string message = failure.summary();
  message.erase(message.find_last_not_of('\n') + 1);
  const std::string described = "C++ exception with description \"";
  if (failure.file_name() == nullptr && dropPrefix(message, described)) {
    graderSendThrown(message.substr(0, message.rfind("\" thrown in ")).c_str());
  } else if (failure.file_name() == nullptr && dropPrefix(message, "Unknown C++ exception")) {
    graderSendThrown("");
  } else {
    GraderFrames frames;
    graderTakeFrames(&frames);
    graderBegin("failed");
    graderAddText(message.c_str());
    graderAddFrames(&frames);
    graderSend();
  }
}

std::string nameOf(const testing::TestInfo& test) {
  return std::string(test.test_suite_name()) + "." + test.name();
}

/// Those that pass the filter, and are not disabled.
std::vector<const testing::TestInfo*> chosenOf(const testing::UnitTest& tests) {
  std::vector<const testing::TestInfo*> chosen;
  for (int i = 0; i < tests.total_test_suite_count(); ++i) {
    const auto& suite = *tests.GetTestSuite(i);
    // GoogleTest's own complaints about suites with no instances.
    if (suite.name() == std::string("GoogleTestVerification")) {
      continue;
    }
    for (int j = 0; j < suite.total_test_count(); ++j) {
      if (suite.GetTestInfo(j)->should_run()) {
        chosen.push_back(suite.GetTestInfo(j));
      }
    }
  }
  return chosen;
}

class Lister : public testing::EmptyTestEventListener {
  void OnTestProgramStart(const testing::UnitTest& tests) override {
    for (const auto* test : chosenOf(tests)) {
      std::string file = test->file();
      dropPrefix(file, "tests/");
      graderBegin("test");
      graderAddText(nameOf(*test).c_str());
      graderAddText(file.c_str());
      graderAddNumber(test->line());
      graderSend();
    }
    graderBegin("unknown");
    graderSend();
    _exit(0);
  }
};

class Reporter : public testing::EmptyTestEventListener {
  void OnTestPartResult(const testing::TestPartResult& result) override {
    if (result.failed()) {
      sendFailure(result);
      _exit(0);
    }
  }

  void OnTestEnd(const testing::TestInfo& test) override { hasEnded_ |= test.should_run(); }

  void OnTestProgramEnd(const testing::UnitTest& tests) override {
    if (chosenOf(tests).empty()) {
      graderBegin("unknown");
    } else {
      const bool passed = hasEnded_ && tests.Passed() && tests.skipped_test_count() == 0;
      graderBegin(passed ? "passed" : "skipped");
    }
    graderSend();
  }

  bool hasEnded_ = false;
};

}  // namespace

int runWanted(testing::UnitTest* tests) {
  std::string wanted = graderWantedTrial();
  if (!wanted.empty()) {
    // These two mean something in a filter.
    std::replace_if(wanted.begin(), wanted.end(), [](char c) { return c == ':' || c == '-'; }, '?');
    testing::GTEST_FLAG(filter) = wanted;
    tests->listeners().Append(new Reporter);
  } else {
    // A death test that starts the program anew lands here too, and tells its listeners nothing.
    tests->listeners().Append(new Lister);
  }
  return runAll(tests);
}

__attribute__((weak)) int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  return runWanted(testing::UnitTest::GetInstance());
}
