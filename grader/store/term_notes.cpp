#include "grader/store/term_notes.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "grader/base/system/file.hpp"
#include "grader/base/text/diagnostic.hpp"
#include "grader/store/output_folder.hpp"

namespace grader {
namespace {

std::filesystem::path termNotesIn(const std::filesystem::path& folder) {
  return privateFolderOf(folder) / "term.json";
}

nlohmann::json termNoteJson(const TermNote& note) {
  return {{"share_lost", note.shareLost},
          {"of_full_marks", note.isOfFullMarks},
          {"no_mark", note.hasNoMark},
          {"reason", note.reason}};
}

TermNote termNoteIn(const nlohmann::json& stored) {
  return {stored.at("share_lost"), stored.at("of_full_marks"), stored.at("no_mark"),
          stored.at("reason")};
}

}  // namespace

double TermNote::scoreAfter(double score, double fullMarks) const {
  return std::max(0.0, score - (isOfFullMarks ? fullMarks : score) * shareLost);
}

bool saveTermNotes(const std::filesystem::path& folder, const TermNotes& notes) {
  auto all = nlohmann::json::object();
  for (const auto& [id, student] : notes) {
    all[id] = termNoteJson(student.note);
    auto& members = all[id]["members"] = nlohmann::json::object();
    for (const auto& [key, note] : student.byMember) {
      members[key] = termNoteJson(note);
    }
  }
  const auto text = all.dump(1) + "\n";
  const bool differ = text != termNotesText(folder);
  if (differ) {
    writeFile(termNotesIn(folder), text);
  }
  return differ;
}

TermNotes loadTermNotes(const std::filesystem::path& folder) try {
  const auto all = nlohmann::json::parse(termNotesText(folder));
  TermNotes notes;
  for (const auto& student : all.items()) {
    auto& read = notes[student.key()] = {termNoteIn(student.value())};
    for (const auto& member : student.value().at("members").items()) {
      read.byMember[member.key()] = termNoteIn(member.value());
    }
  }
  return notes;
} catch (const nlohmann::json::exception&) {
  throw InputError(Message("is damaged; delete it, and run `grader term` again"),
                   {termNotesIn(folder)});
}

std::string termNotesText(const std::filesystem::path& folder) {
  return exists(termNotesIn(folder)) ? readFile(termNotesIn(folder)) : "{}\n";
}

}  // namespace grader
