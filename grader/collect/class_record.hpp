#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "grader/collect/downloads/hand_in.hpp"

// What `grader serve` and `grader moodle pull` know of a class that they write. It lies in a hidden
// folder beside the students' own, a small file for each student. It is read only from the top of
// the folder that the teacher names, and never from an archive, so no student can supply it.
// These throw InputError.
namespace grader {

struct RecordedStudent {
  /// The id is the name of their folder. With no such folder, they handed in nothing.
  Student student;
  /// Why some of their work may not be there. What is not found is then not graded.
  std::vector<Message> doubts;
  std::vector<Message> warnings;  ///< For the teacher.
};

/// Whoever writes the class may keep files of their own in it, outside `students/`.
std::filesystem::path classRecordFolder(const std::filesystem::path& classFolder);

/// Adds or replaces one student, who is on the disk when this returns. Threads may record different
/// students at once.
void recordStudent(const std::filesystem::path& classFolder, const RecordedStudent& recorded);

void forgetStudent(const std::filesystem::path& classFolder, const std::string& id);

/// Empty if there is no record.
std::vector<RecordedStudent> readClassRecord(const std::filesystem::path& classFolder);

}  // namespace grader
