#include "grader/languages/native/precompiled.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <optional>

#include "grader/base/text/strings.hpp"
#include "grader/languages/native/plan.hpp"
#include "grader/languages/sources.hpp"

namespace grader::native {
namespace {

constexpr const char* precompiledFolder = ".grader-precompiled";
constexpr const char* precompiledName = "standard.h";

/// Making one costs two or three builds. `check` builds a solution and the reference.
constexpr int usesForFirst = 3;
constexpr int usesForBetter = 12;
constexpr Bytes maxPrecompiled = mebibytes(512);

/// From what the preprocessor prints of a unit, with its directives.
Headers leadingHeadersIn(std::string_view text) {
  static const RE2 marker(R"re(# (\d+) "(.*)"[ \d]*)re");
  static const RE2 standard(
      R"(#include <([a-z_]+|bits/stdc\+\+\.h|(?:assert|ctype|float|limits|math|std[a-z]+|string|time)\.h)>)");
  // The library's own names are in lower case or start with an underscore.
  static const RE2 harmless(
      R"(#include ".*"|#define (?:[A-Z]\w*_(?:H|HPP|INCLUDED)_*|main grader\w+))");
  Headers headers;
  std::string file;
  std::string name;
  for (const auto original : lines(text)) {
    const std::string line(trimmed(original));
    if (RE2::FullMatch(line, marker, nullptr, &file) || line.empty() || file.starts_with('<') ||
        RE2::FullMatch(line, harmless) || (isOurs(file) && !line.starts_with('#'))) {
      continue;
    }
    if (!RE2::FullMatch(line, standard, &name)) {
      break;
    }
    headers.insert(name);
  }
  return headers;
}

/// Those of one run. Nobody waits for one that another thread is making.
class PrecompiledSets {
 public:
  using Folder = std::shared_ptr<const sandbox::SharedFolder>;

  /// The set that the caller is now to make, if any.
  std::optional<Headers> countUse(const std::string& settings, const Headers& headers) {
    const std::lock_guard lock(lock_);
    const bool isServed = largest(settings, headers) != nullptr;
    auto& sets = sets_[settings];
    const auto isDue = [&](const Headers& set, int needed) {
      auto& entry = sets[set];
      return ++entry.uses >= needed && size_ < maxPrecompiled.count &&
             !std::exchange(entry.isTaken, true);
    };
    if (isDue(headers, isServed ? usesForBetter : usesForFirst)) {
      return headers;
    }
    // The dearest header, and the one that a class has in common.
    const Headers common{"iostream"};
    const bool mayShare = !isServed && headers.size() > 1 && headers.contains("iostream");
    return mayShare && isDue(common, usesForFirst) ? std::optional(common) : std::nullopt;
  }

  void add(const std::string& settings, const Headers& headers, Folder folder, std::size_t size) {
    const std::lock_guard lock(lock_);
    sets_[settings][headers] = {.isTaken = true, .folder = std::move(folder), .size = size};
    size_ += size;
  }

  Folder bestFor(const std::string& settings, const Headers& headers) {
    const std::lock_guard lock(lock_);
    return largest(settings, headers);
  }

 private:
  struct Entry {
    int uses = 0;
    bool isTaken = false;
    Folder folder;
    std::size_t size = 0;
  };

  Folder largest(const std::string& settings, const Headers& headers) {
    Entry best;
    for (const auto& [set, entry] : sets_[settings]) {
      if (entry.size > best.size && std::ranges::includes(headers, set)) {
        best = entry;
      }
    }
    return best.folder;
  }

  std::mutex lock_;
  std::map<std::string, std::map<Headers, Entry>> sets_;
  std::size_t size_ = 0;
};

}  // namespace

Headers leadingHeaders(std::vector<std::string> command, const std::vector<std::string>& units,
                       const std::vector<SourceFile>& files, Toolchain& toolchain) {
  // With nowhere to look for a standard header, the preprocessor complains and goes on.
  extend(command, {"-E", "-dI", "-dD", "-nostdinc", "-x", "c++"});
  std::optional<Headers> common;
  for (const auto& unit : units) {
    command.push_back(asArgument(unit));
    const auto& own = toolchain.madeOnce().get("headers of " + keyOfRun(command, files), [&] {
      return leadingHeadersIn(toolchain.runTool(command, files).out);
    });
    command.pop_back();
    common = common.value_or(own);
    std::erase_if(*common, [&](const std::string& header) { return !own.contains(header); });
    if (common->empty()) {
      break;
    }
  }
  return common.value_or(Headers());
}

std::shared_ptr<const sandbox::SharedFolder> precompiled(
    const std::string& settings, const Headers& headers, Toolchain& toolchain,
    const std::function<sandbox::Outcome(SourceFile header)>& compile) {
  if (headers.empty()) {
    return nullptr;
  }
  auto& sets = *toolchain.madeOnce().get("precompiled headers",
                                         [] { return std::make_shared<PrecompiledSets>(); });
  if (const auto due = sets.countUse(settings, headers)) {
    SourceFile header{precompiledName, ""};
    for (const auto& name : *due) {
      header.bytes += "#include <" + name + ">\n";
    }
    if (auto outcome = compile(header); outcome.succeeded()) {
      const auto size = outcome.collected.size();
      std::vector files{header};
      files.push_back({header.name + ".gch", std::move(outcome.collected)});
      try {
        sets.add(settings, *due, std::make_shared<sandbox::SharedFolder>(precompiledFolder, files),
                 size);
      } catch (const InputError&) {
        return nullptr;  // No room for it, which only costs time.
      }
    }
  }
  return sets.bestFor(settings, headers);
}

std::string precompiledHeader() {
  return sandbox::pathIn(precompiledFolder, precompiledName);
}

}  // namespace grader::native
