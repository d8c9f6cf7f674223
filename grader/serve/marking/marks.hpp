#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grader/report/wording/wording.hpp"
#include "grader/serve/marking/entry.hpp"

// What each thing that a marker does makes of one entry. What they typed wrongly throws InputError.
namespace grader::serve::marking {

/// `7.5` is the whole score, `+2` or `-2` a change, and nothing takes either away.
MarkEntry withScore(const Answer& answer, MarkEntry entry, std::string_view typed,
                    std::string_view reason);

/// Nothing leaves the item unmarked.
MarkEntry withRubricPoints(const Answer& answer, MarkEntry entry, const RubricItem& item,
                           std::string_view typed);

/// With `replaced`, it takes the place of that one, and an empty text removes it.
MarkEntry withComment(const Answer& answer, MarkEntry entry, Comment comment,
                      std::optional<std::size_t> replaced = {});

/// The marks that were made on other work stand for this work too.
MarkEntry confirmed(const Answer& answer, MarkEntry entry);

/// A zero gets a comment, since the class page lists it until it has a mark.
MarkEntry leftAsItIs(const Answer& answer, MarkEntry entry, const Wording& say);

/// Changes to a copy of the work, by whole lines, and what that copy earns.
struct Correction {
  std::vector<Edit> edits;
  double earns = 0;
};

/// None if the student's own tests count too: only a run can tell what those earn.
std::optional<Correction> correctionBy(const Repair& repair, const Answer& answer);

/// By the lines of `before`. Lines that are added go with a line beside them.
std::vector<Edit> editsBetween(const SourceText& before, const std::string& after);

struct CorrectionTerms {
  std::string cost;      ///< As typed.
  std::string reason;    ///< Empty for one that names the lines and the cost.
  bool isShown = false;  ///< To the student, as comments on those lines.
};

/// `say` is in the students' language. It refuses to lower the score.
MarkEntry withCorrection(const Answer& answer, MarkEntry entry, const Correction& correction,
                         const CorrectionTerms& terms, const Wording& say);

/// Whether `withCorrection` or `leftAsItIs` wrote this reason or comment, rather than a marker.
bool isStockRemark(std::string_view text, const Wording& say);

}  // namespace grader::serve::marking
