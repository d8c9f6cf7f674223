#include "grader/collect/forms/form.hpp"

#include <set>

#include "grader/base/text/unicode.hpp"
#include "grader/collect/matching/matcher.hpp"
#include "grader/kinds/table.hpp"
#include "grader/languages/table.hpp"
#include "tests/fuzz/target.hpp"

/// A form's sheet, as CSV or xlsx.
extern "C" int formFuzzTarget(const std::uint8_t* data, std::size_t size) try {
  using namespace grader;
  static const auto languages = builtinLanguages();
  static const Catalog catalog{{{.id = "dadi", .kind = allKinds().front()}}};
  static const Matcher matcher(catalog, languages);
  std::set<std::string> ids;
  for (const auto& work :
       readForm(fuzz::asText(data, size), "form", matcher.hints().problems).handedIn) {
    fuzz::require(isUtf8(work.student.id) && ids.insert(work.student.id).second,
                  "each student has an id of their own");
    HandIn handIn{work.student};
    work.open(handIn);
  }
  return 0;
} catch (const grader::InputError&) {
  return 0;
}
