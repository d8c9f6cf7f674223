#include "grader/explain/native/edits/native_editor.hpp"

#include <algorithm>
#include <functional>
#include <iterator>

#include "grader/base/text/common_ends.hpp"
#include "grader/base/text/line_number.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/explain/native/edits/fix_its.hpp"
#include "grader/explain/native/edits/rehearser.hpp"
#include "grader/explain/native/edits/switched_sources.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/languages/native/compiler_log.hpp"

namespace grader {
namespace native_edits {
namespace {

std::size_t startOfLine(std::string_view text, std::size_t offset) {
  return text.substr(0, offset).rfind('\n') + 1;
}

/// What the line of the first patch becomes, by those that are on it. They are taken away.
std::string takeLine(std::string_view text, std::span<const Patch>& patches) {
  const auto at = patches.front().start;
  const auto end = std::min(text.find('\n', at), text.size());
  const auto count =
      std::ranges::count_if(patches, [&](const Patch& patch) { return patch.start <= end; });
  auto line = patched(text, startOfLine(text, at), end, patches.first(count));
  patches = patches.subspan(count);
  return trimmed(line).empty() ? "" : line;
}

/// A little punctuation or space that the output lacks at its end, spelt for a string literal.
std::optional<std::string> missingAtEnd(const Failure& failure) {
  constexpr std::size_t mostMissingBytes = 3;
  const auto& check = failure.test.checks.at(failure.judgement.check);
  const auto& got = failure.judgement.answer;
  if (check.name != stdoutCheck || got.empty() || !check.expected.starts_with(got)) {
    return std::nullopt;
  }
  const auto rest = check.expected.substr(got.size());
  const bool isSlight = !rest.empty() && rest.size() <= mostMissingBytes &&
                        rest.find_first_not_of(" \n.!)]}") == std::string::npos;
  return isSlight ? std::optional(replaced(rest, "\n", "\\n")) : std::nullopt;
}

class NativeEditor : public Editor {
 public:
  explicit NativeEditor(const Subject& subject)
      : subject_(subject), isCpp_(subject.solution.language->name == "C++") {}

  std::vector<Candidate> candidates() override { return candidatesOn(1); }
  std::vector<Candidate> pairs() override { return candidatesOn(2); }

  std::vector<Candidate> suggestedBy(const Failure& failure) override {
    const auto missing = missingAtEnd(failure);
    auto ending = missing ? survey().ending : std::nullopt;
    if (!missing || !ending) {
      return {};
    }
    ending->change.patches.front().text.insert(ending->textAt, *missing);
    return {candidateFor(ending->change, 0)};
  }

  std::vector<Candidate> candidatesFor(const Diagnostic& compileError) override {
    auto changes = surveyOf(subject_, placeOf(compileError).line).changes;
    std::ranges::move(fixItsOf(subject_), std::back_inserter(changes));
    std::ranges::stable_sort(changes, std::greater(), &Change::likelihood);
    std::vector<Candidate> all;
    for (const auto& change : changes) {
      auto candidate = candidateFor(change, 0);
      if (std::ranges::none_of(all, [&](const Candidate& one) {
            return one.line == candidate.line && one.text == candidate.text &&
                   one.otherText == candidate.otherText && one.file == candidate.file;
          })) {
        all.push_back(std::move(candidate));
      }
    }
    return all;
  }

  Place placeOf(const Diagnostic& compileError) const override {
    const auto errors = native::CompilerLog(compileError.log).errors;
    return errors.empty() ? compileError.place : errors.front().place;
  }

  std::vector<Literal> literals() override {
    std::vector<Literal> all;
    for (const auto& quoted : survey().quoted) {
      const auto& [name, text] = subject_.solution.files[quoted.file];
      if (!quoted.isForReading) {
        all.push_back({name, lineNumberAt(text, quoted.start),
                       quoted.start - startOfLine(text, quoted.start), quoted.end - quoted.start});
      }
    }
    return all;
  }

  /// All but those that are wholly in statements that were not reached.
  std::optional<LineSet> linesRun(const Case& test) override {
    const auto reached = rehearser().sitesReached(test);
    if (!reached) {
      return std::nullopt;
    }
    auto files = subject_.solution.files;
    for (std::size_t index = 0; index < reached->size(); ++index) {
      if (const auto& site = survey().sites[index];
          site.form == Form::Statement && !(*reached)[index]) {
        const auto part =
            std::span(files[site.file].bytes).subspan(site.start, site.end - site.start);
        std::ranges::replace_if(part, [](char byte) { return byte != '\n'; }, ' ');
      }
    }
    LineSet run;
    for (const auto& [name, text] : files) {
      std::size_t number = 0;
      for (const auto line : lines(text)) {
        if (++number; !trimmed(line).empty()) {
          run.emplace(name, number);
        }
      }
    }
    return run;
  }

