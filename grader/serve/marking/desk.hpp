#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grader/serve/graded_run.hpp"
#include "grader/serve/http/request.hpp"
#include "grader/serve/marking/corrections.hpp"
#include "grader/serve/marking/mark_book.hpp"

namespace grader {
class Wording;
}

namespace grader::serve {

/// The teacher's side of a folder of reports: the marking page, what it asks for under `marking/`,
/// and the reports. Threads may share one.
class MarkingDesk {
 public:
  /// To another of the teacher's pages.
  struct Link {
    Message title;
    std::string address;  ///< Relative to the marking page.
  };

  /// With no `language`, the page is in Italian if the reports or the browser are.
  explicit MarkingDesk(GradedRun& run, std::vector<Link> links = {},
                       std::optional<ReportLanguage> language = {});

  /// The path is relative to the marking page, whose address ends with a slash.
  Response answer(const Request& request);

 private:
  Response page(const Wording& say) const;
  Response look(const Request& request, const Results& results, const Wording& say);
  Response state(const Request& request, const Wording& say);
  Response change(const Request& form, const Results& results, const Wording& say);
  marking::MarkBook::Done act(const Request& form, const Results& results);
  marking::MarkBook::Done settleOverwritten(const Request& form, const Results& results);

  GradedRun& run_;
  std::vector<Link> links_;
  std::optional<ReportLanguage> language_;
  std::string start_;  ///< Tells this server's versions from those of one before it.
  marking::MarkBook book_;
  marking::Corrections corrections_;
};

}  // namespace grader::serve
