#include "grader/similar/measure/read_code.hpp"

#include <map>
#include <span>
#include <utility>

#include "grader/base/system/parallel.hpp"
#include "grader/base/text/diagnostic.hpp"
#include "grader/similar/tokens/readers.hpp"

namespace grader::similar {
namespace {

/// Enough to pay for starting a JVM.
constexpr std::size_t bytesInBatch = 1U << 20U;

using Batch = std::span<const std::vector<ComparedFile>* const>;

/// Starts each language's lexer once. Returns false if one failed on these texts.
bool readTogether(Batch batch, std::span<std::optional<Code>> codes, sandbox::Sandbox& sandbox) {
  std::map<Syntax, Texts> texts;
  for (const auto* files : batch) {
    for (const auto& file : *files) {
      texts[file.syntax].push_back(file.text);
    }
  }
  std::map<Syntax, std::vector<Tokens>> tokens;
  for (const auto& [syntax, some] : texts) {
    try {
      tokens[syntax] = readTokens(syntax, some, sandbox);
    } catch (const DiagnosticError&) {
      readTokens(syntax, {""}, sandbox);  // It throws again if no text is to blame.
      return false;
    }
  }
  std::map<Syntax, std::size_t> taken;
  for (std::size_t index = 0; index < batch.size(); ++index) {
    std::vector<Tokens> ofFiles;
    for (const auto& file : *batch[index]) {
      ofFiles.push_back(std::move(tokens[file.syntax][taken[file.syntax]++]));
    }
    codes[index] = codeFrom(*batch[index], ofFiles);
  }
  return true;
}

void readBatch(Batch batch, std::span<std::optional<Code>> codes, sandbox::Sandbox& sandbox) {
  if (!readTogether(batch, codes, sandbox) && batch.size() > 1) {
    const auto half = batch.size() / 2;
    readBatch(batch.first(half), codes.first(half), sandbox);
    readBatch(batch.subspan(half), codes.subspan(half), sandbox);
  }
}

}  // namespace

std::vector<std::optional<Code>> readCode(const FileSets& sets, sandbox::Sandbox& sandbox,
                                          unsigned jobs) {
  std::vector<std::size_t> starts{0};
  std::size_t bytes = 0;
  for (std::size_t index = 0; index < sets.size(); ++index) {
    for (const auto& file : *sets[index]) {
      bytes += file.text.size();
    }
    if (bytes >= bytesInBatch || index + 1 == sets.size()) {
      starts.push_back(index + 1);
      bytes = 0;
    }
  }
  std::vector<std::optional<Code>> codes(sets.size());
  inParallel(starts.size() - 1, jobs, [&](std::size_t batch) {
    const auto count = starts[batch + 1] - starts[batch];
    readBatch(Batch(sets).subspan(starts[batch], count),
              std::span(codes).subspan(starts[batch], count), sandbox);
  });
  return codes;
}

}  // namespace grader::similar
