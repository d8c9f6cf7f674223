#include "grader/term/course_file.hpp"

#include <algorithm>
#include <array>

#include "grader/base/system/file.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/base/time/dates.hpp"
#include "grader/base/yaml/yaml.hpp"
#include "grader/exchange/web_address.hpp"
#include "grader/term/late_rule_node.hpp"
#include "grader/term/people/roster.hpp"

namespace grader::term {
namespace {

/// A list of names, or one alone.
std::vector<Written> namesIn(const yaml::Node& node) {
  if (node.isText() && !node.text().empty()) {
    return {{node.text(), node.place()}};
  }
  std::vector<Written> names;
  for (const auto& item : node.items()) {
    names.push_back({item.text(), item.place()});
  }
  return names;
}

Written keyOf(const yaml::Node& member) {
  return {member.key(), member.keyPlace()};
}

const std::vector<yaml::Node>& membersUnder(const yaml::Node& root, std::string_view key) {
  static const std::vector<yaml::Node> none;
  const auto* node = root.find(key);
  return node != nullptr ? node->members() : none;
}

/// Null also if the key is there with nothing after it.
const yaml::Node* filledIn(const yaml::Node& map, std::string_view key) {
  const auto* node = map.find(key);
  return node == nullptr || (node->isText() && node->text().empty()) ? nullptr : node;
}

double amountIn(const yaml::Node& node, double least) {
  constexpr double most = 1e6;
  const auto amount = node.number();
  if (amount > most || (amount < 0.01 && amount != least)) {
    node.fail(Message("expected a number from 0.01 to 1000000, found '{}'", node.text()));
  }
  return amount;
}

/// It names a folder beside the gradebook's files, and a column beside its others.
void checkAssignmentId(const yaml::Node& node, const std::vector<Assignment>& earlier) {
  constexpr auto ours = std::to_array<std::string_view>(
      {"ID", "NAME", "TOTAL", "STUDENTS", "INDEX.HTML", "GRADEBOOK.CSV", "GRADEBOOK.XLSX"});
  constexpr std::size_t longest = 100;
  const auto& id = node.text();
  if (id.empty() || id.size() > longest || id.starts_with('.') || printable(id) != id ||
      id.find_first_of("/\\") != std::string::npos ||
      std::ranges::count(ours, upperCased(id)) > 0) {
    node.fail(Message("'{}' cannot be an assignment's id: use a name such as week1",
                      excerpt(id, longest)));
  }
  if (std::ranges::count(earlier, upperCased(id),
                         [](const Assignment& other) { return upperCased(other.id); }) > 0) {
    node.fail(Message("there are two assignments '{}'", id));
  }
}

class CourseReader {
 public:
  CourseReader(const yaml::Node& root, const std::filesystem::path& path)
      : root_(root), course_{.path = path} {}

  CourseFile read() {
    root_.allowKeys({"title", "roster", "problems", "scale", "scoring", "assignments", "time_zone",
                     "late", "drop_lowest", "extensions", "excused", "times", "pairings"});
    readSettings();
    for (const auto& node : root_.at("assignments").items()) {
      course_.assignments.push_back(assignmentIn(node));
    }
    if (std::ranges::none_of(course_.assignments, [](auto& one) { return one.weight > 0; })) {
      root_.at("assignments").fail(Message("expected at least one assignment with some weight"));
    }
    readDropLowest();
    readExtensions();
    readTimes();
    readExcusals();
    readPairings();
    return std::move(course_);
  }

 private:
  std::filesystem::path pathIn(const yaml::Node& node) const {
    return course_.path.parent_path() / node.text();
  }

  std::filesystem::path existingPathIn(const yaml::Node& node) const {
    if (std::error_code ignored; !exists(pathIn(node), ignored)) {
      node.fail(Message("there is no such file or folder"));
    }
    return pathIn(node);
  }

  void readSettings() {
    if (const auto* title = root_.find("title")) {
      course_.title = title->text();
    }
    if (const auto* scale = root_.find("scale")) {
      course_.scale = amountIn(*scale, 0.01);
    }
    const auto* zone = root_.find("time_zone");
    course_.zone =
        zone != nullptr ? zone->within([&] { return TimeZone(zone->text()); }) : TimeZone::local();
    if (const auto* roster = filledIn(root_, "roster")) {
      course_.roster = loadTermRoster(existingPathIn(*roster));
    }
    if (const auto* problems = filledIn(root_, "problems")) {
      course_.problems = existingPathIn(*problems);
    } else if (const auto beside = course_.path.parent_path() / "problems"; is_directory(beside)) {
      course_.problems = beside;
    }
    readSharedKeys(root_, defaults_);
  }

