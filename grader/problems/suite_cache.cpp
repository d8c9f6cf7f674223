#include "grader/problems/suite_cache.hpp"

#include <algorithm>
#include <cstdlib>

#include <nlohmann/json.hpp>

#include "grader/base/system/file.hpp"
#include "grader/kinds/kind.hpp"

namespace grader {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

/// Empty if the user has no home.
fs::path cacheFolder() {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  const char* home = std::getenv("HOME");
  if (cache != nullptr && *cache == '/') {
    return fs::path(cache) / "grader";
  }
  return home != nullptr && *home == '/' ? fs::path(home) / ".cache/grader" : fs::path();
}

bool holdsOnlyAnswers(const Suite& suite) {
  return std::ranges::all_of(suite.groups, [](const Group& group) {
    return std::ranges::all_of(group.cases,
                               [](const Case& test) { return test.isPlain && test.name.empty(); });
  });
}

Json toJson(const Suite& suite) {
  Json json{suite.seed ? Json(*suite.seed) : Json(), Json::array()};
  for (const auto& group : suite.groups) {
    auto cases = Json::array();
    for (const auto& test : group.cases) {
      cases.insert(cases.end(),
                   {test.input, test.checks.empty() ? Json() : Json(test.expected()), test.line});
    }
    json[1].push_back({group.name, group.visible, group.weight, group.line, std::move(cases)});
  }
  return json;
}

Suite suiteFrom(const Json& json, const Kind& kind, const std::string& file) {
  Suite suite{json.at(0).is_null() ? std::nullopt
                                   : std::optional<std::uint64_t>(json[0].get<std::uint64_t>())};
  for (const auto& kept : json.at(1)) {
    auto& group =
        suite.groups.emplace_back(Group{kept.at(0), kept.at(1), kept.at(2), {}, file, kept.at(3)});
    const auto& cases = kept.at(4);
    group.cases.reserve(cases.size() / 3);
    for (std::size_t i = 0; i < cases.size(); i += 3) {
      const auto& expected = cases.at(i + 1);
      group.cases.push_back({cases[i],
                             expected.is_null() ? std::vector<Check>() : kind.checksFor(expected),
                             cases.at(i + 2)});
    }
  }
  return suite;
}

}  // namespace

Suite rememberedSuite(const Problem& problem, const fs::path& file, const std::string& bytes,
                      const std::function<Suite()>& parse) {
  const auto folder = cacheFolder();
  const auto path = folder / (problem.id + "." + file.stem().string());
  // An entry starts with all that it was made from.
  const auto head = stampOf("/proc/self/exe") + readFile(problem.folder / "problem.yaml") +
                    std::to_string(bytes.size());
  if (folder.empty()) {
    return parse();
  }
  try {
    const auto entry = readFile(path);
    if (std::string_view rest = entry;
        rest.starts_with(head) && rest.substr(head.size()).starts_with(bytes)) {
      return suiteFrom(Json::from_msgpack(rest.substr(head.size() + bytes.size())), *problem.kind,
                       file);
    }
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): it is made again.
  }
  auto suite = parse();
  if (!holdsOnlyAnswers(suite)) {
    return suite;
  }
  try {
    fs::create_directories(folder);
    fs::permissions(folder, fs::perms::owner_all);  // It holds hidden cases.
    auto entry = head + bytes;
    Json::to_msgpack(toJson(suite), entry);
    writeFile(path, entry);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the next run is only slower.
  }
  return suite;
}

}  // namespace grader
