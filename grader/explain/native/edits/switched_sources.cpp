#include "grader/explain/native/edits/switched_sources.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "grader/base/embedded.hpp"
#include "grader/base/text/line_number.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/explain/native/edits/cells.hpp"
#include "grader/languages/native/compiler_log.hpp"

namespace grader::native_edits {
namespace {

/// The compiler takes each change for a system header of this name and its number, so it gives no
/// warnings about it, and an error says which it was.
constexpr std::string_view changeName = ".grader-change-";
/// Ends what is to pass for a system header, once the number of the next line is known.
constexpr std::string_view endOfOurs = "\n# line \"\" 2\n";

std::string asSystemHeader(std::string_view name, std::string_view text) {
  return fmt::format("\n# 1 \"{}\" 1 3\n{}{}", name, text, endOfOurs);
}

/// An insertion comes before a replacement that starts at its place; else the order stays.
void sortByPlace(std::vector<Patch>& patches) {
  std::ranges::stable_sort(patches, {},
                           [](const Patch& patch) { return std::pair(patch.start, patch.end); });
}

/// Those of `hooks` that are not in the way of `change`, and then its own patches.
std::vector<Patch> merged(std::vector<Patch> hooks, const Change& change) {
  std::erase_if(hooks, [&](const Patch& hook) {
    return std::ranges::any_of(change.patches, [&](const Patch& patch) {
      return hook.start < patch.end && patch.start < hook.end;
    });
  });
  hooks.insert(hooks.end(), change.patches.begin(), change.patches.end());
  sortByPlace(hooks);
  return hooks;
}

/// What is written into one file.
class SwitchedFile {
 public:
  SwitchedFile(const SourceFile& source, std::size_t file, const Survey& survey,
               const BuildContents& contents)
      : source_(source), file_(file), survey_(survey), contents_(contents) {
    addCounters();
    addTexts();
    for (const auto index : contents.changes) {
      changesAt_[survey.changes[index].site.value_or(0)].push_back(index);
    }
  }

  std::vector<Patch> patches() const {
    const auto first = survey_.firstDeclarations.at(file_);
    std::vector<Patch> all{
        {first, first,
         asSystemHeader(".grader-prelude", embeddedFile("explain/native/edits/prelude.h"))}};
    if (contents_.fixed) {
      all.insert(all.end(), hooks_.begin(), hooks_.end());
      return merged(std::move(all), contents_.fixed->file == file_ ? *contents_.fixed : Change());
    }
    // At one place: what ends there, a gap, a counter, and what starts there.
    std::vector<Patch> gaps;
    std::vector<Patch> starts;
    for (std::size_t index = 0; index < survey_.sites.size(); ++index) {
      const auto& site = survey_.sites[index];
      const bool isNeeded = changesAt_.contains(index) || site.form == Form::Statement;
      if (isNeeded && mayTouch(site.file, site.start)) {
        auto [before, after] = switchAt(index);
        all.push_back({site.end, site.end, std::move(after)});
        (site.form == Form::Gap ? gaps : starts)
            .push_back({site.start, site.start, std::move(before)});
      }
    }
    for (const auto* more : {&std::as_const(gaps), &hooks_, &std::as_const(starts)}) {
      all.insert(all.end(), more->begin(), more->end());
    }
    sortByPlace(all);
    return all;
  }

 private:
  bool mayTouch(std::size_t file, std::size_t at) const {
    return file == file_ &&
           (contents_.untouched.empty() ||
            !contents_.untouched.contains({source_.name, lineNumberAt(source_.bytes, at)}));
  }

  void addCounters() {
    for (const auto& [file, at, steps, opensBlock] : survey_.counters) {
      if (mayTouch(file, at)) {
        hooks_.push_back({at, at,
                          opensBlock ? fmt::format(" graderSpend({}); ", steps)
                                     : fmt::format(" if (graderSpend({})) {{}} else ", steps)});
      }
    }
  }

  void addTexts() {
    for (std::size_t index = 0; index < survey_.quoted.size() && !contents_.fixed; ++index) {
      const auto& quoted = survey_.quoted[index];
      if (quoted.isSwitchable && mayTouch(quoted.file, quoted.start)) {
        hooks_.push_back(
            {quoted.start - 1, quoted.end + 1,
             fmt::format(" GRADER_TEXT({}, \"{}\")", Cells::ofQuoted(survey_, index),
                         source_.bytes.substr(quoted.start, quoted.end - quoted.start))});
      }
    }
  }

  std::string copyWith(const Change& change, const Site& site) const {
    std::vector<Patch> inside;
    std::ranges::copy_if(hooks_, std::back_inserter(inside), [&](const Patch& hook) {
      return site.start < hook.start && hook.start == hook.end && hook.end < site.end;
    });
    return patched(source_.bytes, site.start, site.end, merged(std::move(inside), change));
  }

