#include "grader/exchange/icpc/draft.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/base/yaml/yaml.hpp"
#include "grader/exchange/icpc/data.hpp"
#include "grader/exchange/icpc/judging.hpp"
#include "grader/exchange/icpc/statement.hpp"
#include "grader/languages/table.hpp"
#include "grader/model/result.hpp"

namespace grader::icpc {
namespace {

namespace fs = std::filesystem;

constexpr double passFailPoints = 10;
constexpr Bytes usualJudgeMemory = mebibytes(2048);
constexpr Bytes maxCaseFile = mebibytes(64);

bool isAmong(std::string_view word, std::string_view known) {
  return std::ranges::count(words(known), word) > 0;
}

Duration inSeconds(double seconds) {
  return Duration(std::llround(std::min(seconds, 1e9) * 1000));
}

class Drafter {
 public:
  explicit Drafter(const Package& package) : package_(package), metadata_(package.metadata()) {}

  Draft run() {
    checkMetadata();
    requirePlainProblem(package_);
    const auto groups = scoredGroups(package_);
    addCases(groups);
    addSettings(groups);
    addLimits();
    draft_.files.merge(statementsOf(package_, draft_.notes));
    addUnder(draft_.files, "attachments", within(package_.files(), "attachments"));
    addValidators();
    addSolutions();
    nameTheRest();
    return std::move(draft_);
  }

 private:
  void note(const std::string& part, const Message& remark) {
    draft_.notes.push_back(Message("{}: {}", part, remark));
  }

  void checkMetadata() {
    const auto* version = metadata_.find("problem_format_version");
    if (!package_.isLegacy() && !version->text().starts_with("2025-09") &&
        !version->text().starts_with("2023-07")) {
      version->fail(Message("only the legacy and 2025-09 formats can be imported"));
    }
    for (const auto& member : metadata_.members()) {
      if (!isAmong(member.key(),
                   "problem_format_version type name author credits source source_url license "
                   "rights_owner embargo_until limits validation validator_flags grading languages "
                   "constants uuid version allow_file_writing")) {
        note("problem.yaml", Message("'{}' is left out", member.key()));
      }
    }
    for (const auto& link : package_.brokenLinks()) {
      if (link.starts_with("data") || link.starts_with("output_validator")) {
        package_.refuse(Message("{} is a link to nothing within the package", link));
      }
      note(link, Message("left out; it is a link to nothing within the package"));
    }
  }

  void addCases(const std::vector<CaseGroup>& groups) {
    for (const auto& test : judgedCases(package_)) {
      for (const auto& path : {test + ".in", test + ".ans"}) {
        const auto file = package_.files().find(path);
        if (file == package_.files().end()) {
          package_.refuse(Message("{} is missing", path));
        }
        if (file->second.size() > maxCaseFile.count) {
          package_.refuse(Message("{} has more than {}", path, toText(maxCaseFile)));
        }
        draft_.files.insert(*file);
      }
    }
    auto& text = draft_.files["tests.yaml"] = "groups:\n";
    const auto add = [&](const CaseGroup& group, bool visible) {
      text += fmt::format("  - name: {}\n    visible: {}\n    weight: {}\n    cases:\n",
                          yaml::scalarText(group.name), visible, group.weight);
      for (const auto& test : group.cases) {
        text += fmt::format("      - {{input_file: {}, expect_file: {}}}\n",
                            yaml::scalarText(test + ".in"), yaml::scalarText(test + ".ans"));
      }
    };
    if (const auto samples = casesUnder(package_, "data/sample"); !samples.empty()) {
      add({"sample", 0, samples}, true);
    }
    for (const auto& group : groups) {
      add(group, false);
    }
  }

  void addSettings(const std::vector<CaseGroup>& groups) {
    for (const auto& member : metadata_.members()) {
      if (isAmong(member.key(),
                  "author credits source source_url license rights_owner embargo_until")) {
        draft_.settings += fmt::format("# {}: {}\n", member.key(), flowText(member));
      }
    }
    double total = 0;
    for (const auto& group : groups) {
      total += group.weight;
    }
    draft_.settings += fmt::format(
        "title: {}\nkind: program\npoints: {}\n{}{}", yaml::scalarText(titleOf(package_)),
        package_.hasType("scoring") ? rounded(total) : passFailPoints, languagesLine(),
        judgingOf(package_, draft_.files, draft_.notes));
  }

  std::string languagesLine() {
    const auto ours = builtinLanguages();
    const auto codes = argumentsIn(metadata_.find("languages"));
    if (codes.empty() || codes.front() == "all") {
      return "";
    }
    std::vector<std::string> names;
    for (const auto& code : codes) {
      if (const auto known = std::ranges::find(ours, code, &Language::icpcCode);
          known != ours.end()) {
        names.push_back(known->name);
      } else {
        note("problem.yaml", Message("the language '{}' is left out", code));
      }
    }
    if (names.empty()) {
      package_.refuse(Message("it allows none of the languages that are built in"));
    }
    return fmt::format("languages: [{}]\n", joined(names));
  }

