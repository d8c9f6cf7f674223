#include "grader/languages/table.hpp"

namespace grader {

// Each is defined in the folder of its name.
Language cLanguage();
Language cppLanguage();
Language javaLanguage();
Language pythonLanguage();

// In scripts/.
Language javaScriptLanguage();
Language perlLanguage();
Language rubyLanguage();

std::vector<Language> builtinLanguages() {
  return {cLanguage(),          cppLanguage(),  javaLanguage(), pythonLanguage(),
          javaScriptLanguage(), perlLanguage(), rubyLanguage()};
}

}  // namespace grader
