#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace grader::native {

using Address = std::uint64_t;
using Stack = std::vector<Address>;  ///< Innermost first.

/// The calls that are in it more than once, the commonest first.
Stack repeatedIn(const Stack& stack);

struct TracedPrint {
  std::size_t end = 0;
  std::optional<std::string> wording;
  Stack stack;
};

/// Something that the tracer noticed. findings.cpp words the kinds that are faults. The others:
/// `wide`, a printed number of more than 31 bits; `empty`, an array whose size of zero may be what
/// was read, and `zero-sized`, such a vector; `read-on`, a read from `cin` after it has failed;
/// `cut` and `many-throws`, after which no print or no throw is logged; `limit`, when the steps ran
/// out; and `loop`, whose stack is the end and the start of the loop that took them.
struct Event {
  std::string kind;
  std::int64_t number = 0;
  std::string text;
  Stack stack;
  std::size_t printedBefore = 0;
};

/// What languages/native/tracer/ wrote of the last program that started.
struct Trace {
  std::string program;  ///< Empty if none did.
  std::set<Address> blocks;
  std::set<Address> reached;
  std::set<Address> repeats;
  std::string printed;
  std::vector<TracedPrint> prints;
  std::vector<Event> events;

  /// The last of this kind, or null.
  const Event* find(std::string_view kind) const;
  std::set<Address> addresses() const;
};

/// The program could write to the file too, so what makes no sense is left out.
Trace parseTrace(std::string_view text);

}  // namespace grader::native
