#include "grader/kinds/unit-tests/shared_file.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <utility>

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/line_number.hpp"
#include "grader/base/text/pattern.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

using Role = TestPart::Role;
using PartSet = std::set<const TestPart*>;

/// Two inputs with their answers.
constexpr std::size_t valuesOfATable = 4;

bool liesIn(const TestPart& inner, const TestPart& outer) {
  return &inner != &outer && outer.begin <= inner.begin && inner.end <= outer.end;
}

bool anyLiesIn(const PartSet& parts, const TestPart& outer) {
  return std::ranges::any_of(parts, [&](const TestPart* one) { return liesIn(*one, outer); });
}

bool isPartNamedIn(const std::string& code, const TestPart& part) {
  return std::ranges::any_of(part.names, [&](auto& name) { return isNamedIn(code, name); });
}

std::string codeOf(const PartSet& parts) {
  std::string code;
  for (const auto* part : parts) {
    code += part->code + "\n";
  }
  return code;
}

/// Numbers, strings, and the lines of a long string.
std::size_t valuesIn(const std::string& code) {
  static const Pattern value(R"(\b\d[\w.]*|\\n|["'][^"'\\\d]*["'])");
  return value.matchesIn(code, valuesOfATable).size();
}

/// An include of one of the teacher's helpers is needed only where what that defines is named.
std::vector<TestPart> withIncludesNamed(std::vector<TestPart> parts,
                                        const std::vector<SourceFile>& others,
                                        const PartsReader& partsOf) {
  for (auto& part : parts) {
    if (part.role != Role::Include) {
      continue;
    }
    const auto stems = std::exchange(part.names, {});
    for (const auto& other : others) {
      const bool isIncluded =
          std::ranges::count(stems, std::filesystem::path(other.name).stem().string()) > 0;
      const auto included = isIncluded ? partsOf(other) : TestParts();
      for (const auto& brought : included.all) {
        if (brought.role != Role::Include) {
          part.role = Role::Definition;
          part.names.insert(part.names.end(), brought.names.begin(), brought.names.end());
        }
      }
    }
  }
  return parts;
}

class SharedFile {
 public:
  SharedFile(const std::string& text, std::vector<TestPart> parts, const TestLines& tests)
      : text_(text), parts_(std::move(parts)), hidden_(testsAt(tests.hidden)) {
    tests_ = testsAt(tests.visible);
    for (const auto* test : tests_) {
      if (!hidden_.contains(test) && std::ranges::none_of(hidden_, [&](const TestPart* other) {
            return liesIn(*test, *other);
          })) {
        visible_.insert(test);
      }
    }
    tests_.insert(hidden_.begin(), hidden_.end());
    kept_ = neededBy(visible_, hiddenWithTheirStatements());
  }

  bool hasTestAt(std::size_t line) const {
    const auto tests = testsAt({line});
    return !tests.empty() && std::ranges::includes(visible_, tests);
  }

  std::string keptCode() const { return codeOf(kept_); }
  std::string hiddenCode() const { return codeOf(neededBy(hidden_, {})); }

  /// Nothing shows which rows of it are whose.
  std::optional<std::string> sharedTable() const {
    for (const auto* part : neededBy(hidden_, {})) {
      if (part->role == Role::Variable && kept_.contains(part) &&
          valuesIn(codeThatFills(*part)) >= valuesOfATable) {
        return part->names.front();
      }
    }
    return std::nullopt;
  }

  std::string keptText(const std::string& filler) const {
    std::string text;
    std::size_t done = 0;
    for (const auto& part : parts_) {
      if (!kept_.contains(&part) && part.begin >= done) {
        text.append(text_, done, part.begin - done).append(filler);
        done = part.end;
      }
    }
    return text.append(text_, done);
  }

