#include "grader/base/text/pattern.hpp"

#include <re2/re2.h>

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {

Pattern::Pattern(const std::string& source, bool ignoreCase) {
  RE2::Options options(RE2::Quiet);
  options.set_case_sensitive(!ignoreCase);
  compiled_ = std::make_shared<RE2>("(?m)" + source, options);
  if (!compiled_->ok()) {
    throw InputError(
        Message("this is no regular expression in RE2's syntax, which has no "
                "look-arounds or back-references: {}",
                replaced(compiled_->error(), "(?m)", "")));
  }
}

bool Pattern::isIn(std::string_view text) const {
  return RE2::PartialMatch(text, *compiled_);
}

std::vector<std::string> Pattern::matchesIn(std::string_view text, std::size_t most) const {
  const int count = 1 + compiled_->NumberOfCapturingGroups();
  std::vector<re2::StringPiece> parts(count);
  std::vector<std::string> matches;
  for (std::size_t from = 0;
       from < text.size() && matches.size() < most &&
       compiled_->Match(text, from, text.size(), RE2::UNANCHORED, parts.data(), count);) {
    from = parts[0].end() - text.data() + (parts[0].empty() ? 1 : 0);
    if (!parts[0].empty()) {
      matches.push_back(
          joined(std::vector<std::string>(parts.begin() + (count > 1 ? 1 : 0), parts.end()), " "));
    }
  }
  return matches;
}

std::string Pattern::literal(std::string_view text) {
  return RE2::QuoteMeta(text);
}

}  // namespace grader
