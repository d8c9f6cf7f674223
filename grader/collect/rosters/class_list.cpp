#include "grader/collect/rosters/class_list.hpp"

#include <algorithm>
#include <array>

#include "grader/base/text/strings.hpp"
#include "grader/collect/downloads/platform_names.hpp"
#include "grader/collect/matching/name_index.hpp"
#include "grader/collect/rosters/sheet_ids.hpp"

namespace grader {
namespace {

using Column = std::optional<std::size_t>;

std::string headingKey(std::string_view heading) {
  return joined(nameWords(heading), "");
}

Column columnIn(const SheetRow& header, const std::vector<std::string_view>& headings) {
  for (const auto heading : headings) {
    const auto found = std::ranges::find(header.cells, headingKey(heading), headingKey);
    if (found != header.cells.end()) {
      return found - header.cells.begin();
    }
  }
  return std::nullopt;
}

struct ListColumns {
  Column id;
  Column name;
  Column givenName;
  Column surname;
  Column email;
  Column login;
  Column group;
  Column status;
  Column handedInAt;
  bool isCanvas = false;

  std::ptrdiff_t count() const {
    return std::ranges::count_if(std::array{id, name, givenName, surname, email, login},
                                 &Column::has_value);
  }
};

ListColumns columnsUnder(const SheetRow& header) {
  const auto find = [&](const std::vector<std::string_view>& headings) {
    return columnIn(header, headings);
  };
  ListColumns columns{
      .id = find({"Identifier", "Identificativo", "ID", "Student ID", "Matricola", "ID number",
                  "Codice identificativo", "Student number", "Team", "Squadra"}),
      .name = find({"Full name", "Nome completo", "Name", "Student name", "Nome e cognome",
                    "Cognome e nome", "Nominativo", "Nome", "Student", "Studente", "Alunno"}),
      .givenName = find({"First name", "Given name", "Nome", "Name"}),
      .surname = find({"Last name", "Surname", "Family name", "Cognome"}),
      .email = find({"Email address", "Indirizzo email", "Email", "Mail"}),
      .login = find({"Username", "Login", "SIS Login ID", "Nome utente", "User"}),
      .group = find({"Group", "Gruppo"}),
      .status = find({"Status", "Stato"}),
      .handedInAt = find({"Last modified (submission)", "Ultima modifica (consegna)"})};
  columns.isCanvas = find({"Section"}) && columns.id && columns.id == find({"ID"}) &&
                     (find({"Student"}) == 0 || find({"LastName"}) == 0);
  return columns;
}

/// The number in Moodle's `Participant 123` or `Partecipante123`.
std::string participantNumber(std::string_view identifier) {
  const auto words = nameWords(identifier);
  const bool isParticipant = words.size() == 2 && parseNumber<std::uint64_t>(words[1]) &&
                             (words[0] == "PARTICIPANT" || words[0] == "PARTECIPANTE");
  return isParticipant ? words[1] : "";
}

std::string fullNameIn(const SheetRow& row, const ListColumns& columns) {
  if (!columns.surname || (columns.name && columns.name != columns.givenName)) {
    return row.text(columns.name);
  }
  const auto given = row.text(columns.givenName);
  const auto surname = row.text(columns.surname);
  return std::string(trimmed(columns.isCanvas ? surname + ", " + given : given + " " + surname));
}

std::optional<ListedStudent> studentIn(const SheetRow& row, const ListColumns& columns) {
  ListedStudent listed{.email = row.text(columns.email),
                       .login = unshieldedId(row.text(columns.login)),
                       .group = row.text(columns.group)};
  const auto id = unshieldedId(row.text(columns.id));
  const auto name = unshieldedId(fullNameIn(row, columns));
  listed.isNamed = !name.empty();
  if (columns.isCanvas) {
    // Rows without a number are about the assignments.
    listed.student = id.empty() ? Student() : canvasStudent(name, id);
  } else if (const auto number = participantNumber(id); !number.empty()) {
    const auto anonymous = trimmed(std::string_view(id).substr(0, id.find_first_of("0123456789")));
    listed.student = moodleStudent(name.empty() ? anonymous : name, number);
    listed.status = parseMoodleStatus(row.text(columns.status));
    listed.handedInAt = row.text(columns.handedInAt);
  } else {
    for (const auto& choice : {listed.email, name, listed.login, id}) {
      listed.student.id = choice.empty() ? listed.student.id : choice;
    }
    listed.student.name = name.empty() ? listed.student.id : name;
  }
  const auto label = headingKey(listed.student.id);
  const bool isSomeone = !label.empty() && label != "TOTAL" && label != "TOTALE";
  return isSomeone ? std::optional(listed) : std::nullopt;
}

}  // namespace

std::optional<std::size_t> ClassList::column(const std::vector<std::string_view>& headings) const {
  return hasHeader ? columnIn(rows.front(), headings) : std::nullopt;
}

bool isMoodleWorksheet(const SheetRow& header) {
  return columnsUnder(header).handedInAt.has_value();
}

ClassList parseClassList(std::string_view bytes, const std::string& fileName) {
  constexpr std::size_t mostTitleRows = 20;
  ClassList list{fileName, parseSheet(bytes, fileName)};
  auto& rows = list.rows;
  const auto top = std::span(rows).first(std::min(rows.size(), mostTitleRows));
  const auto header = std::ranges::max_element(
      top, {}, [](const SheetRow& row) { return columnsUnder(row).count(); });
  list.hasHeader = header != top.end() && columnsUnder(*header).count() > 0;
  ListColumns columns{.id = 0, .name = 1};
  if (list.hasHeader) {
    columns = columnsUnder(*header);
    rows.erase(rows.begin(), rows.begin() + (header - top.begin()));
  }

  for (std::size_t index = 0; index < rows.size(); ++index) {
    auto row = rows[index];
    // The header may come again on each page.
    if (list.hasHeader && row.cells == rows.front().cells) {
      continue;
    }
    // Under a single heading, `Rossi, Maria` is one name.
    if (list.hasHeader && rows.front().cells.size() == 1) {
      row.cells = {row.text(0) + (row.text(1).empty() ? "" : ", " + row.text(1))};
    }
    if (auto listed = studentIn(row, columns)) {
      if (const auto id = columns.isCanvas ? row.text(columns.id) : listed->student.id;
          isRoundedId(id)) {
        throw InputError(Message("a spreadsheet has rounded an id to '{}'; use the file as it was "
                                 "downloaded, or open that column as text",
                                 id),
                         {fileName, row.line});
      }
      listed->row = index;
      list.students.push_back(std::move(*listed));
    }
  }
  // A platform finds its columns by their exact headings.
  for (std::size_t i = 0; list.hasHeader && i < rows.front().cells.size(); ++i) {
    rows.front().cells[i] = std::string(trimmed(rows.front().cells[i]));
  }
  if (list.students.empty()) {
    throw InputError(Message("lists no students"), {fileName});
  }
  return list;
}

}  // namespace grader
