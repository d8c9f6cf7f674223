#include "grader/explain/output/sightings.hpp"

#include <algorithm>
#include <string>
#include <tuple>

#include "grader/base/text/strings.hpp"
#include "grader/run/difference/tokens.hpp"

namespace grader {
namespace {

constexpr std::size_t sightedBefore = 300;
constexpr std::size_t sightedAfter = 1000;
/// A statement's literals are on its own line, or on one of these few next to it.
constexpr std::size_t linesOfStatement = 3;

std::size_t fixedSize(const Format& format) {
  return joined(format.texts, "").size();
}

bool isInsideWord(std::string_view text, std::size_t at) {
  return at > 0 && at < text.size() && tokensOf(text.substr(at - 1, 2)).size() == 1;
}

double trustIn(const Reading& reading, const Print* print) {
  const bool hasWords = holds(joined(reading.format.texts, ""), Token::Kind::Word);
  if (print == nullptr) {
    return hasWords ? 0.9 : 0.7;
  }
  const auto [first, last] = std::minmax(reading.literal->line, print->line);
  if (reading.literal->file == print->file && last - first <= linesOfStatement) {
    return 1 - (0.1 * static_cast<double>(last - first));
  }
  return hasWords ? 0.6 : 0.2;
}

void findSightings(const Reading& reading, const Mismatch& mismatch, const Written& write,
                   std::vector<Sighting>& found) {
  const auto& format = reading.format;
  const auto output = mismatch.got(0, write.end);
  const auto trust = trustIn(reading, write.print);
  if (format.slots.empty() && format.texts.front().empty()) {
    if (trust == 1) {
      found.push_back({&reading, {write.end, write.end}, trust});
    }
    return;
  }
  const bool startsAnyhow = format.texts.front().empty() && !format.slots.front().isNumber();
  const bool isTelling = fixedSize(format) > 3;
  for (auto at = write.begin; at < write.end;) {
    const bool mayStart = !startsAnyhow || at == write.begin || output[at - 1] == '\n';
    auto bounds = mayStart ? format.match(output, at) : std::nullopt;
    if (bounds && bounds->back() > at && (isTelling || !isInsideWord(output, bounds->back()))) {
      at = bounds->back();
      found.push_back({&reading, std::move(*bounds), trust});
    } else {
      ++at;
    }
  }
}

/// Whether both cannot be true. A literal may be the value that another prints.
bool contradicts(const Sighting& other, const Sighting& kept) {
  const auto isValueOf = [](const Sighting& inner, const Sighting& outer) {
    const auto& slots = outer.reading->format.slots;
    for (std::size_t i = 0; i < slots.size() && inner.reading->format.slots.empty(); ++i) {
      if (!slots[i].isNumber() && inner.begin() >= outer.bounds[(2 * i) + 1] &&
          inner.end() <= outer.bounds[(2 * i) + 2]) {
        return true;
      }
    }
    return false;
  };
  const bool isAsGood = other.bounds == kept.bounds && other.trust == kept.trust &&
                        other.reading->literal != kept.reading->literal;
  return other.begin() < kept.end() && kept.begin() < other.end() && !isAsGood &&
         !isValueOf(other, kept) && !isValueOf(kept, other);
}

void keepBest(std::vector<Sighting> found, std::vector<Sighting>& kept) {
  std::ranges::stable_sort(found, std::greater(), [](const Sighting& one) {
    return std::tuple(one.trust == 1, fixedSize(one.reading->format), one.end() - one.begin(),
                      one.trust);
  });
  const auto first = std::ssize(kept);
  for (auto& sighting : found) {
    if (std::none_of(kept.begin() + first, kept.end(),
                     [&](const Sighting& better) { return contradicts(sighting, better); })) {
      kept.push_back(std::move(sighting));
    }
  }
}

}  // namespace

std::vector<Reading> readingsOf(const Subject& subject, std::span<const Literal> literals) {
  const auto* language = subject.solution.language;
  const bool isMostlyPrintf = language != nullptr && language->name == "C";
  std::vector<Reading> readings;
  for (const auto& literal : literals) {
    const auto line = subject.line(literal.file, literal.line);
    if (literal.start + literal.size > line.size()) {
      continue;
    }
    const auto text = line.substr(literal.start, literal.size);
    if (contains(text, "%") || isMostlyPrintf) {
      readings.push_back({&literal, parseFormat(text, Marking::Percent)});
    }
    if (contains(text, "{")) {
      readings.push_back({&literal, parseFormat(text, Marking::Braces)});
    }
    if (contains(text, "%") || !isMostlyPrintf) {
      readings.push_back({&literal, parseFormat(text, Marking::None)});
    }
  }
  return readings;
}

std::vector<Sighting> sightingsOf(const std::vector<Reading>& readings, const Mismatch& mismatch) {
  const auto parting = mismatch.parting.got;
  const auto from = parting - std::min(parting, sightedBefore);
  const auto to = std::min(parting + sightedAfter, mismatch.answers.got.size());
  const std::vector<Written> unknown{{from, to}};
  const bool isKnown = !mismatch.writes.empty() && mismatch.writes.back().end >= parting;
  std::vector<Sighting> kept;
  for (const auto& write : isKnown ? mismatch.writes : unknown) {
    if (write.end > from && write.begin < to) {
      std::vector<Sighting> found;
      for (const auto& reading : readings) {
        findSightings(reading, mismatch,
                      {std::max(write.begin, from), std::min(write.end, to), write.print}, found);
      }
      keepBest(std::move(found), kept);
    }
  }
  return kept;
}

}  // namespace grader
