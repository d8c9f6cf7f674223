#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "grader/base/text/message.hpp"
#include "grader/explain/output/alignment.hpp"
#include "grader/explain/output/mismatch.hpp"

namespace grader {

/// Changes that touch each other, within one write.
struct Misprint {
  const Written* write = nullptr;
  std::size_t begin = 0;
  std::string_view given;
  std::string wanted;
  Change::Kind kind = Change::Kind::Missing;  ///< Of the first.

  std::size_t end() const { return begin + given.size(); }
};

/// For a student who is looking at the statement.
Message whatIsWrong(const Misprint& misprint, const Mismatch& mismatch);
/// For one who is looking at a text that a statement on another line prints.
Message whatIsWrongInText(const Misprint& misprint);
Message spaceAtEndOfLine();

}  // namespace grader
