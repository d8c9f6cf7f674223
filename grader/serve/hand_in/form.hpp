#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grader/base/system/file_tree.hpp"
#include "grader/model/problem.hpp"
#include "grader/serve/http/request.hpp"

// Reads the hand-in form, from a browser or from a script. These throw Refusal.
namespace grader::serve::hand_in {

struct TypedName {
  std::string name;
  std::string surname;

  std::string whole() const { return name + " " + surname; }
};

/// By its id or an alias, in any letter case. Null if there is none; a lone problem needs no name.
const Problem* problemNamed(std::string_view name, const std::vector<Problem>& problems);

/// Those that a solution may be written in. None if the problem's kind has a format of its own.
std::vector<Language> languagesOf(const Problem& problem, const std::vector<Language>& all);

const Problem& problemIn(const Request& form, const std::vector<Problem>& problems);
TypedName nameIn(const Request& form);
std::string notesIn(const Request& form);

/// Those that are not the default.
Options optionsIn(const Request& form, const Problem& problem);

/// The uploads, and the pasted text as a file. Every name is safe on a disk.
FileTree filesIn(const Request& form, const Problem& problem, const std::vector<Language>& all);

}  // namespace grader::serve::hand_in
