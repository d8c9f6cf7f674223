#include "grader/exchange/students_edition.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/base/yaml/yaml.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/model/result.hpp"
#include "grader/problems/suite_file.hpp"

namespace grader {
namespace {

namespace fs = std::filesystem;

constexpr auto publicKeys = std::to_array<std::string_view>(
    {"title", "kind", "number", "aliases", "languages", "limits", "rank", "class", "functions",
     "compare", "checker", "prompts", "build", "memory_checks", "rules"});
constexpr std::size_t maxInlineText = 500;

class StudentsCopy {
 public:
  explicit StudentsCopy(const CheckedSuite& suite)
      : suite_(suite), problem_(suite.problem()), teachers_(readTree(problem_.folder)) {
    for (const auto& group : suite_.groups()) {
      if (group.visible) {
        visible_.push_back(group);
      }
    }
  }

  /// With a toolchain, it is the edition for feedback.
  Export make(Toolchain* toolchain) {
    isForFeedback_ = toolchain != nullptr;
    addStatements();
    addFiles("starter/", problem_.starter);
    addFiles("provided/", problem_.provided);
    const auto part = toolchain != nullptr
                          ? problem_.kind->feedbackPart(problem_, visible_, *toolchain)
                          : problem_.kind->publicPart(problem_, visible_);
    for (const auto& warning : part.warnings) {
      warn(warning);
    }
    if (visible_.empty()) {
      if (!isForFeedback_) {
        warn(Message("no group is visible, so students get no more than its statement"));
      } else if (part.warnings.empty()) {
        warn(Message(
            "no group has `visible: true`, so students get no feedback before the results"));
      }
      return std::move(made_);
    }
    addSettings();
    made_.files["problem.yaml"] += part.settings;
    addFiles("", part.files);
    addSuite();
    addTranslations();
    if (problem_.checker) {
      addChecker();
    }
    return std::move(made_);
  }

 private:
  void warn(const Message& what) { made_.warn(Message("{}: {}", problem_.id, what)); }

  void addFiles(const std::string& folder, const std::vector<SourceFile>& files) {
    for (const auto& [name, bytes] : files) {
      made_.files[folder + name] = bytes;
    }
  }

  void addStatements() {
    std::string statements;
    for (const auto& [language, texts] : problem_.texts) {
      statements += texts.statement;
    }
    for (const auto& [name, bytes] : teachers_) {
      const fs::path path = name;
      const bool isStatement =
          !path.has_parent_path() && path.stem().stem() == "statement" && path.extension() == ".md";
      const bool isShown = contains(".png .jpg .jpeg .gif .svg .pdf ", extensionOf(path) + " ") &&
                           path.has_extension() && contains(statements, "](" + name);
      if (isStatement || isShown || name.starts_with("attachments/")) {
        made_.files[name] = bytes;
      }
    }
  }

  double visiblePoints() const {
    double points = 0;
    for (const auto& group : visible_) {
      points += suite_.pointsOf(group);
    }
    return points;
  }

  void addSettings() {
    const auto document = yaml::load(problem_.folder / "problem.yaml");
    auto& text = made_.files["problem.yaml"];
    for (const auto& member : document.root.members()) {
      if (member.key() == "reference" && problem_.builtin != nullptr && !problem_.checker) {
        text += fmt::format("checker: {}\n", flowText(member));
      } else if (std::ranges::count(publicKeys, member.key()) > 0) {
        text += fmt::format("{}: {}\n", member.key(), flowText(member));
      }
    }
    text += fmt::format("points: {}  # for the cases here; the whole problem has {}\n",
                        rounded(visiblePoints()), problem_.points);
  }

  void addSuite() {
    auto groups = visible_;
    for (auto& group : groups) {
      group.weight = visiblePoints() > 0 ? group.weight : 1;  // Some group must have weight.
    }
    std::size_t number = 0;  // An answer has that of its input.
    const auto fileIfLong = [&](const std::string& text,
                                const std::string& extension) -> std::optional<std::string> {
      number += extension == ".ans" ? 0 : 1;
      if (text.size() <= maxInlineText && isUtf8(text)) {
        return std::nullopt;
      }
      auto name = fmt::format("cases/{}{}", number, extension);
      made_.files[name] = text;
      return name;
    };
    made_.files["tests.yaml"] = groupsText(groups, *problem_.kind, CaseWriter(fileIfLong));
  }

  bool isPublicText(const std::string& text) const {
    return text == problem_.title || std::ranges::count(problem_.rules, text, &Rule::reason) > 0 ||
           std::ranges::any_of(visible_, [&](const Group& group) {
             return group.name == text || std::ranges::count(group.cases, text, &Case::name) > 0;
           });
  }

  /// The others are of hints and of hidden groups' names.
  void addTranslations() {
    for (const auto& [language, texts] : problem_.texts) {
      for (const auto& [english, translation] : texts.translations) {
        if (isPublicText(english)) {
          made_.files["translations." + language + ".yaml"] +=
              fmt::format("{}: {}\n", yaml::quoted(english), yaml::quoted(translation));
        }
      }
    }
  }

  /// Of the headers beside a checker, the others may be the reference's.
  void addWithHeaders(const std::string& name) {
    if (!made_.files.emplace(name, teachers_.at(name)).second) {
      return;
    }
    const auto folder = fs::path(name).parent_path();
    for (const auto line : lines(teachers_.at(name))) {
      const auto open = line.find_first_of("\"<");
      if (trimmed(line).starts_with('#') && contains(line, "include") &&
          open != std::string_view::npos) {
        const auto rest = line.substr(open + 1);
        const auto header = folder / rest.substr(0, rest.find_first_of("\">"));
        if (header.parent_path() == folder && teachers_.contains(header)) {
          addWithHeaders(header);
        }
      }
    }
  }

  void addChecker() {
    const auto normal = [](const std::string& path) {
      return (fs::path(path) / "").lexically_normal().parent_path().string();
    };
    const auto checker = normal(problem_.checker.value().file);
    if (teachers_.contains(checker)) {
      addWithHeaders(checker);
    } else {
      addUnder(made_.files, checker, within(teachers_, checker));
    }
    for (const auto& secret :
         {normal(problem_.referenceFile), normal(problem_.generatorFile), normal("solutions")}) {
      if (made_.files.contains(secret) || !within(made_.files, secret).empty()) {
        throw InputError(Message("students need the checker, but it would give away '{}'", secret),
                         {problem_.folder / checker});
      }
    }
    if (!isForFeedback_) {
      warn(Message("students need the checker, {}, and can read it", checker));
    }
  }

  const CheckedSuite& suite_;
  const Problem& problem_;
  FileTree teachers_;
  std::vector<Group> visible_;
  bool isForFeedback_ = false;
  Export made_;
};

Export editionOf(Course& course, Toolchain* forFeedback) {
  Export all{languagesFileOf(course)};
  for (const auto& suite : soundSuites(course)) {
    auto one = StudentsCopy(*suite).make(forFeedback);
    addUnder(all.files, suite->problem().id, one.files);
    std::ranges::move(one.warnings, std::back_inserter(all.warnings));
  }
  return all;
}

}  // namespace

Export studentsEdition(Course& course) {
  return editionOf(course, nullptr);
}

Export feedbackEdition(Course& course) {
  return editionOf(course, &course.toolchain());
}

}  // namespace grader
