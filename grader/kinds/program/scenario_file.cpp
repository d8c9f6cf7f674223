#include "grader/kinds/program/scenario_file.hpp"

#include <algorithm>
#include <filesystem>

#include "grader/base/text/strings.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/kinds/program/exit_code.hpp"

namespace grader {
namespace {

constexpr std::array scenarioKeys{"args",          "files",       "expect_files",
                                  "expect_stderr", "expect_exit", "dialogue"};
constexpr unsigned highestExitCode = 255;

std::string workingName(const std::string& name, const Place& place) {
  const auto path = std::filesystem::path(name).lexically_normal();
  if (path.is_absolute() || !path.has_filename() || path == "." || *path.begin() == "..") {
    throw InputError(Message("expected the name of a file within the working folder"), place);
  }
  return path;
}

std::string readExitCode(const yaml::Node& node) {
  auto word = replaced(replaced(asciiLowerCased(node.text()), "non-", "non"), "non ", "non");
  if (word == anyExit || word == nonzeroExit) {
    return word;
  }
  const auto code = parseNumber<unsigned>(word);
  if (!code || *code > highestExitCode) {
    node.fail(Message("expected an exit code from 0 to 255, 'any' or 'nonzero'"));
  }
  return std::to_string(*code);
}

class ScenarioReader {
 public:
  ScenarioReader(const yaml::Node& node, const Problem& problem)
      : node_(node), problem_(problem), hasReference_(!problem.referenceFile.empty()) {}

  Case read(std::optional<Check> output) {
    readGiven();
    if (const auto* dialogue = node_.find("dialogue")) {
      readDialogue(*dialogue);
    }
    // A dialogue's own expectations leave the rest of the wording free.
    if (!output && hasReference_ && test_.checks.empty()) {
      output = Check{.name = stdoutCheck, .asksReference = true};
    }
    const bool checksExit = readExit();
    if (const auto* files = node_.find("expect_files")) {
      readExpectedFiles(*files);
    }
    if (const auto* err = node_.find("expect_stderr")) {
      test_.checks.push_back(readExpectation(stderrCheck, *err, problem_));
    }
    if (output) {
      test_.checks.push_back(std::move(*output));
    }
    if (test_.checks.size() == 1 && !checksExit) {
      node_.fail(Message(
          "this case checks nothing: say what it expects, or give the problem a reference"));
    }
    test_.scenario = std::make_shared<Scenario>(std::move(scenario_));
    return std::move(test_);
  }

 private:
  void readGiven() {
    if (const auto input = readCaseText(node_, "input", problem_)) {
      if (node_.find("dialogue") != nullptr) {
        input->node->fail(Message("a dialogue's input is what it sends"));
      }
      test_.input = problem_.kind->normalInput(input->text);
    }
    if (const auto* arguments = node_.find("args")) {
      if (arguments->isText() && words(arguments->text()).size() > 1) {
        arguments->fail(
            Message("expected a list, such as [{}]", replaced(arguments->text(), " ", ", ")));
      }
      scenario_.arguments = arguments->texts();
      if (contains(joined(scenario_.arguments), std::string_view("\0", 1))) {
        arguments->fail(Message("an argument cannot hold a zero byte"));
      }
    }
    if (const auto* files = node_.find("files")) {
      for (const auto& file : files->members()) {
        addFile(file);
      }
    }
  }

  void addFile(const yaml::Node& file) {
    const auto name = workingName(file.key(), file.keyPlace());
    for (const auto& other : scenario_.files) {
      if ((name + "/").starts_with(other.name + "/") || other.name.starts_with(name + "/")) {
        throw InputError(Message("there is already a file '{}'", other.name), file.keyPlace());
      }
    }
    scenario_.files.push_back({name, readFileBytes(file, problem_)});
  }

  void readDialogue(const yaml::Node& dialogue) {
    scenario_.isDialogue = true;
    for (const auto& step : dialogue.items()) {
      step.allowKeys({"expect", "send"});
      for (const auto& part : step.members()) {
        if (part.key() == "expect") {
          test_.checks.push_back(readExpectation(
              replyCheckPrefix + std::to_string(scenario_.sends.size()), part, problem_));
        } else {
          scenario_.sends.push_back(
              std::string(withoutLastLineEnds(problem_.kind->tidied(part.data()))));
          test_.input += scenario_.sends.back() + "\n";
        }
      }
    }
    if (dialogue.items().empty()) {
      dialogue.fail(Message("expected at least one 'expect' or 'send'"));
    }
  }

