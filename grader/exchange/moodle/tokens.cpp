#include "grader/exchange/moodle/tokens.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <map>

#include <nlohmann/json.hpp>

#include "grader/base/system/file.hpp"
#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

using TokensBySite = std::map<std::string, std::string>;

/// Empty if the user has no home.
std::filesystem::path tokensFile() {
  const char* config = std::getenv("XDG_CONFIG_HOME");
  const char* home = std::getenv("HOME");
  const std::filesystem::path name = "grader/moodle-tokens.json";
  if (config != nullptr && *config == '/') {
    return config / name;
  }
  return home != nullptr && *home == '/' ? home / (".config" / name) : "";
}

/// A damaged file counts as empty: the parser's complaint would quote it.
TokensBySite keptTokens() {
  try {
    return nlohmann::json::parse(std::ifstream(tokensFile())).get<TokensBySite>();
  } catch (const nlohmann::json::exception&) {
    return {};
  }
}

}  // namespace

std::string tokenInEnvironment() {
  const char* token = std::getenv("MOODLE_TOKEN");
  return std::string(trimmed(token != nullptr ? token : ""));
}

std::string tokenFor(const MoodleSite& site) {
  const auto kept = keptTokens();
  auto given = tokenInEnvironment();
  if (!given.empty() && std::ranges::count(kept, given, &TokensBySite::value_type::second) == 0) {
    return given;
  }
  const auto found = kept.find(site.root());
  if (found == kept.end()) {
    throw InputError(Message(given.empty()
                                 ? "you are not logged in; run `grader moodle login {}`"
                                 : "MOODLE_TOKEN is another site's; run `grader moodle login {}`",
                             site.root()));
  }
  return found->second;
}

std::filesystem::path keepToken(const MoodleSite& site, const std::string& token) {
  namespace fs = std::filesystem;
  auto file = tokensFile();
  if (file.empty()) {
    throw InputError(Message("there is no home folder to keep the token in; set MOODLE_TOKEN"));
  }
  auto tokens = keptTokens();
  tokens[site.root()] = token;
  std::error_code error;
  fs::create_directories(file.parent_path(), error);
  const TemporaryFolder hidden(file.parent_path());
  const auto draft = hidden.path() / file.filename();
  writeFile(draft,
            nlohmann::json(tokens).dump(2, ' ', false, nlohmann::json::error_handler_t::replace));
  fs::permissions(draft, fs::perms::owner_read | fs::perms::owner_write, error);
  throwIfUnwritten(error, file);
  fs::rename(draft, file, error);
  throwIfUnwritten(error, file);
  return file;
}

}  // namespace grader
