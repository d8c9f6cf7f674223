#include "tests/languages/java/classroom.hpp"

#include "grader/base/text/strings.hpp"

namespace grader::test {

void Classroom::setProblem(const std::string& settings, const std::string& cases) const {
  home.write("problems/sums/problem.yaml",
             "title: Sums\nkind: function\npoints: 12\nclass: Sums\n" + settings);
  auto groups = nlohmann::json::array();
  for (const auto line : lines(trimmed(cases))) {
    const auto equals = line.find(" = ");
    const nlohmann::json test{{"input", line.substr(0, equals)},
                              {"expect", line.substr(equals + 3)}};
    groups.push_back({{"name", "case " + std::to_string(groups.size())},
                      {"cases", nlohmann::json::array({test})}});
  }
  home.write("problems/sums/tests.yaml", "groups: " + groups.dump());
}

void Classroom::setSums(const std::string& settings) const {
  setProblem("functions: ['int twice(int n)', 'int sum(int[] numbers)']\n" + settings, R"(
twice(1) = 2
twice(2) = 4
twice(3) = 6
twice(4) = 8
sum([3,1,2]) = 6
sum([-5]) = -5)");
}

void Classroom::handIn(const std::string& student, const std::string& source,
                       const std::string& file) const {
  home.write("class/" + student + "/" + file, source);
}

void Classroom::handInMembers(const std::string& student, const std::string& members) const {
  handIn(student, "import java.util.*;\npublic class Sums {\n" + members + "\n}\n");
}

void Classroom::grade() {
  const auto graded = runGrader({"grade", "class", "--jobs", "1"}, home);
  EXPECT_EQ(graded.code, 0) << graded;
  results = nlohmann::json::parse(home.read("reports/results.json"));
}

const nlohmann::json& Classroom::gradeOf(const std::string& student) const {
  for (const auto& one : results.at("students")) {
    if (one.at("id") == student) {
      return one.at("problems").at("sums");
    }
  }
  throw std::runtime_error("no student " + student);
}

std::string Classroom::marksOf(const std::string& student) const {
  std::string marks;
  for (const auto& group : gradeOf(student).value("groups", nlohmann::json::array())) {
    marks += group.at("passed") == 1 ? '+' : '-';
  }
  return marks + " " + gradeOf(student).at("verdict").get<std::string>();
}

std::string Classroom::feedbackOf(const std::string& student) const {
  auto feedback = gradeOf(student);
  feedback.erase("sources");
  return feedback.dump();
}

void Classroom::expectAllAccepted() const {
  EXPECT_EQ(results.at("students").size(),
            std::distance(std::filesystem::directory_iterator(home / "class"), {}));
  for (const auto& student : results.at("students")) {
    EXPECT_EQ(gradeOf(student.at("id")).at("verdict"), "accepted")
        << student.at("id") << feedbackOf(student.at("id"));
  }
}

}  // namespace grader::test
