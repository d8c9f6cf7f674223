#include "grader/mark/mistakes.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <string_view>

#include "grader/model/source_lines.hpp"

namespace grader {
namespace {

bool isWordByte(unsigned char byte) {
  return std::isalnum(byte) != 0 || byte == '_' || byte >= 0x80;
}

/// Words, runs of operator signs, and single marks. Spaces count only where nothing else differs.
std::vector<std::string> piecesOfEdit(std::string_view text, bool withSpaces) {
  const auto isSign = [](char byte) {
    return std::string_view("+-*/<>=!&|").find(byte) != std::string_view::npos;
  };
  std::vector<std::string> pieces;
  char last = ' ';
  for (const char byte : text) {
    if ((isWordByte(byte) && isWordByte(last) && pieces.back() != "\\n") ||
        (isSign(byte) && isSign(last)) || last == '\\') {
      pieces.back() += byte;
    } else if (withSpaces || std::isspace(static_cast<unsigned char>(byte)) == 0) {
      pieces.emplace_back(1, byte);
    }
    last = byte;
  }
  return pieces;
}

bool isNumberPiece(const std::string& piece) {
  return std::isdigit(static_cast<unsigned char>(piece.front())) != 0;
}

/// What an edit changes, without the context that differs from student to student. One number for
/// another says too little, so there the sign before it counts.
std::vector<std::string> changeIn(const Edit& edit) {
  const bool withSpaces = piecesOfEdit(edit.before, false) == piecesOfEdit(edit.after, false);
  auto before = piecesOfEdit(edit.before, withSpaces);
  auto after = piecesOfEdit(edit.after, withSpaces);
  while (!before.empty() && !after.empty() && before.back() == after.back()) {
    before.pop_back();
    after.pop_back();
  }
  auto [fromBefore, fromAfter] = std::ranges::mismatch(before, after);
  if (fromBefore != before.begin() && std::all_of(fromBefore, before.end(), isNumberPiece) &&
      std::all_of(fromAfter, after.end(), isNumberPiece)) {
    --fromBefore;
    --fromAfter;
  }
  std::vector<std::string> change(fromBefore, before.end());
  change.emplace_back("\n");
  change.insert(change.end(), fromAfter, after.end());
  return change;
}

enum class Names { AsWritten, Numbered };

std::string repairKey(const Repair& repair, const Evidence& evidence, Names names) {
  std::vector<std::string> keys;
  for (const auto& edit : repair.edits) {
    std::map<std::string, std::size_t> numbers;
    auto& key = keys.emplace_back();
    for (const auto& piece : changeIn(onWholeLine(edit, evidence))) {
      const bool isName = isWordByte(piece.front()) && !isNumberPiece(piece);
      key += isName && names == Names::Numbered
                 ? "#" + std::to_string(numbers.emplace(piece, numbers.size()).first->second)
                 : piece;
      key += '\t';
    }
  }
  std::ranges::sort(keys);
  std::string all;
  for (const auto& key : keys) {
    all += key + '\r';
  }
  return all;
}

/// Any one in common makes two mistakes the same. Repairs that differ in names must also fail
/// alike.
std::vector<std::string> mistakeKeys(const Evidence& evidence) {
  std::vector<std::string> keys;
  if (evidence.repair) {
    keys.push_back("repair " + repairKey(*evidence.repair, evidence, Names::AsWritten));
  }
  if (evidence.fingerprint.empty()) {
    return keys;
  }
  if (evidence.repair) {
    keys.push_back("shape " + evidence.fingerprint +
                   repairKey(*evidence.repair, evidence, Names::Numbered));
    return keys;
  }
  // A method that is misspelt fails the same cases as one that is private, or is not there.
  const auto& failure = evidence.counterexample;
  const bool isAbsent = failure && failure->verdict == Verdict::CompileError;
  return {evidence.fingerprint +
          (isAbsent && evidence.suspect ? evidence.suspect->why.pattern : "")};
}

}  // namespace

std::vector<Mistake> groupMistakes(const std::vector<StudentResult>& students,
                                   const std::string& problemId) {
  std::vector<Mistake> mistakes;
  std::map<std::string, std::size_t> byKey;
  for (const auto& student : students) {
    const auto& evidence = student.problems.at(problemId).evidence;
    const auto keys = mistakeKeys(evidence);
    if (keys.empty()) {
      continue;
    }
    const auto known =
        std::ranges::find_if(keys, [&](const std::string& key) { return byKey.contains(key); });
    const auto index = known != keys.end() ? byKey.at(*known) : mistakes.size();
    if (known == keys.end()) {
      mistakes.push_back({evidence.hint, evidence.counterexample, {}, evidence.repair});
    }
    for (const auto& key : keys) {
      byKey.emplace(key, index);
    }
    auto& mistake = mistakes[index];
    mistake.students.push_back(student.id);
    if (mistake.hint.empty()) {
      mistake.hint = evidence.hint;
    }
  }
  std::ranges::stable_sort(mistakes, std::greater(),
                           [](const Mistake& mistake) { return mistake.students.size(); });
  return mistakes;
}

}  // namespace grader
