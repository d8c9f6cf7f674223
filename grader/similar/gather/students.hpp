#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grader/collect/downloads/download.hpp"
#include "grader/collect/read_class.hpp"

namespace grader::similar {

/// Any class that can be graded, or else a folder or an archive with a source file for each
/// student. They are in the order of their ids. Throws InputError if there are none.
Download openStudents(const ClassSource& source, const Matcher& matcher,
                      const std::vector<Language>& languages);

/// Names the students as the roster does. Returns each one's group, which is empty if unknown.
std::vector<std::string> applyGroupsAndNames(const std::optional<ClassList>& roster,
                                             std::vector<UnopenedWork>& handedIn);

}  // namespace grader::similar
