#include "grader/explain/native/trace.hpp"

#include "tests/fuzz/target.hpp"

/// The bytes are the tracer's file, to which a student's program could add.
extern "C" int traceFuzzTarget(const std::uint8_t* data, std::size_t size) {
  using namespace grader;
  const auto trace = native::parseTrace(fuzz::asText(data, size));
  std::size_t end = 0;
  for (const auto& print : trace.prints) {
    fuzz::require(print.end >= end, "prints are in order");
    end = print.end;
  }
  fuzz::require(end == trace.printed.size(), "the prints make up all that was printed");
  return 0;
}
