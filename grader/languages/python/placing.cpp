#include "grader/languages/python/placing.hpp"

#include <algorithm>
#include <filesystem>

#include <nlohmann/json.hpp>

#include "grader/languages/python/tools.hpp"
#include "grader/languages/sources.hpp"

namespace grader {
namespace {

constexpr std::string_view pythonSnippetFolder = ".snippets/";

/// What the provided files and the snippets ask of every solution; see wanted_modules.py.
const nlohmann::json& wantedPythonModules(const Problem& problem, std::vector<SourceFile> files,
                                          std::span<const std::string> snippets,
                                          const Language& python, Toolchain& toolchain) {
  nlohmann::json request{{"provided", pythonFileNames(files)},
                         {"snippets", nlohmann::json::array()}};
  for (std::size_t i = 0; i < snippets.size(); ++i) {
    files.push_back({std::string(pythonSnippetFolder) + std::to_string(i), snippets[i]});
    request["snippets"].push_back(files.back().name);
  }
  const auto& wanted = toolchain.madeOnce().get(pythonKeyOf("wants", files), [&] {
    return askPython({.files = files}, request, python, toolchain);
  });
  throwIfPythonMistake(wanted, problem.folder / "provided");
  return wanted;
}

/// The folder of the student's that stands for `provided/`: the main file's, unless that is itself
/// one of the provided folders.
std::filesystem::path pythonProjectFolder(const Problem& problem, const Solution& solution) {
  const auto home = std::filesystem::path(solution.files.front().name).parent_path();
  auto project = home;
  for (auto folder = home; !folder.empty(); folder = folder.parent_path()) {
    const auto inner = home.lexically_relative(folder.parent_path()).string() + "/";
    if (std::ranges::any_of(problem.provided,
                            [&](const SourceFile& file) { return file.name.starts_with(inner); })) {
      project = folder.parent_path();
    }
  }
  return project;
}

PlacedSolution pythonFilesAsHanded(const Solution& solution) {
  PlacedSolution placed{.solution = solution};
  for (const auto* files : {&solution.files, &solution.spare}) {
    for (const auto& file : *files) {
      placed.handedNames[file.name] = file.name;
    }
  }
  return placed;
}

void addProvidedPython(SourceFile file, bool isStart, PlacedSolution& placed) {
  auto& files = placed.solution.files;
  const bool replacesStart = !files.empty() && files.front().name == file.name;
  for (auto* others : {&files, &placed.solution.spare}) {
    std::erase_if(*others, [&](const SourceFile& other) {
      return (other.name + "/").starts_with(file.name + "/") ||
             file.name.starts_with(other.name + "/");
    });
  }
  placed.handedNames.erase(file.name);
  files.insert(isStart || replacesStart ? files.begin() : files.end(), std::move(file));
}

}  // namespace

std::vector<std::string> PlacedSolution::namePairs(const std::string& folder) const {
  std::vector<std::string> pairs;
  for (const auto& [path, name] : handedNames) {
    pairs.insert(pairs.end(), {sandbox::pathIn(folder.c_str(), path), name});
  }
  return pairs;
}

void throwIfPythonMistake(const nlohmann::json& reply, const std::filesystem::path& folder) {
  if (const auto mistake = reply.find("mistake"); mistake != reply.end()) {
    throw InputError(Message("does not compile: {}", mistake->at("cause").get<std::string>()),
                     {(folder / mistake->at("file").get<std::string>()).string(),
                      mistake->at("line").get<std::size_t>()});
  }
}

PlacedSolution placePythonFiles(const Solution& solution, nlohmann::json request,
                                Toolchain& toolchain) {
  auto sources = solution.files;
  sources.insert(sources.end(), solution.spare.begin(), solution.spare.end());
  request["sources"] = pythonFileNames(sources);
  PythonQuestion question{.tools = {"place_files.py"}, .isForEachSolution = true};
  for (const auto& source : sources) {
    question.files.push_back({std::to_string(question.files.size()), source.bytes});
  }
  const auto reply = askPython(question, request, *solution.language, toolchain);

  PlacedSolution placed{.solution = {.language = solution.language,
                                     .options = solution.options,
                                     .data = solution.data},
                        .hasBroken = reply.at("hasBroken").get<bool>()};
  auto& files = placed.solution.files;
  for (const auto& copy : reply.at("copies")) {
    const auto index = copy.at("source").get<std::size_t>();
    const auto& [name, bytes] = sources.at(index);
    const auto path = copy.at("path").get<std::string>();
    placed.handedNames[path] = name;
    if (!copy.at("isUsed").get<bool>()) {
      placed.solution.spare.push_back({path, bytes});
      continue;
    }
    files.insert(index == 0 ? files.begin() : files.end(), {path, bytes});
    if (index >= solution.files.size()) {
      placed.spareUsed.insert(name);
    }
  }
  for (const auto& alias : reply.at("aliases").items()) {
    files.push_back({alias.key(),
                     "import importlib, sys\nsys.modules[__name__] = "
                     "importlib.import_module(" +
                         alias.value().dump() + ")\n"});
  }
  for (const auto& index : reply.at("reached")) {
    placed.reached.push_back(sources.at(index.get<std::size_t>()).name);
  }
  return placed;
}

PlacedSolution placeAmongProvided(const Problem& problem, const Solution& solution,
                                  std::span<const std::string> snippets, bool isProgram,
                                  Toolchain& toolchain) {
  const auto& python = *solution.language;
  const auto provided = providedSources(problem, python);
  const auto wanted = provided.empty() && snippets.empty()
                          ? nlohmann::json::object()
                          : wantedPythonModules(problem, provided, snippets, python, toolchain);
  const auto start = isProgram ? wanted.value("main", "") : "";
  const auto places = wanted.value("places", nlohmann::json::array());
  auto placed = places.empty()
                    ? pythonFilesAsHanded(solution)
                    : placePythonFiles(solution,
                                       {{"places", places},
                                        {"provided", pythonFileNames(provided)},
                                        {"mustFill", !start.empty() || !snippets.empty()},
                                        {"wantsNeighbours", true}},
                                       toolchain);
  const auto project = places.empty() ? pythonProjectFolder(problem, solution) : "";
  for (const auto& [name, bytes] : provided) {
    addProvidedPython({(project / name).string(), bytes}, name == start, placed);
  }
  auto& data = placed.solution.data;
  std::ranges::copy_if(problem.provided, std::inserter(data, data.begin()),
                       [&](const SourceFile& file) { return !python.compiles(file.name); });
  return placed;
}

}  // namespace grader
