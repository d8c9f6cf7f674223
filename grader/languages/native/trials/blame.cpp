#include "grader/languages/native/trials/blame.hpp"

#include "grader/base/text/strings.hpp"

namespace grader::native {

std::vector<Blame> blamesIn(std::string_view log) {
  std::vector<Blame> blames;
  std::vector<Place> needers;   // GCC gives them once, for all the errors that follow.
  std::vector<Place> includes;  // It gives them just before the line that they are about.
  bool isAfterError = false;
  for (const auto line : lines(log)) {
    const auto text = trimmed(line);
    if (text.starts_with("In file included from ") || text.starts_with("from ")) {
      const auto place = text.substr(text.find("from ") + sizeof "from");
      includes.push_back(placeIn(place.substr(0, place.size() - 1)));
      continue;
    }
    if (line.starts_with(' ')) {  // It quotes the source.
      continue;
    }
    if (CompilerLog said(line); !said.errors.empty()) {
      blames.push_back({.error = std::move(said.errors.front()), .trail = needers});
      blames.back().trail.push_back(blames.back().error.place);
      isAfterError = true;
    } else if (!said.warnings.empty()) {
      isAfterError = false;
    } else if (const auto gap = line.find(":   ");
               gap != std::string_view::npos && !contains(line, ": note:")) {
      needers.insert(needers.begin(), placeIn(line.substr(0, gap)));
    } else if (!contains(line, ": note:")) {  // `In function` and its like.
      needers.clear();
      continue;
    }
    if (isAfterError) {
      auto& known = blames.back().includes;
      known.insert(known.end(), includes.begin(), includes.end());
    }
    includes.clear();
  }
  return blames;
}

}  // namespace grader::native
