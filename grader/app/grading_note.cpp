#include "grader/app/grading_note.hpp"

#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "grader/base/system/file.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/yaml/yaml.hpp"
#include "grader/run/shards.hpp"
#include "grader/store/output_folder.hpp"

namespace grader {
namespace {

std::filesystem::path gradingNoteIn(const std::filesystem::path& folder) {
  return privateFolderOf(folder) / "grading.yaml";
}

std::string notedPath(const std::filesystem::path& path) {
  return yaml::quoted(path.empty() ? "" : absolute(path).string());
}

/// Messages quote it, so it is as short as the teacher would have typed it.
std::string pathFrom(const yaml::Node& node) {
  const std::filesystem::path path = node.text();
  const auto near = path.lexically_relative(std::filesystem::current_path());
  return near.empty() || *near.begin() == ".." ? path : near;
}

}  // namespace

void noteGrading(const OutputFolder& out, const GradeRequest& request,
                 const std::filesystem::path& problems) {
  std::vector<std::string> only;
  std::ranges::transform(request.course.only, std::back_inserter(only),
                         [](const std::string& id) { return yaml::quoted(id); });
  auto note = fmt::format(
      "submissions: {}\nroster: {}\nadjustments: {}\nproblems: {}\nonly: [{}]\n"
      "scoring: {}\nexplain: {}\nsearch: {}\nsimilar: {}\n",
      notedPath(request.submissions), notedPath(request.roster), notedPath(request.adjustments),
      notedPath(problems), joined(only), nameOf(request.scoring), nameOf(request.explain),
      request.search, request.similar);
  if (request.shard) {
    note += fmt::format("shard: {}/{}\n", request.shard->number, request.shard->count);
  }
  writeFile(gradingNoteIn(out.path()), note);
}

void forgetGrading(const OutputFolder& out) {
  std::filesystem::remove(gradingNoteIn(out.path()));
}

std::optional<GradeRequest> asLastGraded(GradeRequest request) {
  if (!exists(gradingNoteIn(request.out))) {
    return std::nullopt;
  }
  const auto document = yaml::load(gradingNoteIn(request.out));
  const auto& note = document.root;
  request.submissions = pathFrom(note.at("submissions"));
  request.roster = pathFrom(note.at("roster"));
  request.adjustments = pathFrom(note.at("adjustments"));
  request.course.folder = pathFrom(note.at("problems"));
  request.course.only = note.at("only").texts();
  request.scoring = note.at("scoring").choice<Scoring>("scoring");
  request.explain = note.at("explain").choice<Depth>("explain");
  request.search = note.at("search").flag();
  request.similar = note.at("similar").flag();
  if (const auto* shard = note.find("shard")) {
    request.shard = parseShard(shard->text());
  }
  return request;
}

}  // namespace grader
