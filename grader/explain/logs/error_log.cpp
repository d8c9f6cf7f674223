#include "grader/explain/logs/error_log.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/pattern.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/sandbox/request.hpp"

namespace grader {
namespace logs {
namespace {

using Lines = std::span<const std::string_view>;

constexpr std::size_t longestWords = 200;

/// A place in a line of a log.
struct Mention {
  LoggedError error;
  std::string_view before;
  std::string_view after;
  bool endsSentence = false;  ///< As in `died at a.pl line 3`.
};

std::string_view withoutLeading(std::string_view text, std::string_view symbols) {
  return text.substr(std::min(text.find_first_not_of(symbols), text.size()));
}

/// A library may have a file of the same name.
bool isOwnFolder(std::string_view path) {
  return path.empty() || path == "./" ||
         std::ranges::any_of(std::array{sandbox::filesFolder, sandbox::dataFolder},
                             [&](const std::filesystem::path& folder) {
                               return path.ends_with("/" + folder.filename().string() + "/");
                             });
}

std::optional<Mention> mentionAt(std::string_view line, std::size_t at, const std::string& file) {
  const auto start = line.substr(0, at).find_last_of(" \t(\"'") + 1;
  if (!isOwnFolder(line.substr(start, at - start))) {
    return std::nullopt;
  }
  const auto rest = line.substr(at + file.size());
  for (const std::string_view link :
       {":", "(", ": ", " line ", " on line ", "\", line ", ": line ", ":line "}) {
    const auto from = rest.substr(rest.starts_with(link) ? link.size() : rest.size());
    const auto digits = from.substr(0, from.find_first_not_of("0123456789"));
    if (const auto number = parseNumber<std::size_t>(digits); number && *number > 0) {
      return Mention{{file, *number},
                     line.substr(0, start),
                     from.substr(digits.size()),
                     link == " line " || link == " on line "};
    }
  }
  return std::nullopt;
}

std::optional<Mention> mentionIn(std::string_view line, const std::vector<std::string>& files) {
  for (const auto& file : files) {
    for (auto at = line.find(file); at != std::string_view::npos; at = line.find(file, at + 1)) {
      if (auto mention = mentionAt(line, at, file)) {
        return mention;
      }
    }
  }
  return std::nullopt;
}

/// Empty if the line only gives a place, as a frame of a stack does.
std::string wordsBeside(const Mention& mention) {
  if (mention.endsSentence) {
    const auto said = trimmedEnd(mention.before);
    const auto near = mention.after.starts_with(", near") ? mention.after : "";
    return said.ends_with(" at") || said.ends_with(" in")
               ? std::string(said.substr(0, said.size() - 3)).append(near)
               : "";
  }
  if (mention.before.find_first_of(" \t") == 0) {
    return "";
  }
  auto said = withoutLeading(withoutLeading(mention.after, "0123456789:,-)"), " ");
  if (said.starts_with("in ") || said.starts_with("characters ")) {
    said.remove_prefix(std::min(said.find("': "), said.size()));
    said = withoutLeading(said, "': ");
  }
  return std::string(words(said).size() > 1 ? said : "");
}

/// For a place on a line of its own: the nearest line that names an error, or else the next.
std::string headlineFor(Lines log, std::size_t index, bool isOnlyAFrame) {
  static const Pattern headline(
      R"(^(error|warning|panic|fatal error|(Uncaught )?[\w.:]*(Error|Exception|Warning))\b)");
  const auto isHeadline = [&](std::string_view line) { return headline.isIn(line); };
  const auto before = log.first(index);
  const auto after = log.subspan(index + 1);
  const auto earlier = std::find_if(before.rbegin(), before.rend(), isHeadline);
  if (isOnlyAFrame && earlier != before.rend()) {
    return std::string(*earlier);
  }
  if (const auto later = std::ranges::find_if(after, isHeadline); later != after.end()) {
    return std::string(*later);
  }
  return std::string(isOnlyAFrame || after.empty() ? "" : trimmed(after.front()));
}

bool isWarning(std::string_view text) {
  static const Pattern warning(R"(^(PHP )?(warning|note|notice|hint|deprecated|\w+warning)\b)",
                               /*ignoreCase=*/true);
  return warning.isIn(withoutLeading(text, "0123456789:,) "));
}

std::vector<Mention> errorsIn(std::string_view text, const std::vector<std::string>& files) {
  const auto log = lines(text);
  std::vector<Mention> errors;
  for (std::size_t i = 0; i < log.size(); ++i) {
    auto mention = mentionIn(log[i], files);
    if (!mention) {
      continue;
    }
    auto said = wordsBeside(*mention);
    if (said.empty()) {
      said = headlineFor(log, i, log[i].find_first_of(" \t") == 0);
    }
    if (!trimmed(said).empty() && !isWarning(said) && !isWarning(mention->after)) {
      mention->error.words = excerpt(trimmed(said), longestWords);
      errors.push_back(std::move(*mention));
    }
  }
  return errors;
}

}  // namespace
}  // namespace logs

std::optional<LoggedError> firstErrorIn(std::string_view compilerLog,
                                        const std::vector<std::string>& files) {
  // Perl's warnings do not say that they are, but its commonest errors do.
  static const Pattern surely(R"(\berror\b|^Global symbol|^Missing right|^Unmatched|^Can't )");
  const auto errors = logs::errorsIn(compilerLog, files);
  const auto first = std::ranges::find_if(errors, [&](const logs::Mention& one) {
    return !one.endsSentence || surely.isIn(one.error.words);
  });
  if (errors.empty()) {
    return std::nullopt;
  }
  return first != errors.end() ? first->error : errors.back().error;
}

std::optional<LoggedError> fatalErrorIn(std::string_view stderrText,
                                        const std::vector<std::string>& files) {
  const auto errors = logs::errorsIn(stderrText, files);
  if (errors.empty()) {
    return std::nullopt;
  }
  const bool comesLast =
      errors.front().endsSentence || contains(stderrText, "(most recent call last)");
  return comesLast ? errors.back().error : errors.front().error;
}

}  // namespace grader
