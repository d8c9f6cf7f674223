#include "grader/languages/native/plan.hpp"

#include <algorithm>

#include "grader/base/system/digest.hpp"
#include "grader/base/text/strings.hpp"

namespace grader::native {

bool isSharedLibrary(std::string_view name) {
  return name.substr(0, name.find_last_not_of(".0123456789") + 1).ends_with(".so");
}

SourceFile* Plan::find(std::string_view name) {
  const auto found = std::ranges::find(files, name, &SourceFile::name);
  return found != files.end() ? &*found : nullptr;
}

const SourceFile* Plan::find(std::string_view name) const {
  const auto found = std::ranges::find(files, name, &SourceFile::name);
  return found != files.end() ? &*found : nullptr;
}

void Plan::put(SourceFile file) {
  if (auto* old = find(file.name)) {
    *old = std::move(file);
  } else {
    files.push_back(std::move(file));
  }
}

std::string_view Plan::lineAt(const Place& place) const {
  const auto* file = find(place.file);
  if (file == nullptr || isOurs(file->name)) {
    return {};
  }
  const auto all = lines(file->bytes);
  return place.line >= 1 && place.line <= all.size() ? all[place.line - 1] : std::string_view();
}

std::size_t Plan::offsetAt(const Place& place) const {
  constexpr std::size_t tabStop = 8;
  const auto line = lineAt(place);
  std::size_t offset = 0;
  for (std::size_t width = 0; offset < line.size(); ++offset) {
    if ((line[offset] & 0xC0) == 0x80) {  // The rest of a character in UTF-8.
      continue;
    }
    if (width + 1 >= place.column) {
      break;
    }
    width += line[offset] == '\t' ? tabStop - width % tabStop : 1;
  }
  return offset;
}

void Plan::replaceLine(const Place& place, const std::string& text) {
  if (const auto line = lineAt(place); !line.empty()) {
    auto& bytes = find(place.file)->bytes;
    bytes.replace(line.data() - bytes.data(), line.size(), text);
  }
}

std::string keyOfRun(const std::vector<std::string>& command,
                     const std::vector<SourceFile>& files) {
  Digest digest;
  for (const auto& word : command) {
    digest.add(word);
  }
  for (const auto& file : files) {
    digest.add(file.name).add(file.bytes);
  }
  return "native " + digest.hex();
}

}  // namespace grader::native
