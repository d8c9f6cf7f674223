// Turns written rules into the dense table: classes multiply out and the later rule wins.

#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

#include "grader/kinds/turing/machine/limits.hpp"
#include "grader/kinds/turing/machine/machine.hpp"

namespace grader::turing {
namespace {

std::u32string alphabetOf(const Program& program) {
  std::set<char32_t> named;
  for (const auto& rule : program.rules) {
    for (const auto position : {WrittenRule::Read, WrittenRule::Write}) {
      named.insert(rule.fields[position].members.begin(), rule.fields[position].members.end());
    }
    if (named.size() > maxSymbols) {
      throw CompileError(Message("expected at most {} different symbols", maxSymbols),
                         program.listing.place(rule.line, rule.column));
    }
  }
  named.erase(blank);
  return std::u32string(Machine::firstNamedSymbol, blank).append(named.begin(), named.end());
}

/// Counts through the combinations of a rule's classes. The kind met first changes slowest.
class Odometer {
 public:
  explicit Odometer(const WrittenRule& rule) {
    for (const auto& field : rule.fields) {
      if (field.kind != ClassKind::Single && wheel(field.kind).size == 1) {
        wheel(field.kind).size = field.members.size();
        fastestFirst_.insert(fastestFirst_.begin(), field.kind);
      }
    }
  }

  std::size_t memberOf(const Field& field) { return wheel(field.kind).position; }

  /// False once every combination has been seen.
  bool advance() {
    return std::ranges::any_of(fastestFirst_, [&](ClassKind kind) {
      auto& [size, position] = wheel(kind);
      position = position + 1 == size ? 0 : position + 1;
      return position != 0;
    });
  }

 private:
  struct Wheel {
    std::size_t size = 1;
    std::size_t position = 0;
  };

  Wheel& wheel(ClassKind kind) { return wheels_[static_cast<std::size_t>(kind)]; }

  std::array<Wheel, 4> wheels_;
  std::vector<ClassKind> fastestFirst_;
};

class TableBuilder {
 public:
  explicit TableBuilder(Machine& machine) : machine_(machine) { rowFor(U"0"); }

  void add(std::uint32_t ruleIndex) {
    rule_ = &machine_.program.rules[ruleIndex];
    const auto& [state, read, next, write, move] = rule_->fields;
    const auto rows = rowsFor(state);
    const auto nextRows = rowsFor(next);
    bool warned = false;
    Odometer odometer(*rule_);
    const auto member = [&](const Field& field) { return field.members[odometer.memberOf(field)]; };
    do {
      const std::size_t cell = rows[odometer.memberOf(state)] + machine_.symbolFor(member(read));
      const Transition transition{nextRows[odometer.memberOf(next)],
                                  machine_.symbolFor(member(write)), stepOf(member(move)), true};
      const auto& earlier = machine_.table[cell];
      if (earlier.defined && earlier != transition && !std::exchange(warned, true)) {
        warnOfOverride(cell);
      }
      machine_.table[cell] = transition;
      machine_.origins[cell] = ruleIndex;
    } while (odometer.advance());
  }

 private:
  static std::int8_t stepOf(char32_t move) {
    return static_cast<std::int8_t>(static_cast<int>(move == '>') - static_cast<int>(move == '<'));
  }

  std::vector<Row> rowsFor(const Field& field) {
    if (field.members.empty()) {
      return {rowFor(field.prefix)};
    }
    std::vector<Row> rows;
    for (const auto member : field.members) {
      rows.push_back(rowFor(field.prefix + member + field.suffix));
    }
    return rows;
  }

  Row rowFor(const std::u32string& name) {
    const auto [entry, isNew] = rows_.try_emplace(name, static_cast<Row>(machine_.table.size()));
    const auto cells = machine_.table.size() + (isNew ? machine_.width() : 0);
    lettersInStates_ += isNew ? name.size() : 0;
    lettersInRules_ += name.size();
    if (cells > maxTableCells || lettersInStates_ > maxLettersInStates ||
        lettersInRules_ > maxLettersInRules) {
      throw CompileError(Message("expected a smaller machine: it has too many states"),
                         machine_.program.listing.place(rule_->line, rule_->column));
    }
    if (isNew) {
      machine_.states.push_back(name);
      machine_.table.resize(cells);
      machine_.origins.resize(cells);
    }
    return entry->second;
  }

  void warnOfOverride(std::size_t cell) {
    machine_.program.warn(
        Message("this rule overrides {} from line {}",
                machine_.ruleText(cell, machine_.table[cell]), machine_.origin(cell).line),
        rule_->line, rule_->column);
  }

  Machine& machine_;
  const WrittenRule* rule_ = nullptr;
  std::unordered_map<std::u32string, Row> rows_;
  std::size_t lettersInStates_ = 0;
  std::size_t lettersInRules_ = 0;
};

void warnOfOrphanStates(Machine& machine) {
  const auto width = machine.width();
  std::vector<bool> ledTo(machine.states.size());
  ledTo[0] = true;
  for (std::size_t cell = 0; cell < machine.table.size(); ++cell) {
    const auto& transition = machine.table[cell];
    if (transition.defined && transition.next / width != cell / width) {
      ledTo[transition.next / width] = true;
    }
  }
  std::set<std::uint32_t> warnedRules;
  for (std::size_t cell = 0; cell < machine.table.size(); ++cell) {
    if (machine.table[cell].defined && !ledTo[cell / width]) {
      ledTo[cell / width] = true;
      if (warnedRules.insert(machine.origins[cell]).second) {
        machine.program.warn(
            Message("no rule leads to state {}", machine.stateName(static_cast<Row>(cell))),
            machine.origin(cell).line, machine.origin(cell).column);
      }
    }
  }
}

}  // namespace

Machine compile(std::string_view bytes, std::string fileName) {
  Machine machine{.program = parse(bytes, std::move(fileName))};
  machine.alphabet = alphabetOf(machine.program);
  TableBuilder builder(machine);
  for (std::uint32_t index = 0; index < machine.program.rules.size(); ++index) {
    builder.add(index);
  }
  warnOfOrphanStates(machine);
  std::ranges::stable_sort(machine.program.warnings, {},
                           [](const Diagnostic& warning) { return warning.place.line; });
  return machine;
}

}  // namespace grader::turing
