#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "grader/collect/class_record.hpp"
#include "grader/exchange/moodle/web_service.hpp"
#include "grader/run/class_run.hpp"

namespace grader {

struct Pulled {
  enum class State { Fetched, Unchanged, Empty, Failed };

  struct Entry {
    Student student;
    State state = State::Failed;
  };

  std::string title;
  std::vector<Entry> entries;
  std::vector<Diagnostic> warnings;

  std::size_t count(State state) const;
};

/// Makes `folder` the class as Moodle has it now. Wherever this stops, a student in it has either
/// the whole of their work or a doubt. Throws InputError or ConnectionError.
Pulled pullAssignment(const WebService& service, const AssignmentAddress& address,
                      const std::filesystem::path& folder, const Progress& progress);

}  // namespace grader
