#pragma once

#include <optional>
#include <string>

#include "grader/base/time/time_zone.hpp"
#include "grader/report/pages/view.hpp"
#include "grader/serve/hand_in/assignment.hpp"
#include "grader/serve/http/request.hpp"

namespace grader::serve::hand_in {

/// What every page of the hand-in is made with. All of one side's pages lie in one folder, so that
/// their links are relative and work behind any proxy.
class Page {
 public:
  Page(Assignment& what, const Request& asked, ReportLanguage usual, std::string link);

  Assignment& assignment;
  const Request& request;
  const ReportLanguage language;
  const Wording say;
  const std::string studentsLink;

  /// It keeps the language, if the reader chose one. `query` is like `problem=dadi`.
  std::string linkTo(const std::string& path, std::string query = "") const;
  std::string privateLinkOf(const Sender& sender) const { return studentsLink + sender.secret; }

  std::string timeText(Instant time) const;
  std::string titleOf(const std::string& id) const;
  bool isLate(const Version& version) const;

  /// Its `problem`, `time`, whether it is `late`, and the `link` that shows it from `path`.
  View versionView(const Version& version, const std::string& path) const;

  /// As HTML, the newest first.
  std::string versionsList(const Dossier& dossier, const std::string& path) const;

  /// A version's notes, options and files, as HTML. Files are fetched from `path`.
  std::string receipt(const Version& version, const std::string& path, bool isUnfolded) const;

  /// The file of the version that the request names, if it names one.
  std::optional<Response> fileOf(const Version& version) const;

  /// A template of ../web/.
  std::string part(const std::string& name, const View& view) const;

  /// A whole page around a template. `view` has its `title`, and may have a `subtitle`, a `style`,
  /// a `script`, and the seconds after which to `refresh` it.
  Response whole(const std::string& name, View view, Status status = Status::Ok) const;

  /// A page with just this to say.
  Response notice(const std::string& text, Status status) const;
};

}  // namespace grader::serve::hand_in
