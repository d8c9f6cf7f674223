#include "grader/collect/downloads/collector.hpp"

#include <algorithm>

#include "grader/base/text/printable.hpp"

namespace grader {

void Collector::add(HandedFile file, std::size_t depth) {
  if (isCompiledFile(file.path)) {
    file = {.path = file.path, .unreadable = Message("is a compiled file, not source text")};
  } else if (isArchive(file)) {
    allOrNothing(file.path, [&] { unpack(file, depth + 1); });
    return;
  }
  makeRoom(1, {file.bytes.size()});
  size_.count += file.bytes.size();
  file.path = excerpt(file.path);
  handIn_.files.push_back(std::move(file));
}

void Collector::refuse(Message cause, std::string_view path) {
  constexpr std::size_t mostWorthReading = 20;
  if (handIn_.refusals.size() < mostWorthReading) {
    handIn_.refusals.push_back({std::move(cause), {excerpt(path, 200)}});
  }
}

void Collector::allOrNothing(std::string_view path, const std::function<void()>& fill) {
  const auto count = handIn_.files.size();
  const auto size = size_;
  try {
    fill();
  } catch (const std::exception& error) {
    handIn_.files.resize(count);
    size_ = size;
    refuse(diagnosticOf(error).message, path);
  }
}

void Collector::makeRoom(std::size_t files, Bytes size) const {
  if (handIn_.files.size() + files > maxHandInFiles || size_ + size > maxHandInSize) {
    throw InputError(
        Message("holds more than {} files or {}", maxHandInFiles, toText(maxHandInSize)));
  }
}

void Collector::unpack(const HandedFile& archive, std::size_t depth) {
  if (!archive.unreadable.empty()) {
    throw InputError(archive.unreadable);
  }
  if (depth > maxArchiveDepth) {
    throw InputError(Message("lies inside {} other archives", maxArchiveDepth));
  }
  std::vector<ArchiveEntry> entries;
  Bytes waiting;
  const auto keep = [&](std::size_t bytes) {
    waiting.count += bytes;
    makeRoom(entries.size(), waiting);
  };
  readArchive({archive.path, std::string_view(archive.bytes)}, budget_, [&](ArchiveEntry entry) {
    if (!entry.fault.empty()) {
      throw InputError(entry.fault);
    }
    keep(entries.emplace_back(std::move(entry)).file.bytes.size());
  });
  const auto pathOf = [](const ArchiveEntry& entry) -> auto& { return entry.file.path; };
  if (std::ranges::all_of(entries, isCompiledFile, pathOf)) {
    add({.path = std::string(withoutArchiveEnding(archive.path)),
         .unreadable = Message("is an archive with no source files in it")});
    return;
  }

  std::ranges::stable_sort(entries, {}, pathOf);
  for (auto& [file, linkTarget, fault] : entries) {
    if (!linkTarget.empty()) {
      const auto target = std::ranges::lower_bound(entries, linkTarget, {}, pathOf);
      if (target != entries.end() && pathOf(*target) == linkTarget && target->linkTarget.empty()) {
        keep(target->file.bytes.size());
        file = {file.path, target->file.bytes, target->file.unreadable};
      } else {
        file.unreadable = Message("is not a regular file");
      }
    }
  }
  for (auto& entry : entries) {
    entry.file.path = joinedPath(archive.path, entry.file.path);
    add(std::move(entry.file), depth);
  }
}

}  // namespace grader
