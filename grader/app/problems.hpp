#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "grader/run/course.hpp"

namespace grader {

std::vector<Problem> listProblems(const CourseSettings& settings);

struct AnswerRequest {
  std::string problem;
  std::string input;
  CourseSettings course;
};

/// What the reference says.
std::string answerInput(AnswerRequest request);

struct AddProblemRequest {
  std::string id;  ///< For a package, empty means its own name.
  std::string kind;
  std::string package;
  CourseSettings course;  ///< Its `folder` gets the problem.
};

struct AddedProblem {
  std::filesystem::path folder;
  std::vector<std::string> files;
  std::vector<Message> notes;   ///< What was not carried over as it was.
  bool hidesInstalled = false;  ///< It made `./problems`, which is now used in their place.
};

/// From the kind's `template/`: a small problem that works as it is.
AddedProblem startProblem(const AddProblemRequest& request);

/// From an ICPC or Kattis package.
AddedProblem importProblem(const AddProblemRequest& request);

}  // namespace grader
