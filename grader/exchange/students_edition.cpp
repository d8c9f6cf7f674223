#include "grader/exchange/students_edition.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/base/yaml/yaml.hpp"
#include "grader/model/result.hpp"

namespace grader {
namespace {

namespace fs = std::filesystem;

constexpr auto publicKeys =
    std::to_array<std::string_view>({"title", "kind", "number", "aliases", "languages", "limits",
                                     "rank", "class", "functions", "compare", "checker"});
constexpr std::size_t maxInlineText = 500;

class StudentsCopy {
 public:
  explicit StudentsCopy(const CheckedSuite& suite)
      : suite_(suite), problem_(suite.problem()), teachers_(readTree(problem_.folder)) {
    for (const auto& group : suite_.groups()) {
      if (group.visible) {
        visible_.push_back(&group);
      }
    }
  }

  Export make() {
    addStatements();
    if (visible_.empty()) {
      warn("no group is visible, so students get no more than its statement");
      return std::move(made_);
    }
    addSettings();
    addSuite();
    addTranslations();
    if (problem_.checker) {
      addChecker();
    }
    return std::move(made_);
  }

 private:
  void warn(std::string_view text) { made_.warn("{}: {}", problem_.id, text); }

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
    for (const auto* group : visible_) {
      points += suite_.pointsOf(*group);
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

  /// Long texts, and those that are not UTF-8, go in files.
  std::string field(std::string_view key, const std::string& text, const std::string& file) {
    if (text.size() <= maxInlineText && isUtf8(text)) {
      return fmt::format("{}: {}", key, yaml::quoted(text));
    }
    made_.files[file] = withLastLineEnd(text);
    return fmt::format("{}_file: {}", key, file);
  }

  void addSuite() {
    std::string text = "groups:\n";
    std::size_t number = 0;
    for (const auto* group : visible_) {
      // Some group must have weight, even if none has points.
      text += fmt::format("  - name: {}\n    visible: true\n    weight: {}\n    cases:\n",
                          yaml::quoted(group->name), visiblePoints() > 0 ? group->weight : 1);
      for (const auto& test : group->cases) {
        const auto file = fmt::format("cases/{}", ++number);
        text += fmt::format("      - {{{}, {}}}\n", field("input", test.input, file + ".in"),
                            field("expect", test.expected(), file + ".ans"));
      }
    }
    made_.files["tests.yaml"] = text;
  }

  /// The others are of hints and of hidden groups' names.
  void addTranslations() {
    for (const auto& [language, texts] : problem_.texts) {
      for (const auto& [english, translation] : texts.translations) {
        if (english == problem_.title || std::ranges::count(visible_, english, &Group::name) > 0) {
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
    warn(fmt::format("students need the checker, {}, and can read it", checker));
  }

  const CheckedSuite& suite_;
  const Problem& problem_;
  FileTree teachers_;
  std::vector<const Group*> visible_;
  Export made_;
};

}  // namespace

Export studentsEdition(Course& course) {
  Export all{languagesFileOf(course)};
  for (const auto& suite : soundSuites(course)) {
    auto one = StudentsCopy(*suite).make();
    addUnder(all.files, suite->problem().id, one.files);
    std::ranges::move(one.warnings, std::back_inserter(all.warnings));
  }
  return all;
}

}  // namespace grader
