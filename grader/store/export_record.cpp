#include "grader/store/export_record.hpp"

#include <fstream>
#include <limits>

#include <nlohmann/json.hpp>

#include "grader/base/system/digest.hpp"
#include "grader/base/system/file.hpp"

namespace grader {

ExportRecord::ExportRecord(const std::filesystem::path& folder)
    : file_(folder / ".grader" / "exported.json") {
  try {
    const auto record = nlohmann::json::parse(std::ifstream(file_));
    record.at("cells").get_to(cells_);
    record.at("files").get_to(digests_);
  } catch (const nlohmann::json::exception&) {
    cells_.clear();
  }
}

void ExportRecord::adopt(std::string_view bytes) {
  digests_.insert(Digest().add(bytes).hex());
}

bool ExportRecord::mayReplace(const std::filesystem::path& file) const {
  if (std::error_code absent; !is_regular_file(file, absent)) {
    return !exists(file, absent);
  }
  const auto bytes = readFile(file, std::numeric_limits<std::uintmax_t>::max());
  return bytes.empty() || digests_.contains(Digest().add(bytes).hex());
}

std::vector<Diagnostic> ExportRecord::write(
    const std::map<std::filesystem::path, std::string>& files) {
  for (const auto& [path, bytes] : files) {
    adopt(bytes);
    if (!bytes.empty() && !mayReplace(path)) {
      throw InputError(Message("was not written by an earlier export, or has been changed since; "
                               "move it, or export to another place"),
                       {path});
    }
  }
  std::vector<Diagnostic> warnings;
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