  std::optional<Rehearsal> rehearse(const Candidate& candidate) override {
    if (const auto id = candidate.id == 0 && isCpp_ ? idOfSame(candidate) : candidate.id; id != 0) {
      return rehearser().rehearse(survey().changes.at(id - 1), id - 1);
    }
    const auto change = changeFor(candidate);
    return change && survey().firstDeclarations.contains(change->file)
               ? rehearser().rehearse(*change, std::nullopt)
               : std::nullopt;
  }

  std::chrono::microseconds costOfStart() const override {
    constexpr std::chrono::microseconds costOfReadingByte{100};
    std::chrono::microseconds cost = Duration(isCpp_ ? 750 : 220);
    for (const auto& file : subject_.solution.files) {
      cost += costOfReadingByte * std::ssize(file.bytes);
    }
    return cost;
  }

  std::chrono::microseconds costOfBuild() const override {
    const bool isProgram = subject_.problem().kind->startsProgramForEachCase();
    const int builds = (isProgram ? 1 : 2) + (subject_.problem().memoryChecks.any() ? 2 : 0);
    return Duration(isCpp_ ? 500 : 60) * builds;
  }

  std::chrono::microseconds takeRunningCost() override {
    return rehearser_ ? rehearser_->takeCost() : Duration(0);
  }

 private:
  const Survey& survey() {
    if (!survey_) {
      survey_ = surveyOf(subject_, std::nullopt);
    }
    return *survey_;
  }

  Rehearser& rehearser() {
    if (!rehearser_) {
      rehearser_.emplace(subject_, survey(), costOfBuild());
    }
    return *rehearser_;
  }

  std::vector<Candidate> candidatesOn(std::size_t lineCount) {
    std::vector<Candidate> all;
    std::size_t id = 0;
    for (const auto& change : survey().changes) {
      if (auto candidate = candidateFor(change, ++id);
          (candidate.otherLine == 0 ? 1 : 2) == lineCount) {
        // One that needs a build of its own takes the time of many others.
        candidate.likelihood *= change.site || !isCpp_ ? 1 : 0.2;
        all.push_back(std::move(candidate));
      }
    }
    return all;
  }

  /// Of our own candidate with the same text, which may need no build; or 0.
  std::size_t idOfSame(const Candidate& candidate) {
    const auto own = candidates();
    const auto same = std::ranges::find_if(own, [&](const Candidate& one) {
      return one.line == candidate.line && one.text == candidate.text && one.file == candidate.file;
    });
    return same != own.end() ? same->id : 0;
  }

  Candidate candidateFor(const Change& change, std::size_t id) const {
    const auto& [name, text] = subject_.solution.files[change.file];
    std::span<const Patch> left = change.patches;
    Candidate candidate{.file = name,
                        .line = lineNumberAt(text, left.front().start),
                        .kind = change.kind,
                        .likelihood = change.likelihood,
                        .id = id};
    candidate.text = takeLine(text, left);
    if (!left.empty()) {
      candidate.otherLine = lineNumberAt(text, left.front().start);
      candidate.otherText = takeLine(text, left);
    }
    return candidate;
  }

  /// For a candidate from elsewhere: the part in which it differs.
  std::optional<Change> changeFor(const Candidate& candidate) const {
    const auto* file = subject_.file(candidate.file);
    const auto line = subject_.line(candidate.file, candidate.line);
    if (file == nullptr || line.empty() || candidate.otherLine != 0) {
      return std::nullopt;
    }
    const auto [before, after] = differingParts(line, candidate.text);
    const std::size_t start = before.data() - file->bytes.data();
    return Change{.file = static_cast<std::size_t>(file - subject_.solution.files.data()),
                  .patches = {{start, start + before.size(), std::string(after)}}};
  }

  const Subject& subject_;
  bool isCpp_;
  std::optional<Survey> survey_;
  std::optional<Rehearser> rehearser_;
};

}  // namespace
}  // namespace native_edits

std::unique_ptr<Editor> nativeEditor(const Subject& subject) {
  return std::make_unique<native_edits::NativeEditor>(subject);
}

}  // namespace grader
