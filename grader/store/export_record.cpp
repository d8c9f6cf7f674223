#include "grader/store/export_record.hpp"

#include <fstream>
#include <limits>

#include <nlohmann/json.hpp>

#include "grader/base/system/digest.hpp"
#include "grader/base/system/file.hpp"
#include "grader/store/output_folder.hpp"

namespace grader {

ExportRecord::ExportRecord(const std::filesystem::path& folder)
    : file_(privateFolderOf(folder) / "exported.json") {
  try {
    const auto record = nlohmann::json::parse(std::ifstream(file_));
    record.at("cells").get_to(cells_);
    record.at("files").get_to(digests_);
  } catch (const nlohmann::json::exception&) {
    cells_.clear();
  }
}

bool ExportRecord::mayReplace(const std::filesystem::path& file) const {
  if (std::error_code absent; !is_regular_file(file, absent)) {
    return true;  // There is nothing to keep, or writing will fail.
  }
  const auto bytes = readFile(file, std::numeric_limits<std::uintmax_t>::max());
  return bytes.empty() || digests_.contains(Digest().add(bytes).hex());
}

std::vector<Diagnostic> ExportRecord::write(
    const std::map<std::filesystem::path, std::string>& files) {
  std::vector<Diagnostic> warnings;
  for (const auto& [path, bytes] : files) {
    digests_.insert(Digest().add(bytes).hex());
    if (!bytes.empty() && !mayReplace(path)) {
      const auto kept = freeNameBeside(path);
      std::error_code error;
      rename(path, kept, error);
      throwIfUnwritten(error, kept);
      warnings.push_back(keptWarning(path, kept));
    }
  }
  // First, so that an export that is cut short can be run again.
  try {
    const nlohmann::json record{{"cells", cells_}, {"files", digests_}};
    writeFile(file_, record.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  } catch (const InputError&) {
    warnings.push_back(
        {Message("cannot be written, so the next export will take this one for your own work"),
         {file_}});
  }
  for (const auto& [path, bytes] : files) {
    if (!bytes.empty()) {
      writeFile(path, bytes);
    } else if (mayReplace(path)) {
      std::error_code error;
      remove(path, error);
      throwIfUnwritten(error, path);
    }
  }
  return warnings;
}

}  // namespace grader
