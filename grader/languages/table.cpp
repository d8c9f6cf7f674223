#include "grader/languages/table.hpp"

namespace grader {

// Each is defined in the folder of its name.
Language cLanguage();
Language cppLanguage();
Language javaLanguage();
Language pythonLanguage();

std::vector<Language> builtinLanguages() {
  return {cLanguage(), cppLanguage(), javaLanguage(), pythonLanguage()};
}

}  // namespace grader