  /// Returns whether the case says something of it.
  bool readExit() {
    const auto* code = node_.find("expect_exit");
    auto& check = test_.checks.emplace_back(exitCheck(code != nullptr        ? readExitCode(*code)
                                                      : scenario_.isDialogue ? zeroOrWaiting
                                                                             : "0"));
    check.asksReference = code == nullptr && hasReference_;
    return code != nullptr && check.expected != anyExit;
  }

  void readExpectedFiles(const yaml::Node& files) {
    if (files.isMap()) {
      for (const auto& file : files.members()) {
        test_.checks.push_back(readExpectation(want(file.key(), file.keyPlace()), file, problem_));
      }
      return;
    }
    if (!hasReference_) {
      files.fail(Message("say what each file is to hold, or give the problem a reference"));
    }
    for (const auto& name : files.texts()) {
      test_.checks.push_back({.name = want(name, files.place()), .asksReference = true});
    }
  }

  /// Returns the name of the file's check.
  std::string want(const std::string& name, const Place& place) {
    return fileCheckPrefix + scenario_.wantedFiles.emplace_back(workingName(name, place));
  }

  const yaml::Node& node_;
  const Problem& problem_;
  bool hasReference_;
  Case test_{.isPlain = false};
  Scenario scenario_;
};

std::string dialogueText(const Case& test, CaseWriter& writer) {
  const auto& sends = test.scenario->sends;
  std::vector<std::string> steps;
  for (std::size_t sent = 0; sent <= sends.size(); ++sent) {
    for (const auto& check : test.checks) {
      if (check.name == replyCheckPrefix + std::to_string(sent)) {
        steps.push_back("{expect: " + writer.expectation(check) + "}");
      }
    }
    if (sent < sends.size()) {
      steps.push_back("{send: " + yaml::quoted(sends[sent]) + "}");
    }
  }
  return "dialogue: [" + joined(steps) + "]";
}

}  // namespace

Case readProgramCase(const yaml::Node& node, const Problem& problem) {
  auto output = readExpectedOutput(node, problem);
  if ((output && output->match != Match::Compared) ||
      std::ranges::any_of(scenarioKeys,
                          [&](const char* key) { return node.find(key) != nullptr; })) {
    return ScenarioReader(node, problem).read(std::move(output));
  }
  const auto input = readCaseText(node, "input", problem);
  return {input ? problem.kind->normalInput(input->text) : "",
          output ? problem.kind->checksFor(std::move(output->expected)) : std::vector<Check>()};
}

std::vector<std::string> writeScenario(const Case& test, CaseWriter& writer) {
  const auto& scenario = *test.scenario;
  std::vector<std::string> arguments;
  std::ranges::transform(scenario.arguments, std::back_inserter(arguments), yaml::quoted);
  std::vector<std::string> members{
      "args: [" + joined(arguments) + "]",
      scenario.isDialogue ? dialogueText(test, writer) : writer.member("input", test.input)};
  std::vector<std::string> given;
  given.reserve(scenario.files.size());
  for (const auto& [name, bytes] : scenario.files) {
    given.push_back(yaml::quoted(name) + ": " + writer.value(bytes));
  }
  if (!given.empty()) {
    members.push_back("files: {" + joined(given) + "}");
  }
  std::vector<std::string> written;
  for (const auto& check : test.checks) {
    if (check.name == exitCodeCheck && check.expected != zeroOrWaiting &&
        check.expected != zeroAfterPause) {
      members.push_back("expect_exit: " + check.expected);
    } else if (check.name == stdoutCheck || check.name == stderrCheck) {
      members.push_back((check.name == stdoutCheck ? "expect: " : "expect_stderr: ") +
                        writer.expectation(check));
    } else if (check.name.starts_with(fileCheckPrefix)) {
      written.push_back(yaml::quoted(check.name.substr(std::string_view(fileCheckPrefix).size())) +
                        ": " + writer.expectation(check));
    }
  }
  if (!written.empty()) {
    members.push_back("expect_files: {" + joined(written) + "}");
  }
  return members;
}

}  // namespace grader
