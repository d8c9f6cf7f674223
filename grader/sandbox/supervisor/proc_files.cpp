#include "grader/sandbox/supervisor/proc_files.hpp"

#include <dirent.h>
#include <fcntl.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "grader/sandbox/descriptor.hpp"

namespace grader::sandbox {

std::vector<std::string> numberedEntries(const std::string& folder) {
  std::vector<std::string> paths;
  const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(folder.c_str()), closedir);
  while (const dirent* entry = listing ? readdir(listing.get()) : nullptr) {
    if (entry->d_name[0] >= '1' && entry->d_name[0] <= '9') {
      paths.push_back(folder + "/" + entry->d_name);
    }
  }
  return paths;
}

std::string readProcFile(const std::string& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 4096> buffer;
  const auto size = file.isOpen() ? read(file.get(), buffer.data(), buffer.size()) : 0;
  return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

std::uint64_t numberAt(const std::string& text, std::size_t from, int skip, int base) {
  for (; skip > 0 && from != std::string::npos; --skip) {
    from = text.find(' ', from + 1);
  }
  return from >= text.size() ? 0 : std::strtoull(&text[from], nullptr, base);
}

// The name, field 2, may hold anything.
std::uint64_t statField(const std::string& stat, int field) {
  return numberAt(stat, stat.rfind(')'), field - 2);
}

char stateOf(const std::string& thread) {
  const auto stat = readProcFile(thread + "/stat");
  return stat.empty() ? '\0' : stat.at(stat.rfind(')') + 2);
}

}  // namespace grader::sandbox
