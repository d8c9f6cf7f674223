#pragma once

#include <vector>

#include "grader/serve/hand_in/keeping/ledger.hpp"
#include "grader/serve/marking/entry.hpp"

// Marks are kept by a student's id, so they have to follow work that goes under another.
namespace grader::serve::hand_in {

/// Two senders, each with only their own work. When they are joined, all of it is the first's.
struct Namesakes {
  Dossier first;
  Dossier second;
};

/// Of two marks for a problem, the one on the version that counts is kept. The only one is kept in
/// any case, and is flagged if it was made on the other version. `results` are of the two apart.
std::vector<marking::EntryChange> marksOnJoining(const Namesakes& two,
                                                 const marking::Entries& entries,
                                                 const Results& results);

/// Each gets back what `joining` took. A mark that was made since goes with the version that
/// counted.
std::vector<marking::EntryChange> marksOnParting(const Namesakes& two,
                                                 const marking::Entries& entries,
                                                 const Results& results,
                                                 const std::vector<marking::EntryChange>& joining);

}  // namespace grader::serve::hand_in
