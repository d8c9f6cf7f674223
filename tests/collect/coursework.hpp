#pragma once

#include <string>
#include <vector>

#include "grader/base/text/strings.hpp"
#include "tests/collect/classroom.hpp"

namespace grader::test {

inline const std::string unchanged = ": is the starter file, handed in unchanged";

/// Problems that come with files of the teacher's.
class Coursework : public Classroom {
 protected:
  Coursework() { problemsFolder = scratch / "problems"; }

  void set(const std::string& id, const std::string& keys, const Files& files) {
    scratch.write("problems/" + id + "/problem.yaml", "title: " + id + "\npoints: 1\n" + keys);
    for (const auto& [path, bytes] : files) {
      scratch.write(std::filesystem::path("problems") / id / path, bytes);
    }
    choose({});
  }

  /// The first problem's files, `? ` and a doubt, or `- ` and why it is missing.
  std::string answer(const Files& files, const std::string& adjustments = "") {
    const auto submission = submit(files, adjustments);
    const auto& id = catalog.chosen.front().id;
    return submission.absences.contains(id)
               ? "- " + std::string(trimmed(describe(submission.absences.at(id))))
               : filesByProblem(submission)[id];
  }

  Solution solution(const Files& files) {
    return std::get<Solution>(submit(files).entries.begin()->second);
  }

  std::string spare(const Files& files) {
    std::vector<std::string> names;
    for (const auto& file : solution(files).spare) {
      names.push_back(file.name);
    }
    return joined(names);
  }
};

}  // namespace grader::test
