#pragma once

#include <map>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "grader/collect/read_class.hpp"
#include "tests/support/scratch.hpp"

namespace grader::test {

using Files = std::vector<std::pair<std::string, std::string>>;

/// By problem: a solution's files, or `? ` and why there is none. Strays are under `unmatched`.
using Summary = std::map<std::string, std::string>;

inline const std::string machine = "(0, A, 1, B, >)\n";
inline const std::string otherMachine = "(0, A, 1, C, >)\n";
inline const std::string masterMind =
    "public class MasterMind {\n  static int contaBall(int[] a, int[] b) { return 0; }\n}\n";
inline const std::string otherMasterMind =
    "public class MasterMind {\n  static int contaBall(int[] a, int[] b) { return 1; }\n}\n";

struct Packed {
  std::string path;
  std::string bytes;
  std::string linkTarget;
};

/// `format` is an ending that libarchive knows, such as `zip` or `tar.gz`.
std::string pack(const std::vector<Packed>& entries, const std::string& format = "zip",
                 const std::string& password = "");

Summary filesByProblem(const Submission& submission);

/// The text of the InputError that `action` throws; empty if it throws none.
std::string errorOf(const std::function<void()>& action);

/// A class on disk, to be matched against the twelve problems.
class Classroom : public ::testing::Test {
 protected:
  Classroom();

  void choose(const std::vector<std::string>& only);
  void handIn(const Files& files);
  void adjust(const std::string& yaml);
  ClassWork read(const std::string& path = "class");
  std::map<std::string, Summary> summaries(const std::string& path = "class");

  /// One student with these files, and nothing on disk.
  Submission submit(const Files& files, const std::string& adjustments = "");
  Summary match(const Files& files, const std::string& adjustments = "");

  Scratch scratch;
  std::filesystem::path problemsFolder = inRepository("problems");
  Catalog catalog;
  std::vector<Language> languages;
  ClassSource source;
};

/// The same, with the programs `double` and `triple`, and the functions `twice` and `thrice`.
class ProgrammingClass : public Classroom {
 protected:
  ProgrammingClass();
};

}  // namespace grader::test
