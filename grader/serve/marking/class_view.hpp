#pragma once

#include <string>
#include <vector>

#include "grader/serve/graded_run.hpp"
#include "grader/serve/marking/answer_view.hpp"
#include "grader/serve/marking/mark_book.hpp"

// The parts of the marking page that are about the whole class.
namespace grader::serve::marking {

struct ClassState {
  std::string version;  ///< The page asks for the rest only when this has changed.
  GradedRun::Status status;
  std::vector<MarkBook::Done> history;
  std::vector<EntryChange> overwritten;
};

/// A row for each answer, in the order of the queue, and the markup of the notices and the history.
std::string stateJson(const Scene& scene, const ClassState& state);

/// What was done and to whom, for the page to announce.
std::string doneJson(const MarkBook::Done& done, const Results& results, const Wording& say);

/// A digest of them. They are put back or given up only as they were seen.
std::string sightOf(const std::vector<EntryChange>& overwritten);

}  // namespace grader::serve::marking
