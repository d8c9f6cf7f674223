#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "grader/similar/measure/code.hpp"

// A passage is a few symbols in a row within one function, known by a hash.
namespace grader::similar {

using Hashes = std::vector<std::uint64_t>;

constexpr std::uint64_t noPassage = 0;

/// For each symbol, the passage that starts there, with own names known only by which are equal.
Hashes shapesOfLength(const Code& code, std::size_t length);

/// What a solution is compared by. Each list is sorted, and has no repeats.
struct Passages {
  Hashes shapes;   ///< No renaming, comment or layout changes these.
  Hashes wording;  ///< Code as it is spelt, and comments.
};

/// The teacher's code, which is no evidence.
class GivenCode {
 public:
  explicit GivenCode(const Code& given);

  /// Sets `isGiven` on its symbols, and returns the passages that are its own.
  Passages ownPassages(Code& code) const;

 private:
  Passages passages_;
};

}  // namespace grader::similar
