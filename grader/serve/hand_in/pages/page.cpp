#include "grader/serve/hand_in/pages/page.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/core.h>

#include "grader/base/system/file_type.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/exchange/web_address.hpp"
#include "grader/serve/hand_in/answer.hpp"
#include "grader/serve/hand_in/form.hpp"

namespace grader::serve::hand_in {
namespace {

constexpr std::size_t mostShownOfAFile = 100'000;
constexpr std::size_t mostShownInAll = 300'000;

std::string webFile(const std::string& name) {
  return "serve/hand_in/web/" + name;
}

/// Empty for a document, a picture or a program.
std::string textOf(const HandedFile& file, std::size_t room) {
  const auto text = typeOf(file.bytes) == FileType::Other ? decodeText(file.bytes) : "";
  return room == 0 || text.find('\0') != std::string::npos
             ? ""
             : excerpt(withUnixLineEnds(text), std::min(room, mostShownOfAFile));
}

}  // namespace

Page::Page(Assignment& what, const Request& asked, ReportLanguage usual, std::string link)
    : assignment(what),
      request(asked),
      language(asked.language(usual)),
      say(language),
      studentsLink(std::move(link)) {}

std::string Page::linkTo(const std::string& path, std::string query) const {
  if (!request.parameter("lang").empty()) {
    query += (query.empty() ? "lang=" : "&lang=") + say.language();
  }
  return "./" + path + (query.empty() ? "" : "?" + query);
}

std::string Page::timeText(Instant time) const {
  static const auto zone = TimeZone::local();
  return zone.text(time) + " " + zone.abbreviationAt(time);
}

std::string Page::titleOf(const std::string& id) const {
  const auto* problem = problemNamed(id, assignment.problems());
  return problem != nullptr ? say.about({.texts = problem->texts}, problem->title) : id;
}

bool Page::isLate(const Version& version) const {
  return hand_in::isLate(version.time, assignment.inbox().due());
}

View Page::versionView(const Version& version, const std::string& path) const {
  return {{"problem", titleOf(version.problem)},
          {"time", timeText(version.time)},
          {"late", isLate(version)},
          {"size", say("{} byte|{} bytes", version.bytes)},
          {"link", linkTo(path, fmt::format("version={}", version.number))}};
}

std::string Page::versionsList(const Dossier& dossier, const std::string& path) const {
  const auto last = dossier.lastVersions();
  View view;
  std::for_each(dossier.versions.rbegin(), dossier.versions.rend(), [&](const Version& version) {
    auto row = versionView(version, path);
    row.set({"counts", std::ranges::count(last, version.number, &Version::number) > 0});
    view.add("versions", row);
  });
  return part("versions.html", view);
}

std::string Page::receipt(const Version& version, const std::string& path, bool isUnfolded) const {
  auto view = versionView(version, path);
  view.set({"unfolded", isUnfolded});
  view.setWhole("notes", version.notes);
  if (const auto* problem = problemNamed(version.problem, assignment.problems())) {
    for (const auto& [name, usual] : problem->completeOptions({})) {
      view.add("options",
               {{"option", name},
                {"value", version.options.contains(name) ? version.options.at(name) : usual}});
    }
  }
  const auto files = assignment.inbox().filesOf(version);
  std::size_t index = 0;
  for (const auto& [name, bytes] : files) {
    view.add("sent",
             {{"name", name},
              {"size", say("{} byte|{} bytes", bytes.size())},
              {"link", linkTo(path, fmt::format("version={}&file={}", version.number, index++))}});
  }
  auto room = mostShownInAll;
  for (const auto& file : unpacked(files).files) {
    const auto text = textOf(file, room);
    room -= std::min(room, text.size());
    // The bytes of a file that cannot be read are not unpacked.
    View shown{{"name", file.path},
               {"size", file.unreadable.empty() ? say("{} byte|{} bytes", file.bytes.size())
                                                : say.phrase(file.unreadable)}};
    shown.setWhole("text", text);
    view.add("contents", shown);
  }
  return part("receipt.html", view);
}

std::optional<Response> Page::fileOf(const Version& version) const {
  const auto index = parseNumber<std::uint16_t>(request.parameter("file"));
  const auto files = index ? assignment.inbox().filesOf(version) : FileTree();
  if (!index || *index >= files.size()) {
    return std::nullopt;
  }
  const auto& [name, bytes] = *std::next(files.begin(), *index);
  auto response = download(bytes, "");
  response.headers["Content-Disposition"] = "attachment; filename*=UTF-8''" + percentEncoded(name);
  return response;
}

std::string Page::part(const std::string& name, const View& view) const {
  return view.render(webFile(name), say);
}

Response Page::whole(const std::string& name, View view, Status status) const {
  static const auto style = compactFile(webFile("hand_in.css"));
  static const auto script = compactFile(webFile("hand_in.js"));
  view.setWhole("body", part(name, view));
  view.setWhole("ownStyle", style);
  view.setWhole("ownScript", script);
  view.set({"lang", say.language()});
  // The reply to a form has no address of its own to read again.
  if (!request.isPost) {
    std::string query;
    for (const auto& [key, value] : request.query) {
      query += key == "lang" ? "" : percentEncoded(key) + "=" + percentEncoded(value) + "&";
    }
    const bool isItalian = language == ReportLanguage::Italian;
    view.add("otherLanguage", {{"code", isItalian ? "en" : "it"},
                               {"name", isItalian ? "English" : "Italiano"},
                               {"query", query}});
  }
  return htmlResponse(part("frame.html", view), status);
}

Response Page::notice(const std::string& text, Status status) const {
  return whole("notice.html", {{"title", say("Hand in your work")}, {"text", text}}, status);
}

}  // namespace grader::serve::hand_in
