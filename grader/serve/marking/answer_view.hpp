#pragma once

#include <string>
#include <vector>

#include "grader/report/wording/wording.hpp"
#include "grader/serve/marking/corrections.hpp"

// The parts of the marking page that are about one answer. Their markup is in web/.
namespace grader::serve::marking {

/// How the class stands, for the length of one request.
struct Scene {
  const Results& results;
  const Entries& entries;
  Corrections& corrections;
  const Wording& say;
  bool canRun = false;
  bool wasDeep = false;  ///< Repairs were looked for when it was graded.
  bool takesHandIns = false;

  bool awaitsSearch(const Answer& answer) const;
};

std::string scoreOrDash(const Grade& grade, const Wording& say);

std::string answerHtml(const Scene& scene, const Answer& answer);
std::string trialHtml(const Scene& scene, const Answer& answer, const Trial& trial);
std::string filesHtml(const Scene& scene, const Answer& answer,
                      const std::vector<HandedFile>& files);

}  // namespace grader::serve::marking
