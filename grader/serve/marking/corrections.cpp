#include "grader/serve/marking/corrections.hpp"

#include <algorithm>
#include <iterator>

#include "grader/serve/http/secret.hpp"
#include "grader/serve/marking/marks.hpp"

namespace grader::serve::marking {

std::shared_ptr<SecondLook> Corrections::secondLook() {
  const std::lock_guard lock(starting_);
  // The problems may have been edited before a new grading.
  if (const auto gradings = run_.status().gradings; !secondLook_ || gradings != gradings_) {
    secondLook_ = std::make_shared<SecondLook>(run_.requiredRequest());
    gradings_ = gradings;
  }
  return secondLook_;
}

std::optional<Repair> Corrections::repairOf(const Answer& answer) {
  if (answer.grade.evidence.repair || !hasBeenSearched(answer)) {
    return answer.grade.evidence.repair;
  }
  const std::lock_guard lock(lock_);
  return repairs_.at(answer.id()).second;
}

bool Corrections::hasBeenSearched(const Answer& answer) {
  const std::lock_guard lock(lock_);
  const auto found = repairs_.find(answer.id());
  return answer.grade.evidence.repair ||
         (found != repairs_.end() && found->second.first == runOf(answer.grade));
}

void Corrections::searchForRepair(const Answer& answer) {
  if (hasBeenSearched(answer)) {
    return;
  }
  // Two markers who ask at once share one search.
  const auto key = answer.student.id + "/" + answer.problem.id + "/" + runOf(answer.grade);
  const auto& repair = searched_.get(key, [&] {
    return secondLook()->repairOf(answer.student.id, answer.problem, answer.grade.evidence);
  });
  const std::lock_guard lock(lock_);
  repairs_[answer.id()] = {runOf(answer.grade), repair};
  ++searches_;
}

Trial Corrections::tryCopy(const Answer& answer, const std::vector<SourceText>& texts) {
  const auto& evidence = answer.grade.evidence;
  Trial trial{.id = newSecret()};
  std::vector<SourceText> changed;
  for (const auto& source : evidence.sources) {
    const auto text = std::ranges::find(texts, source.name, &SourceText::name);
    const auto edits =
        text != texts.end() && !source.cut ? editsBetween(source, text->text) : std::vector<Edit>();
    if (!edits.empty()) {
      changed.push_back(*text);
      std::ranges::copy(edits, std::back_inserter(trial.edits));
    }
  }
  if (changed.empty()) {
    throw InputError(Message("the copy is still the same as the student's work"));
  }
  trial.grade = secondLook()->gradeOfCopy(answer.student.id, answer.problem, evidence, changed);
  const std::lock_guard lock(lock_);
  trials_[answer.id()] = {runOf(answer.grade), trial};
  return trial;
}

std::optional<Trial> Corrections::trialOf(const Answer& answer, const std::string& id) {
  const std::lock_guard lock(lock_);
  const auto found = trials_.find(answer.id());
  const bool fits = found != trials_.end() && found->second.first == runOf(answer.grade) &&
                    found->second.second.id == id;
  return fits ? std::optional(found->second.second) : std::nullopt;
}

std::vector<HandedFile> Corrections::filesOf(const std::string& student) {
  return secondLook()->filesOf(student);
}

}  // namespace grader::serve::marking