  /// DOMjudge keeps it beside the legacy format, which has no key for it.
  std::optional<double> domjudgeTimeLimit() const {
    const auto& files = package_.files();
    if (files.contains(".timelimit")) {
      return parseNumber<double>(trimmed(files.at(".timelimit")));
    }
    if (files.contains("domjudge-problem.ini")) {
      for (const auto line : lines(files.at("domjudge-problem.ini"))) {
        if (trimmed(line).starts_with("timelimit")) {
          const auto value = line.substr(line.find('=') + 1);
          return parseNumber<double>(trimmed(replaced(replaced(value, "'", ""), "\"", "")));
        }
      }
    }
    return std::nullopt;
  }

  void addLimits() {
    auto& limits = draft_.limits;
    limits.memory = usualJudgeMemory;
    auto seconds = domjudgeTimeLimit();
    double margin = package_.isLegacy() ? 5 : 2;
    const auto* stated = metadata_.find("limits");
    for (const auto& limit : stated != nullptr ? stated->members() : std::vector<yaml::Node>()) {
      const auto& key = limit.key();
      if (key == "memory" || key == "output") {
        (key == "memory" ? limits.memory : limits.output) = mebibytes(limit.wholeNumber());
      } else if (key == "time_limit") {
        seconds = limit.number();
      } else if (key == "time_resolution") {
        limits.time = inSeconds(limit.number());
      } else if (key == "time_multiplier") {
        margin = limit.number();
      } else if (key == "time_multipliers") {
        const auto* factor = limit.find("ac_to_time_limit");
        margin = factor != nullptr ? factor->number() : margin;
      } else {
        note("problem.yaml", Message("the limit '{}' is left out", key));
      }
    }
    if (seconds) {
      limits.time = inSeconds(*seconds);
    } else {
      draft_.timeMargin = margin;
    }
  }

  PackageProgram program(const std::string& origin, const std::string& folder) const {
    PackageProgram made{origin, folder / fs::path(origin).filename()};
    addUnder(made.files, folder, package_.program(origin));
    return made;
  }

  void addValidators() {
    const bool takesArguments =
        std::ranges::any_of(judgedCases(package_), [&](const std::string& test) {
          const auto* node =
              inherited(package_, test, {"input_validator_args", "input_validator_flags"});
          return node != nullptr &&
                 !((node->isText() || node->isList()) && argumentsIn(node).empty());
        });
    for (const fs::path folder : {"input_validators", "input_format_validators"}) {
      for (const auto& name : namesIn(package_.files(), folder)) {
        const std::string origin = folder / name;
        if (takesArguments || hasOwnScripts(package_, origin)) {
          note(origin, Message("left out; it needs arguments or a script of its own"));
        } else {
          draft_.validators.push_back(program(origin, "validator"));
        }
      }
    }
  }

  void addSolutions() {
    for (const auto& category : namesIn(package_.files(), "submissions")) {
      const auto folder = fs::path("submissions") / category;
      const bool isWrong = isAmong(category,
                                   "wrong_answer time_limit_exceeded run_time_error rejected "
                                   "brute_force partially_accepted");
      if (category != "accepted" && !isWrong) {
        note(folder, Message("left out"));
        continue;
      }
      auto& programs = isWrong ? draft_.wrong : draft_.accepted;
      for (const auto& name : namesIn(package_.files(), folder)) {
        auto one = program(folder / name, isWrong ? "solutions/wrong" : "solutions/accepted");
        if (std::ranges::count(programs, one.path, &PackageProgram::path) > 0) {
          const auto path = fmt::format("solutions/wrong/{}-{}", category, name);
          one = program(folder / name, path);
          one.path = path;
        }
        programs.push_back(std::move(one));
      }
    }
  }

  void nameTheRest() {
    for (const auto& name : namesIn(package_.files(), "")) {
      if (!isAmong(name,
                   "problem.yaml data statement problem_statement attachments submissions "
                   "input_validators input_format_validators output_validator output_validators "
                   ".timelimit domjudge-problem.ini")) {
        note(name, Message("left out"));
      }
    }
    std::set<std::string> others;
    for (const auto& file : package_.files()) {
      const fs::path path = file.first;
      if (*path.begin() != "data" || draft_.files.contains(path) ||
          isAmong(path.filename().native(), "testdata.yaml test_group.yaml")) {
        continue;
      }
      const auto top = std::next(path.begin())->string();
      others.insert(isAmong(top, "sample secret") ? "data/**/*" + path.extension().string()
                                                  : "data/" + top);
    }
    for (const auto& other : others) {
      note(other, Message("left out"));
    }
  }

  const Package& package_;
  const yaml::Node& metadata_;
  Draft draft_;
};

}  // namespace

std::string Draft::problemText(const std::string& validator) const {
  const auto time = limits.time.count() % 1000 == 0 ? fmt::format("{}s", limits.time.count() / 1000)
                                                    : fmt::format("{}ms", limits.time.count());
  return fmt::format("{}limits: {{time: {}, memory: {}MiB, output: {}MiB}}\n{}", settings, time,
                     limits.memory.count >> 20U, limits.output.count >> 20U,
                     validator.empty() ? "" : "validator: " + yaml::scalarText(validator) + "\n");
}

Draft draftOf(const Package& package) {
  return Drafter(package).run();
}

}  // namespace grader::icpc
