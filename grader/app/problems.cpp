#include "grader/app/problems.hpp"

#include "grader/base/embedded.hpp"
#include "grader/base/system/file_tree.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/exchange/icpc/draft.hpp"
#include "grader/kinds/kind.hpp"
#include "reference/builtin.hpp"

namespace grader {
namespace {

/// Throws InputError unless `id` is free, and can name a folder and be given to `--only`.
std::filesystem::path freeProblemFolder(const std::string& problems, const std::string& id) {
  if (id.empty() || id.starts_with('.') || id.starts_with('-') || printable(id) != id ||
      id.find_first_of("/\\, ") != std::string::npos) {
    throw InputError(Message("'{}' cannot be an id: use one word, such as sum-of-digits", id));
  }
  auto folder = std::filesystem::path(problems) / id;
  requireEmptyFolder(folder);
  return folder;
}

AddedProblem addProblem(const std::filesystem::path& folder, const FileTree& files,
                        std::vector<Message> notes = {}) {
  const bool hadOwnProblems = std::filesystem::is_directory("problems");
  writeNewFolder(folder, files);
  AddedProblem added{
      folder, {}, std::move(notes), !hadOwnProblems && std::filesystem::is_directory("problems")};
  for (const auto& file : files) {
    added.files.push_back(file.first);
  }
  return added;
}

}  // namespace

std::vector<Problem> listProblems(const CourseSettings& settings) {
  return Course(settings, reference::builtins()).problems();
}

std::string answerInput(AnswerRequest request) {
  request.course.only = {request.problem};
  Course course(request.course, reference::builtins());
  const auto& problem = course.problems().front();
  const auto* reference = course.referenceOf(problem);
  if (reference == nullptr) {
    throw InputError(Message("this problem has no reference"), {problem.folder / "problem.yaml"});
  }
  const auto input = problem.kind->normalInput(request.input);
  if (const auto reason = reference->whyInvalid(input)) {
    throw InputError(Message("the input '{}' is not valid: {}", input, *reason));
  }
  return reference->answer(input);
}

AddedProblem startProblem(const AddProblemRequest& request) {
  const FileTree all(embeddedFiles().begin(), embeddedFiles().end());
  return addProblem(freeProblemFolder(request.course.folder, request.id),
                    within(all, "kinds/" + request.kind + "/template"));
}

AddedProblem importProblem(const AddProblemRequest& request) {
  const icpc::Package package(request.package);
  const auto id = request.id.empty() ? package.name() : request.id;
  const auto folder = freeProblemFolder(request.course.folder, id);
  auto draft = icpc::draftOf(package);
  icpc::tryOut(draft, id, request.course);
  return addProblem(folder, draft.files, std::move(draft.notes));
}

}  // namespace grader
