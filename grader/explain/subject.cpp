#include "grader/explain/subject.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {

const SourceFile* Subject::file(std::string_view name) const {
  const auto found = std::ranges::find(solution.files, name, &SourceFile::name);
  return found != solution.files.end() ? &*found : nullptr;
}

std::string_view Subject::line(std::string_view fileName, std::size_t number) const {
  return lineOf(solution, fileName, number);
}

std::string_view lineOf(const Solution& solution, std::string_view fileName, std::size_t number) {
  const auto source = std::ranges::find(solution.files, fileName, &SourceFile::name);
  const auto all = lines(source != solution.files.end() ? std::string_view(source->bytes) : "");
  return number >= 1 && number <= all.size() ? all[number - 1] : "";
}

Solution asText(Solution solution, const std::vector<std::string>& spareUsed) {
  const auto used = std::ranges::stable_partition(solution.spare, [&](const SourceFile& file) {
    return std::ranges::count(spareUsed, file.name) == 0;
  });
  solution.files.insert(solution.files.end(), used.begin(), used.end());
  solution.spare.erase(used.begin(), used.end());
  for (auto& file : solution.files) {
    file.bytes = withUnixLineEnds(decodeText(file.bytes));
  }
  return solution;
}

}  // namespace grader
