#pragma once

#include <filesystem>
#include <string>

#include "grader/base/system/file.hpp"
#include "grader/base/system/file_tree.hpp"

namespace grader::serve::hand_in {

/// The class as `grader grade` reads it: `STUDENT/PROBLEM/` and `STUDENT/submission.yaml`. Nothing
/// in it is deleted: what gives way goes to `earlier/` in the private folder. Threads may change
/// different students at once. What fails throws InputError.
class ClassFolder {
 public:
  /// Some of a student's folder, written where the grader does not look. Once it is made, a full
  /// disk can hardly keep it from its place.
  class Draft : public TemporaryFolder {
   public:
    Draft(const ClassFolder& home, const FileTree& files);
  };

  explicit ClassFolder(std::filesystem::path path);

  const std::filesystem::path& path() const { return path_; }

  /// It is hidden, and only the teacher can open it.
  const std::filesystem::path& privateFolder() const { return private_; }

  /// Those that a crash left.
  void removeDrafts() const;

  /// Each file or folder at the top of the draft takes the place of its namesake in one step.
  void putInPlace(const Draft& draft, const std::string& student) const;

  /// `part` is a student, or `STUDENT/PROBLEM`.
  void withdraw(const std::filesystem::path& part) const;

  /// Waits until the disk has `STUDENT/PROBLEM/` and the student's `submission.yaml`.
  void sync(const std::string& student, const std::string& problem) const;

 private:
  void keepAsEarlier(const std::filesystem::path& folder, const std::filesystem::path& part) const;

  std::filesystem::path path_;
  std::filesystem::path private_;
};

constexpr const char* submissionFileName = "submission.yaml";

}  // namespace grader::serve::hand_in