  /// Those that an assignment takes from the course unless it has its own.
  static void readSharedKeys(const yaml::Node& node, Assignment& assignment) {
    if (const auto* late = filledIn(node, "late")) {
      assignment.late = lateRuleIn(*late);
    }
    if (const auto* scoring = node.find("scoring")) {
      assignment.scoring = scoring->choice<Scoring>("scoring");
    }
  }

  Assignment assignmentIn(const yaml::Node& node) const {
    node.allowKeys({"id", "title", "problems", "submissions", "worksheet", "adjustments", "weight",
                    "due", "late", "scoring", "always_counts"});
    checkAssignmentId(node.at("id"), course_.assignments);
    auto assignment = defaults_;
    assignment.id = node.at("id").text();
    const auto* title = filledIn(node, "title");
    assignment.title = title != nullptr ? title->text() : assignment.id;
    if (const auto* given = filledIn(node, "submissions")) {
      assignment.submissions = {
          isWebAddress(given->text()) ? given->text() : pathIn(*given).string(), given->place()};
      assignment.problems = namesIn(node.at("problems"));
      if (assignment.problems.empty()) {
        node.at("problems").fail(Message("expected the ids of the assignment's problems"));
      }
    }
    if (const auto* worksheet = filledIn(node, "worksheet")) {
      assignment.worksheet = pathIn(*worksheet);
    }
    if (const auto* adjustments = filledIn(node, "adjustments")) {
      assignment.adjustments = pathIn(*adjustments);
    }
    if (const auto* weight = node.find("weight")) {
      assignment.weight = amountIn(*weight, 0);
    }
    if (const auto* alwaysCounts = node.find("always_counts")) {
      assignment.alwaysCounts = alwaysCounts->flag();
    }
    if (const auto* due = filledIn(node, "due")) {
      assignment.due = deadlineIn(*due);
    }
    readSharedKeys(node, assignment);
    return assignment;
  }

  Instant deadlineIn(const yaml::Node& node) const {
    const auto& text = node.text();
    return node.within([&] { return parseDeadline(text, course_.zone); });
  }

  Assignment& assignmentNamed(const Written& name) {
    const auto found = std::ranges::find(course_.assignments, upperCased(name.text),
                                         [](const Assignment& one) { return upperCased(one.id); });
    if (found == course_.assignments.end()) {
      throw InputError(unknownWord("assignment", name.text, course_.assignments, &Assignment::id),
                       name.place);
    }
    return *found;
  }

  void readDropLowest() {
    if (const auto* drop = filledIn(root_, "drop_lowest")) {
      course_.dropLowest = drop->wholeNumber();
      if (course_.dropLowest >= course_.assignments.size()) {
        drop->fail(Message("dropping {} would leave no mark", course_.dropLowest));
      }
    }
  }

  void readExtensions() {
    for (const auto& student : membersUnder(root_, "extensions")) {
      for (const auto& node : student.members()) {
        auto& assignment = assignmentNamed(keyOf(node));
        const auto until = deadlineIn(node);
        if (assignment.due && until < *assignment.due) {
          node.fail(Message("this extension ends before {} is due, at {}", assignment.id,
                            course_.zone.text(*assignment.due)));
        }
        assignment.extensions.push_back({keyOf(student), until});
      }
    }
  }

  void readTimes() {
    for (const auto& student : membersUnder(root_, "times")) {
      for (const auto& node : student.members()) {
        auto& assignment = assignmentNamed(keyOf(node));
        const auto time = deadlineIn(node);
        if (parseClockTime(node.text()).isDateAlone) {
          node.fail(Message("a hand-in needs its time of day too, as in 2027-03-02 08:00"));
        }
        assignment.times.push_back({keyOf(student), time});
      }
    }
  }

  void readExcusals() {
    for (const auto& student : membersUnder(root_, "excused")) {
      for (const auto& name : namesIn(student)) {
        assignmentNamed(name).excused.push_back(keyOf(student));
      }
    }
  }

  void readPairings() {
    for (const auto& works : membersUnder(root_, "pairings")) {
      auto& assignment = assignmentNamed(keyOf(works));
      for (const auto& work : works.members()) {
        // A line that is still to be filled in settles nothing.
        if (work.isText() && work.text() == "nobody") {
          assignment.pairings.push_back({keyOf(work)});
        } else if (auto students = namesIn(work); !students.empty()) {
          assignment.pairings.push_back({keyOf(work), std::move(students)});
        }
      }
    }
  }

  const yaml::Node& root_;
  CourseFile course_;
  Assignment defaults_;
};

}  // namespace

bool Assignment::isOnMoodle() const {
  return isWebAddress(submissions.text);
}

CourseFile parseCourseFile(std::string_view bytes, const std::filesystem::path& path) {
  return CourseReader(yaml::parse(bytes, path).root, path).read();
}

CourseFile loadCourseFile(const std::filesystem::path& path) {
  return parseCourseFile(readFile(path, yaml::maxFileBytes), path);
}

}  // namespace grader::term
