#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace grader::sandbox {

/// The entries of a /proc folder that are process or thread ids, as paths.
std::vector<std::string> numberedEntries(const std::string& folder);

/// Empty if the process has gone.
std::string readProcFile(const std::string& path);

/// The number after `skip` spaces from `from`; 0 if there is none.
std::uint64_t numberAt(const std::string& text, std::size_t from, int skip, int base = 10);

/// A field of /proc/PID/stat, numbered as in proc(5).
std::uint64_t statField(const std::string& stat, int field);

/// `S` for a thread that is asleep, `R` for one that runs, and so on; 0 if it has gone.
char stateOf(const std::string& thread);

}  // namespace grader::sandbox
