#pragma once

#include <filesystem>
#include <string>

#include "grader/model/result.hpp"
#include "grader/serve/http/request.hpp"

namespace grader::serve::marking {

/// The report that the folder has under this name. It is made from the results as they are now, so
/// no mark is ever missing from it, and no other file of the folder can be reached.
Response servedReport(const std::string& name, const Results& results,
                      const std::filesystem::path& folder);

}  // namespace grader::serve::marking
