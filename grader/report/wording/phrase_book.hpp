#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "grader/model/result.hpp"

namespace grader {

/// What a translation does with one of its values.
enum class Slot {
  Quoted,   ///< `{}`: nothing.
  Relayed,  ///< `{*}`: it came as plain text, and may be one of the `relayed` sentences.
  Names,    ///< `{,}`: it lists names, with "and" or "or" between them.
};

struct Translation {
  std::string pattern;  ///< With a plain `{}` for each slot.
  std::vector<Slot> slots;
};

struct PhraseBook {
  std::map<std::string, Translation, std::less<>> byEnglish;
  /// The English patterns that reach us filled in, in the order in which to try them.
  std::vector<std::string> relayed;
  std::vector<std::string> logged;  ///< Those of them that may be the whole of a log.
};

/// From the files in the language's folder; English has none.
const PhraseBook& phraseBookOf(ReportLanguage language);

}  // namespace grader
