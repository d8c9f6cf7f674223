#include "grader/collect/forms/answers.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/collect/downloads/collector.hpp"
#include "grader/collect/forms/cells.hpp"
#include "grader/collect/forms/file_names.hpp"
#include "grader/collect/forms/options.hpp"
#include "grader/collect/matching/claims.hpp"

namespace grader {
namespace {

struct FormAnswer {
  const FormResponse* response = nullptr;
  std::size_t column = 0;
  const Problem* problem = nullptr;  ///< Null if nothing tells.
  std::string slot;                  ///< A later answer replaces an earlier one in the same slot.
  HandedFile file;
  bool hadCurlyQuotes = false;

  std::size_t row() const { return response->row.number; }
};

class AnswerReader {
 public:
  AnswerReader(const FormSheet& sheet, const KnownProblems& known, HandIn& handIn)
      : sheet_(sheet),
        known_(known),
        handIn_(handIn),
        hasOneAnswer_(std::ranges::count_if(sheet.columns.answers, [](const AnswerColumn& one) {
                        return one.problem == nullptr && !one.holdsLinks;
                      }) <= 1) {}

  /// The rows must come in the order of their times.
  void read(const FormResponse& response) {
    for (const auto& column : sheet_.columns.answers) {
      if (!saysNothing(response.row.text(column.index))) {
        readCell(response, column);
      }
    }
    for (const auto column : sheet_.columns.notes) {
      const auto note = excerpt(response.row.text(column), 10'000);
      auto& notes = handIn_.student.notes;
      if (!saysNothing(note) && !contains(notes, note)) {
        notes += (notes.empty() ? "" : "\n") + note;
      }
      questionIfCode(response, column);
    }
    for (const auto column : sheet_.columns.others) {
      questionIfCode(response, column);
    }
  }

  void finish() {
    std::map<std::string, int> timesNamed;
    std::set<std::string> slots;
    Collector collector(handIn_);
    for (auto& answer : answers_) {
      if (const auto replaced = replacedRows_.find(answer.slot);
          replaced != replacedRows_.end() && slots.insert(answer.slot).second) {
        warn(
            Message("row {} replaces the answer in row {}; nothing in the sheet proves that one "
                    "person sent both",
                    answer.row(), replaced->second));
      }
      if (answer.hadCurlyQuotes) {
        warn(Message("the curly quotes in row {} were read as plain ones", answer.row()));
      }
      noteTime(answer);
      auto& path = answer.file.path;
      if (const auto count = ++timesNamed[path]; count > 1) {
        path.insert(path.rfind('.'), " (" + std::to_string(count) + ")");
      }
      collector.allOrNothing(path, [&] { collector.add(answer.file); });
    }
    addOptions();
  }

 private:
  void warn(Message message) {
    handIn_.warnings.push_back({std::move(message), {sheet_.fileName}});
  }

  void question(Message message) {
    constexpr std::size_t mostWorthReading = 20;
    if (handIn_.refusals.size() < mostWorthReading) {
      handIn_.refusals.push_back({std::move(message), {sheet_.fileName}});
    }
  }

  void questionIfCode(const FormResponse& response, std::size_t column) {
    const HandedFile file{"pasted.txt", response.row.text(column)};
    if (isOnlyLinks(file.bytes) ||
        (looksLikeCode(file.bytes) && identify(file, known_.languages).isSource())) {
      question(Message("row {} may have work under '{}', which is not graded", response.row.number,
                       excerpt(sheet_.header.text(column), 100)));
    }
  }

  void readCell(const FormResponse& response, const AnswerColumn& column) {
    FormAnswer answer{&response, column.index, column.problem};
    if (const auto chosen = excerpt(response.row.text(sheet_.columns.problem), 200);
        answer.problem == nullptr && !saysNothing(chosen)) {
      const auto named = known_.names.find(chosen).problems;
      if (named.size() != 1) {
        question(
            Message("row {} is for '{}', which is not the name of one problem; correct the "
                    "sheet, or add it to the problem's aliases",
                    answer.row(), chosen));
        return;
      }
      answer.problem = named.front();
    }
    const auto ownName = fileNameInHeading(column.heading, known_.languages);
    fillFile(answer, column, ownName);
    answer.slot = answer.problem != nullptr ? answer.problem->id + "/" + ownName : ownName;
    if (answer.slot.empty()) {
      // With one box for several problems, each row may be for another.
      answer.slot = "/" + std::to_string(hasOneAnswer_ ? answer.row() : column.index);
    }
    supersedeBy(answer);
    answers_.push_back(std::move(answer));
  }

  void fillFile(FormAnswer& answer, const AnswerColumn& column, const std::string& ownName) const {
    const auto& row = answer.response->row;
    const auto& cell = row.cells[column.index];
    auto& file = answer.file;
    file = {.path = "pasted.txt", .bytes = sourceInCell(cell)};
    const auto found = identify(file, known_.languages);
    const auto ending =
        endingOfPasted(found, row.text(sheet_.columns.language), answer.problem, known_);
    const auto claimed = claimOf(found, known_).problems;
    if (auto straight = withStraightQuotes(file.bytes); straight && found.format == nullptr) {
      file.bytes = std::move(*straight);
      answer.hadCurlyQuotes = true;
    }
    auto damage = damageTo(cell, sheet_.columns.isMicrosofts, column.hasLineBreaks);
    if (damage.empty() && !found.isSource() && !looksLikeCode(file.bytes)) {
      damage = Message("does not look like code: '{}'", excerpt(trimmed(cell), 60));
    }
    // Where the sheet names no problem, nor does the file, and the usual matching decides.
    if (mayBeCalled(found, ownName, known_.languages)) {
      file.path = joinedPath(answer.problem != nullptr ? answer.problem->id : "", ownName);
    } else if (answer.problem != nullptr) {
      file.path = answer.problem->id + ending;
    } else {
      file.path = "row-" + std::to_string(row.number) + "/pasted" + ending;
      answer.problem = hasOneAnswer_ ? known_.loneProblem() : nullptr;
      answer.problem = claimed.size() == 1 ? claimed.front() : answer.problem;
    }
    if (!damage.empty()) {
      doubt(answer, damage);
    }
  }

  static void doubt(FormAnswer& answer, const Message& cause) {
    auto& file = answer.file;
    // An unreadable file has only its name to say whose it is.
    file.path = answer.problem != nullptr && file.path.starts_with("row-")
                    ? answer.problem->id + ".txt"
                    : file.path;
    file = {.path = file.path, .unreadable = Message("row {} {}", answer.row(), cause)};
  }

  void supersedeBy(FormAnswer& later) {
    const auto isEarlier = [&](const FormAnswer& one) { return one.response != later.response; };
    for (auto& earlier : answers_) {
      if (!isEarlier(earlier)) {
        continue;
      }
      if (earlier.slot != later.slot) {
        if (later.problem == nullptr && earlier.problem != nullptr &&
            earlier.column == later.column) {
          doubt(earlier, Message("may be replaced by row {}, which names no problem", later.row()));
        }
      } else if (earlier.file.bytes == later.file.bytes && earlier.file.unreadable.empty()) {
        continue;
      } else if (sheet_.columns.time && !isOrderKnown(*later.response, *earlier.response)) {
        doubt(later,
              Message("may be older than row {}: their times are '{}' and '{}'; write them "
                      "like 2027-03-01 23:59",
                      earlier.row(), later.response->writtenTime, earlier.response->writtenTime));
      } else if (!later.response->isSignedIn) {
        replacedRows_[later.slot] = earlier.row();
      }
    }
    std::erase_if(answers_,
                  [&](const FormAnswer& one) { return one.slot == later.slot && isEarlier(one); });
  }

  /// As a student would have declared them in a folder.
  void addOptions() {
    std::map<std::string, Options> byProblem;
    for (const auto& answer : answers_) {
      if (answer.problem != nullptr) {
        byProblem[answer.problem->id] = optionsInRow(answer.response->row, sheet_, *answer.problem);
      }
    }
    if (const auto text = submissionFileWith(byProblem); !text.empty()) {
      handIn_.files.push_back({"submission.yaml", text});
    }
  }

  void noteTime(const FormAnswer& answer) {
    auto& receipt = handIn_.student.receipt;
    const auto time = answer.response->time();
    for (const auto& problem : known_.catalog.chosen) {
      if (answer.problem != nullptr && answer.problem != &problem) {
        continue;
      }
      if (!time) {
        receipt.unreadTime = answer.response->writtenTime;
        continue;
      }
      auto& own = receipt.problemTimes.try_emplace(problem.id, *time).first->second;
      own = own.shown < time->shown ? *time : own;
      receipt.time = receipt.time && receipt.time->shown > time->shown ? receipt.time : time;
    }
  }

  const FormSheet& sheet_;
  const KnownProblems& known_;
  HandIn& handIn_;
  bool hasOneAnswer_;  ///< The columns that name no problem ask for one piece of work.
  std::vector<FormAnswer> answers_;
  std::map<std::string, std::size_t> replacedRows_;  ///< By slot.
};

}  // namespace

void addLatestAnswers(const FormSheet& sheet, const Respondent& respondent,
                      const KnownProblems& known, HandIn& handIn) {
  AnswerReader reader(sheet, known, handIn);
  for (const auto& response : respondent.responses) {
    reader.read(response);
  }
  reader.finish();
}

}  // namespace grader
