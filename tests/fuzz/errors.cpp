#include <cstddef>
#include <cstdint>

#include "grader/explain/logs/error_log.hpp"
#include "tests/fuzz/target.hpp"

/// What a compiler or an interpreter said of the file `a.rb`.
extern "C" int errorsFuzzTarget(const std::uint8_t* data, std::size_t size) {
  using namespace grader;
  const auto log = fuzz::asText(data, size);
  for (const auto& error : {firstErrorIn(log, {"a.rb"}), fatalErrorIn(log, {"a.rb"})}) {
    fuzz::require(!error || (error->file == "a.rb" && error->line > 0 && !error->words.empty()),
                  "an error has a place of the student's, and words");
  }
  return 0;
}
