#include "grader/app/mutant_findings.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <span>
#include <string_view>
#include <tuple>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

constexpr std::size_t survivorsListed = 20;

std::string shortened(std::string_view text) {
  return printable(replaced(excerpt(trimmed(text), 100), "\n", "\\n"));
}

/// If there are too many, one for each line and case comes before any more.
std::string listOfSurvivors(std::span<SurvivingMutant> survivors, const Wording& say) {
  if (survivors.size() > survivorsListed) {
    std::map<std::tuple<std::string, std::size_t, const Case*>, Edit> firsts;
    for (const auto& [edit, fails] : survivors) {
      firsts.try_emplace({edit.file, edit.line, fails}, edit);
    }
    std::ranges::stable_partition(survivors, [&](const SurvivingMutant& one) {
      return firsts.at({one.edit.file, one.edit.line, one.fails}) == one.edit;
    });
  }
  std::string text;
  for (const auto& [edit, fails] : survivors.first(std::min(survivors.size(), survivorsListed))) {
    const auto before = shortened(edit.before);
    const auto after = shortened(edit.after);
    const auto change =
        after.empty() ? say("without `{}`", before) : say("`{}` in place of `{}`", after, before);
    text += fmt::format(
        "\n{}:{}: {}", printable(edit.file), edit.line,
        fails != nullptr ? say("{} fails on '{}'", change, shortened(fails->input)) : change);
  }
  if (survivors.size() > survivorsListed) {
    text += "\n" + say("… and {} more", survivors.size() - survivorsListed);
  }
  return text;
}

}  // namespace

std::vector<Finding> mutantFindings(const std::string& name, const SourceMutation& report,
                                    const Wording& say) {
  if (report.failedByOriginal != nullptr) {
    return {{Finding::Level::Failure, say("{} passes the suite, but fails on '{}'", name,
                                          shortened(report.failedByOriginal->input))}};
  }
  auto survivors = report.survivors;
  const std::span alike = std::ranges::stable_partition(
      survivors, [](const SurvivingMutant& one) { return one.fails != nullptr; });
  const auto wrong = std::span(survivors).first(survivors.size() - alike.size());
  const auto count = report.killed + survivors.size();

  std::vector<Finding> findings;
  if (report.inputsSearched > 0 || alike.empty()) {
    findings.push_back(
        {Finding::Level::Fine,
         alike.empty() ? say("{} of its {} mutants killed", report.killed, count)
                       : say("{} of its {} mutants killed; {} not told apart by {} more inputs",
                             report.killed, count, alike.size(), report.inputsSearched) +
                             listOfSurvivors(alike, say)});
  } else {
    findings.push_back(
        {Finding::Level::Advice,
         say.phrase(
             Message("{} of its {} mutants killed; with no described inputs, only you can tell "
                     "whether the rest are wrong",
                     report.killed, count)) +
             listOfSurvivors(alike, say)});
  }
  if (report.notTried > 0) {
    findings.push_back(
        {Finding::Level::Advice,
         say.phrase(Message("{} more mutant would take too long to try|{} more mutants "
                            "would take too long to try",
                            report.notTried))});
  }
  if (!wrong.empty()) {
    findings.push_back(
        {Finding::Level::Failure,
         say.phrase(
             Message("{} wrong mutant passes the suite; `grader generate` adds a case for it|{} "
                     "wrong mutants pass the suite; `grader generate` adds cases for them",
                     wrong.size())) +
             listOfSurvivors(wrong, say)});
  }
  return findings;
}

}  // namespace grader
