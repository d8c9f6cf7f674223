#include "grader/explain/native/edits/cells.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>

namespace grader::native_edits {
namespace {

constexpr const char* cellsFile = ".grader-cells";
constexpr std::size_t cellSize = sizeof(std::uint32_t);
constexpr std::uint64_t bytesPrintedInStep = 2;

}  // namespace

void Cells::set(const Choice& choice, std::uint32_t stepLimit) {
  stepLimit_ = stepLimit;
  given_.assign(ofQuoted(survey_, survey_.quoted.size()) * cellSize, '\0');
  const auto put = [&](std::size_t cell, std::size_t value) {
    const auto narrow = static_cast<std::uint32_t>(value);
    std::memcpy(&given_.at(cell * cellSize), &narrow, cellSize);
  };
  put(0, stepLimit);
  if (choice.change) {
    put(ofSite(survey_.changes.at(*choice.change).site.value_or(0)), valueOfChange(*choice.change));
  }
  for (const auto& [quoted, text] : choice.texts) {
    put(ofQuoted(survey_, quoted), given_.size());
    given_.append(text).push_back('\0');
  }
}

void Cells::before(sandbox::Request& request) {
  request.files.push_back({cellsFile, given_});
  request.wantedFiles.emplace_back(cellsFile);
  // A harness has one quota for all its calls, and for its own answers.
  if (request.endMarker.empty()) {
    auto& bytes = request.quota.output.count;
    bytes = std::min(bytes, stepLimit_ * bytesPrintedInStep + 2 * request.input.size());
  }
}

void Cells::after(sandbox::Outcome& outcome) {
  seen_.clear();
  if (!outcome.wantedFiles.empty()) {
    seen_ = std::move(outcome.wantedFiles.back()).value_or("");
    outcome.wantedFiles.pop_back();
  }
  if (outcome.ending == sandbox::Ending::Signalled && outcome.code == SIGPROF) {
    outcome.ending = sandbox::Ending::CpuTime;
  }
}

std::uint32_t Cells::seen(std::size_t cell) const {
  std::uint32_t value = 0;
  if ((cell + 1) * cellSize <= seen_.size()) {
    std::memcpy(&value, &seen_[cell * cellSize], cellSize);
  }
  return value;
}

}  // namespace grader::native_edits
