#include "grader/serve/hand_in/keeping/ledger.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/base/yaml/yaml.hpp"

namespace grader::serve::hand_in {
namespace {

/// Without accents or punctuation, and in lower case as far as ASCII goes.
std::vector<std::string> plainWordsOf(std::string_view name) {
  auto text = withoutAccents(upperCased(replaced(replaced(name, "’", ""), "'", "")));
  text = asciiLowerCased(std::move(text));
  const auto isPunctuation = [](unsigned char byte) {
    return byte < 0x80 && (byte < 'a' || byte > 'z') && (byte < '0' || byte > '9');
  };
  std::ranges::replace_if(text, isPunctuation, ' ');
  const auto found = words(text);
  return {found.begin(), found.end()};
}

void addVersions(Dossier& dossier, const std::vector<Version>& more) {
  dossier.versions.insert(dossier.versions.end(), more.begin(), more.end());
  std::ranges::sort(dossier.versions, {}, &Version::number);
}

}  // namespace

std::vector<Version> Dossier::lastVersions() const {
  std::set<std::string> problems;
  std::vector<Version> last;
  std::copy_if(versions.rbegin(), versions.rend(), std::back_inserter(last),
               [&](const Version& version) { return problems.insert(version.problem).second; });
  return last;
}

const Version* Dossier::find(std::int64_t number) const {
  const auto found = std::ranges::find(versions, number, &Version::number);
  return found != versions.end() ? &*found : nullptr;
}

std::string Dossier::submissionFile() const {
  const auto last = lastVersions();
  std::vector<std::string> notes;
  std::string options;
  for (const auto& version : last) {
    // A student who mends a slip does not write their difficulties out again.
    const auto noted = std::find_if(versions.rbegin(), versions.rend(), [&](const Version& one) {
      return one.problem == version.problem && !one.notes.empty();
    });
    if (noted != versions.rend()) {
      notes.push_back((last.size() > 1 ? version.problem + ": " : "") + noted->notes);
    }
    std::vector<std::string> chosen;
    for (const auto& [name, value] : version.options) {
      chosen.push_back(yaml::scalarText(name) + ": " + yaml::scalarText(value));
    }
    if (!chosen.empty()) {
      options += fmt::format("  {}: {{{}}}\n", yaml::scalarText(version.problem), joined(chosen));
    }
  }
  // Reports show no more, and a file that is too long to read would lose its options.
  constexpr std::size_t mostNotes = 10'000;
  const auto allNotes = toUtf8(toCodePoints(joined(notes, "\n")).substr(0, mostNotes));
  return "name: " + yaml::quoted(student.name) + "\n" +
         (notes.empty() ? "" : "notes: " + yaml::quoted(allNotes) + "\n") +
         (options.empty() ? "" : "options:\n" + options);
}

Student Dossier::recorded(std::optional<Instant> due) const {
  Receipt receipt{.email = student.email};
  for (const auto& version : versions) {
    receipt.time = receipt.problemTimes[version.problem] = inUtc(version.time);
    receipt.isLate = isLate(version.time, due);
  }
  if (due) {
    receipt.due = inUtc(*due);
  }
  return {.id = student.id,
          .name = student.name,
          .platformId = student.platformId,
          .nameIsTyped = student.nameIsTyped,
          .receipt = std::move(receipt)};
}

const Sender& Ledger::studentOf(const std::string& id) const {
  const auto& sender = senders.at(id);
  return sender.ruling == Ruling::SamePerson ? studentOf(sender.sameAs) : sender;
}

Dossier Ledger::dossierOf(const std::string& id) const {
  Dossier dossier{studentOf(id)};
  for (const auto& [sender, sent] : versions) {
    if (&studentOf(sender) == &studentOf(id)) {
      addVersions(dossier, sent);
    }
  }
  return dossier;
}

std::vector<Dossier> Ledger::dossiers() const {
  std::map<std::string, Dossier> byId;
  for (const auto& [id, sender] : senders) {
    const auto& student = studentOf(id);
    auto& dossier = byId.try_emplace(student.id, Dossier{student}).first->second;
    if (const auto sent = versions.find(id); sent != versions.end()) {
      addVersions(dossier, sent->second);
    }
  }
  std::vector<Dossier> all;
  all.reserve(byId.size());
  for (auto& [id, dossier] : byId) {
    all.push_back(std::move(dossier));
  }
  return all;
}

std::vector<std::vector<Dossier>> Ledger::namesakes() const {
  std::map<std::string, std::vector<Dossier>> byName;
  for (auto& dossier : dossiers()) {
    if (dossier.student.nameIsTyped && dossier.student.counts() && !dossier.versions.empty()) {
      byName[nameKey(dossier.student.name)].push_back(std::move(dossier));
    }
  }
  std::vector<std::vector<Dossier>> open;
  for (auto& [name, alike] : byName) {
    const auto isUnsettled = [](const Dossier& one) { return one.student.ruling == Ruling::None; };
    if (alike.size() > 1 && std::ranges::any_of(alike, isUnsettled)) {
      std::ranges::sort(alike, {}, [](const Dossier& one) { return one.versions.front().number; });
      open.push_back(std::move(alike));
    }
  }
  return open;
}

std::string nameKey(std::string_view name) {
  auto parts = plainWordsOf(name);
  std::ranges::sort(parts);
  return joined(parts, " ");
}

std::string idFromName(std::string_view name) {
  constexpr std::size_t longest = 40;
  const auto id = toUtf8(toCodePoints(joined(plainWordsOf(name), "-")).substr(0, longest));
  // The grader passes over folders that are named like a tool's.
  const bool isOrdinary =
      !id.empty() && !isClutterFolder(id) && !isClutterFolder(id + "-2") && !isToolsFolder(id);
  return isOrdinary ? id : "student";
}

}  // namespace grader::serve::hand_in
