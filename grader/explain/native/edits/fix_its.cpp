#include "grader/explain/native/edits/fix_its.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <memory>

#include "grader/base/text/strings.hpp"
#include "grader/sandbox/probe.hpp"

namespace grader::native_edits {
namespace {

std::string logWithFixIts(const Subject& subject) {
  auto problem = subject.problem();
  auto& flags = problem.buildFlags[subject.solution.language->name];
  flags.insert(flags.end(), {"-fdiagnostics-parseable-fixits", "-fno-diagnostics-show-caret"});
  auto solution = subject.solution;
  solution.probe = std::make_shared<sandbox::Probe>();  // Or each standard would be tried again.
  try {
    subject.runners(problem, solution);
  } catch (const DiagnosticError& error) {
    return error.diagnostic().log;
  }
  return "";
}

}  // namespace

std::vector<Change> fixItsOf(const Subject& subject) {
  static const RE2 fixIt(R"re(fix-it:"(?:\./)?(.*)":\{(\d+):(\d+)-\d+:(\d+)\}:"(.*)")re");
  const auto& files = subject.solution.files;
  const auto log = logWithFixIts(subject);
  std::vector<Change> changes;
  for (const auto said : lines(log)) {
    std::string name;
    std::string text;
    std::size_t number = 0;
    std::size_t from = 0;
    std::size_t to = 0;
    if (!RE2::FullMatch(std::string(said), fixIt, &name, &number, &from, &to, &text)) {
      continue;
    }
    const auto* file = subject.file(name);
    if (file == nullptr) {
      continue;
    }
    const auto all = lines(file->bytes);
    if (number - 1 < all.size() && from >= 1 && from <= to && to <= all[number - 1].size() + 1) {
      const std::size_t start = all[number - 1].data() - file->bytes.data();
      const bool isName = from < to;
      changes.push_back(
          {.file = static_cast<std::size_t>(file - files.data()),
           .patches = {{start + from - 1, start + to - 1, replaced(text, "\\n", "\n")}},
           .kind = isName                  ? EditKind::Variable
                   : text.starts_with('#') ? EditKind::Statement
                                           : EditKind::Punctuation,
           .likelihood = 0.85});
    }
  }
  return changes;
}

}  // namespace grader::native_edits
