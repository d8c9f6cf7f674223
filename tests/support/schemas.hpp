#pragma once

#include "tests/support/reading.hpp"

namespace grader::test {

/// Debian's own Python is the one that has its python3-jsonschema.
inline Finished validate(const std::string& schema, std::vector<std::string> files) {
  files.insert(files.begin(), {"/usr/bin/python3", inRepository("tests/support/validate.py"),
                               inRepository("docs/schemas/" + schema + ".schema.json")});
  return run(files, "/");
}

/// The full paths of the files with this name, at any depth.
inline std::vector<std::string> filesNamed(const std::string& name,
                                           const std::vector<std::filesystem::path>& folders) {
  std::vector<std::string> paths;
  for (const auto& folder : folders) {
    for (const std::filesystem::path file : filesUnder(folder)) {
      if (file.filename() == name) {
        paths.push_back(folder / file);
      }
    }
  }
  return paths;
}

}  // namespace grader::test
