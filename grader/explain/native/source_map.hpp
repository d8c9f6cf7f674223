#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "grader/explain/native/trace.hpp"
#include "grader/explain/subject.hpp"

namespace grader::native {

struct SourceLine {
  std::string file;
  std::size_t line = 0;
  std::string function;   ///< Without its scope or parameters.
  bool hasScope = false;  ///< As a method has.
};

struct AddressRange {
  Address first = 0;
  Address last = 0;
};

/// The student's own lines behind the addresses of a trace.
class SourceMap {
 public:
  SourceMap() = default;
  SourceMap(const Subject& subject, std::string program, const Trace& trace);

  /// Null for an address in a library, in the teacher's code or in ours.
  const SourceLine* at(Address address) const;
  /// The innermost that is the student's, or null.
  const SourceLine* firstIn(const Stack& stack) const;

  /// True only if the trace shows it.
  bool ran(const Place& place) const;
  /// For a condition that the compiler has worked out, and so left no code for.
  bool ranNear(const Place& place) const;
  /// What was run of a function; nothing if it was not called.
  std::optional<AddressRange> rangeOf(std::string_view function) const;

 private:
  std::map<Address, SourceLine> lines_;
  std::set<std::pair<std::string, std::size_t>> ran_;
};

}  // namespace grader::native