 private:
  PartSet testsAt(const std::set<std::size_t>& lines) const {
    PartSet tests;
    for (const auto line : lines) {
      PartSet around;
      for (const auto& part : parts_) {
        if (part.role == Role::Definition && lineNumberAt(text_, part.begin) <= line &&
            line <= lineNumberAt(text_, part.end - 1)) {
          around.insert(&part);
        }
      }
      std::ranges::copy_if(around, std::inserter(tests, tests.end()),
                           [&](const TestPart* part) { return !anyLiesIn(around, *part); });
    }
    return tests;
  }

  /// A statement that names a variable which only hidden tests use is theirs too.
  PartSet hiddenWithTheirStatements() const {
    PartSet statements;
    for (const auto& part : parts_) {
      if (part.role == Role::Statement) {
        statements.insert(&part);
      }
    }
    const auto ofVisible = neededBy(visible_, statements);
    auto all = hidden_;
    for (const auto* part : neededBy(hidden_, statements)) {
      if (part->role == Role::Variable && !ofVisible.contains(part)) {
        std::ranges::copy_if(statements, std::inserter(all, all.end()),
                             [&](const TestPart* one) { return isPartNamedIn(one->code, *part); });
      }
    }
    return all;
  }

  PartSet neededBy(const PartSet& tests, const PartSet& barred) const {
    auto needed = tests;
    for (std::size_t before = parts_.size() + 1;
         std::exchange(before, needed.size()) != needed.size();) {
      const auto code = codeOf(needed);
      for (const auto& part : parts_) {
        if (!barred.contains(&part) && (anyLiesIn(tests, part) || isNeeded(part, needed, code))) {
          needed.insert(&part);
        }
      }
    }
    return needed;
  }

  bool isNeeded(const TestPart& part, const PartSet& needed, const std::string& code) const {
    const TestPart* holder = nullptr;
    for (const auto& other : parts_) {
      holder = liesIn(part, other) ? &other : holder;
    }
    if (part.role == Role::Comment || (holder != nullptr && !needed.contains(holder))) {
      return false;
    }
    // The members of a helper's class may be called from anywhere.
    const bool isHelpers =
        holder != nullptr && !tests_.contains(holder) && !anyLiesIn(tests_, *holder);
    return isHelpers || (part.role != Role::Definition && part.role != Role::Variable) ||
           isPartNamedIn(code, part);
  }

  std::string codeThatFills(const TestPart& variable) const {
    PartSet filling{&variable};
    for (const auto& part : parts_) {
      if (part.role == Role::Statement && isPartNamedIn(part.code, variable)) {
        filling.insert(&part);
      }
    }
    return codeOf(filling);
  }

  const std::string& text_;
  std::vector<TestPart> parts_;  ///< In order, a class before its members.
  PartSet hidden_;
  PartSet visible_;
  PartSet tests_;
  PartSet kept_;
};

}  // namespace

bool isNamedIn(const std::string& code, const std::string& name) {
  return contains(code, name) &&
         Pattern(R"((^|\W))" + Pattern::literal(name) + R"(($|\W))").isIn(code);
}

VisibleCopy visibleCopyOf(const SourceFile& file, const TestLines& tests,
                          const std::vector<SourceFile>& others, const PartsReader& partsOf) {
  auto [parts, filler] = partsOf(file);
  std::ranges::stable_sort(parts, {}, &TestPart::begin);
  const SharedFile shared(file.bytes, withIncludesNamed(std::move(parts), others, partsOf), tests);
  VisibleCopy copy{{file.name, shared.keptText(filler)}, shared.keptCode()};
  std::ranges::copy_if(tests.visible, std::inserter(copy.lines, copy.lines.end()),
                       [&](std::size_t line) { return shared.hasTestAt(line); });

  auto table = shared.sharedTable();
  const auto hiddenCode = shared.hiddenCode();
  for (const auto& other : others) {
    const auto name = std::filesystem::path(other.name).filename().string();
    if (isNamedIn(copy.code, name) && isNamedIn(hiddenCode, name) && partsOf(other).all.empty()) {
      table = other.name;
    }
  }
  if (table && !copy.lines.empty()) {
    throw DiagnosticError(Message("hidden tests use {} too, which may hold their cases", *table));
  }
  return copy;
}

}  // namespace grader
