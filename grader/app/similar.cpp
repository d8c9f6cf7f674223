#include "grader/app/similar.hpp"

#include <fstream>
#include <system_error>
#include <utility>

#include "grader/app/class_source.hpp"
#include "grader/base/system/digest.hpp"
#include "grader/base/system/file.hpp"
#include "grader/similar/compare.hpp"
#include "grader/similar/gather/gather.hpp"
#include "grader/similar/page/outputs.hpp"
#include "grader/store/digests.hpp"
#include "grader/store/results_json.hpp"

namespace grader {
namespace {

similar::ClassFiles filesToCompare(const SimilarRequest& request, const Course& course) {
  const similar::ClassesToCompare classes{classSourceFor(request.grading, course),
                                          {request.past.begin(), request.past.end()},
                                          request.grading.course.only.empty()};
  return similar::gatherFiles(classes, course.catalog(), course.languages());
}

/// Of all that the page depends on.
std::string digestOfComparison(const similar::ClassFiles& files, const Results& results) {
  Digest digest;
  digest.add(buildDigest()).add(nameOf(results.presentation.language));
  const auto addFiles = [&](const std::vector<similar::ComparedFile>& some) {
    for (const auto& [name, text, syntax] : some) {
      digest.add(name).add(text).add(syntax.language);
    }
  };
  for (const auto& problem : files.problems) {
    digest.add(problem.id);
    addFiles(problem.given);
    for (const auto& work : problem.works) {
      digest.add(work.id).add(work.name);
      addFiles(work.files);
    }
  }
  for (const auto& [student, path, why] : files.leftOut) {
    digest.add(student).add(path).add(why.text());
  }
  for (const auto& problem : results.problems) {
    digest.add(Wording(results.presentation.language).about(problem, problem.title));
    for (const auto& student : results.students) {
      const auto& evidence = student.problems.at(problem.id).evidence;
      digest.add(evidence.fingerprint).add(evidence.hint).add(std::to_string(evidence.total));
    }
  }
  return digest.hex();
}

/// Outside the folder's own list of reports, so that `similar` and `grade` leave each other's files
/// alone. As there, a file that the teacher has changed is kept under another name.
void replaceOwnFile(const OutputFolder& out, const std::string& name,
                    const std::function<void(std::ostream&)>& write,
                    std::vector<Diagnostic>& warnings) {
  const auto file = out.path() / name;
  const auto draft = out.privateFolder() / name;
  const auto record = out.privateFolder() / (name + ".digest");
  std::ofstream stream(draft, std::ios::binary);
  write(stream);
  stream.close();
  std::error_code error = stream ? std::error_code() : lastSystemError();
  throwIfUnwritten(error, file);
  if (exists(file) && !(exists(record) && readFile(record) == digestOfFile(file))) {
    const auto kept = freeNameBeside(file);
    rename(file, kept, error);
    throwIfUnwritten(error, kept);
    warnings.push_back(keptWarning(file, kept));
  }
  writeFile(record, digestOfFile(draft));
  rename(draft, file, error);
  throwIfUnwritten(error, file);
}

SimilarWork writeSimilarWork(const SimilarRequest& request, similar::ClassFiles files,
                             Course& course, const Results& results, OutputFolder& out) {
  const auto compared = similar::compare(
      std::move(files), results, {request.allPairs, course.jobs()}, course.toolchain().sandbox());
  const Wording say(request.grading.presentation.appliedTo(results.presentation).language);
  SimilarWork done{similar::similarSummary(compared, say)};
  if (!exists(out.path() / "similar.html")) {
    out.sign("");  // So that the class page is written again, with its link.
  }
  replaceOwnFile(
      out, "similar.csv", [&](std::ostream& csv) { similar::writePairs(compared, csv); },
      done.warnings);
  replaceOwnFile(
      out, "similar.html", [&](std::ostream& page) { page << similar::similarPage(compared, say); },
      done.warnings);
  return done;
}

}  // namespace

SimilarWork findSimilarWork(const SimilarRequest& request, const std::function<void()>& onWaiting) {
  auto course = courseFor(request.grading);
  auto files = filesToCompare(request, course);
  OutputFolder out(request.grading.out, onWaiting);
  const auto results =
      exists(out.path() / "results.json") ? loadStoredResults(out.path()) : Results();
  return writeSimilarWork(request, std::move(files), course, results, out);
}

std::vector<Diagnostic> addSimilarWork(const GradeRequest& request, Course& course,
                                       const Results& results, OutputFolder& out) {
  const SimilarRequest comparing{request};
  const auto record = out.privateFolder() / "similar.signature";
  try {
    auto files = filesToCompare(comparing, course);
    const auto signature = [&, inputs = digestOfComparison(files, results)] {
      return inputs + stampOf(out.path() / "similar.html") + stampOf(out.path() / "similar.csv");
    };
    if (exists(record) && readFile(record) == signature()) {
      return {};
    }
    auto done = writeSimilarWork(comparing, std::move(files), course, results, out);
    writeFile(record, signature());
    return std::move(done.warnings);
  } catch (const std::exception& error) {
    return {causedBy(Message("similar work could not be looked for"), {}, diagnosticOf(error))};
  }
}

}  // namespace grader