  /// What goes before and after the site, which stays as the default.
  std::pair<std::string, std::string> switchAt(std::size_t index) const {
    const auto& site = survey_.sites[index];
    const auto cell = Cells::ofSite(index);
    const std::string cast = site.form == Form::Condition ? "!!"
                             : site.form == Form::Effect  ? "(void)"
                             : site.form == Form::Value   ? "(" + site.type + ")"
                                                          : "";
    std::string choices;
    if (const auto found = changesAt_.find(index); found != changesAt_.end()) {
      for (const auto change : found->second) {
        const auto test = fmt::format("graderCells[{}] == {}", cell, Cells::valueOfChange(change));
        const auto copy = copyWith(survey_.changes[change], site);
        choices += asSystemHeader(fmt::format("{}{}", changeName, change),
                                  cast.empty() ? fmt::format("if ({}) {{ {} }} else", test, copy)
                                               : fmt::format("{} ? {}({}) :", test, cast, copy));
      }
    }
    if (!cast.empty()) {
      return {fmt::format("(GRADER_AT({0}) ? {1} {2}0 : {2}(", cell, choices, cast), "))"};
    }
    const auto start =
        fmt::format(" if (GRADER_AT({})) {{ {} __builtin_trap(); }} ", cell, choices);
    if (site.form == Form::Body) {
      return {"{" + start + "else ", "}"};
    }
    return {start + (site.form == Form::Gap ? "else {} " : "else "), ""};
  }

  const SourceFile& source_;
  std::size_t file_;
  const Survey& survey_;
  const BuildContents& contents_;
  std::vector<Patch> hooks_;
  std::map<std::size_t, std::vector<std::size_t>> changesAt_;  ///< By site.
};

/// Lines keep the numbers that they have in `text`, since the builder mends some by their numbers.
std::string withLineNumbers(std::string_view text) {
  const auto mark = endOfOurs.substr(1, endOfOurs.size() - 2);
  std::string numbered;
  std::size_t next = 1;
  for (const auto line : lines(text)) {
    ++next;
    numbered.append(line == mark ? fmt::format("# {} \"\" 2", next) : line).push_back('\n');
  }
  return numbered;
}

std::vector<std::size_t> originsOf(std::string_view text, std::span<const Patch> patches) {
  std::vector<std::size_t> origins{1};
  std::size_t at = 0;
  const auto advanceTo = [&](std::size_t end) {
    for (; at < end; ++at) {
      if (text[at] == '\n') {
        origins.push_back(origins.back() + 1);
      }
    }
  };
  for (const auto& patch : patches) {
    advanceTo(patch.start);
    origins.resize(origins.size() + std::ranges::count(patch.text, '\n'), origins.back());
  }
  advanceTo(text.size());
  return origins;
}

}  // namespace

SwitchedSources::SwitchedSources(const Solution& solution, const Survey& survey,
                                 const BuildContents& contents)
    : files_(solution.files), origins_(files_.size()) {
  for (const auto& [file, first] : survey.firstDeclarations) {
    const auto& text = solution.files[file].bytes;
    const auto patches = SwitchedFile(solution.files[file], file, survey, contents).patches();
    files_[file].bytes = withLineNumbers(patched(text, 0, text.size(), patches));
    origins_[file] = originsOf(text, patches);
  }
}

bool SwitchedSources::dropWhatFailed(std::string_view log, BuildContents& contents) const {
  const auto errors = native::CompilerLog(log).errors;
  const auto count = contents.changes.size();
  for (const auto& error : errors) {
    if (const std::string_view name = error.place.file; name.starts_with(changeName)) {
      contents.changes.erase(parseNumber<std::size_t>(name.substr(changeName.size())).value_or(0));
    }
  }
  if (contents.changes.size() < count) {
    return true;  // Other errors may only follow from these.
  }
  bool isNew = false;
  for (const auto& error : errors) {
    const auto file = std::ranges::find(files_, error.place.file, &SourceFile::name);
    if (file != files_.end() && error.place.line - 1 < origins_[file - files_.begin()].size()) {
      const auto line = origins_[file - files_.begin()][error.place.line - 1];
      isNew |= contents.untouched.emplace(file->name, line).second;
    }
  }
  return isNew;
}

std::string patched(std::string_view text, std::size_t start, std::size_t end,
                    std::span<const Patch> patches) {
  std::string result;
  for (const auto& patch : patches) {
    if (patch.start >= start) {
      result.append(text.substr(start, patch.start - start)).append(patch.text);
      start = patch.end;
    }
  }
  return result.append(text.substr(start, end - start));
}

}  // namespace grader::native_edits
