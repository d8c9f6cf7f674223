#include "grader/problems/texts.hpp"

#include "grader/base/system/file.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/base/yaml/yaml.hpp"

namespace grader {

std::map<std::string, ProblemTexts> loadTexts(const std::filesystem::path& folder) {
  std::map<std::string, ProblemTexts> texts;
  for (const auto& entry : listFolder(folder)) {
    const auto stem = entry.path().stem();
    const auto language = stem.has_extension() ? stem.extension().string().substr(1) : "en";
    if (stem.stem() == "statement" && entry.path().extension() == ".md") {
      texts[language].statement = withUnixLineEnds(decodeText(readFile(entry.path())));
    } else if (stem.stem() == "translations" && entry.path().extension() == ".yaml") {
      const auto document = yaml::load(entry.path());
      for (const auto& member : document.root.members()) {
        texts[language].translations[member.key()] = member.text();
      }
    }
  }
  return texts;
}

}  // namespace grader
