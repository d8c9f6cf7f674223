#include "tests/support/scratch.hpp"

#include "grader/base/system/file.hpp"

namespace grader::test {

namespace fs = std::filesystem;

fs::path inRepository(const fs::path& relative) {
  return GRADER_SOURCE_DIR / relative;
}

std::string Scratch::write(const std::string& name, std::string_view bytes) const {
  writeFile(path() / name, bytes);
  return path() / name;
}

std::string Scratch::copy(const fs::path& from, const std::string& name) const {
  fs::create_directories((path() / name).parent_path());
  fs::copy(from, path() / name, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
  return path() / name;
}

std::string Scratch::read(const std::string& name) const {
  return readFile(path() / name, 1U << 30U);
}

}  // namespace grader::test
