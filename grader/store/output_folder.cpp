#include "grader/store/output_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "grader/base/system/digest.hpp"
#include "grader/base/system/file.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

namespace fs = std::filesystem;

bool alreadyHolds(const fs::path& file, std::string_view bytes) {
  std::error_code absent;
  return fs::file_size(file, absent) == bytes.size() && readFile(file, bytes.size()) == bytes;
}

bool sameContents(const fs::path& one, const fs::path& other) {
  std::error_code absent;
  return fs::file_size(one) == fs::file_size(other, absent) &&
         digestOfFile(one) == digestOfFile(other);
}

/// Makes all of the moves or none. Ctrl-C waits until it is one or the other.
void moveAll(const std::vector<std::pair<fs::path, fs::path>>& moves, const fs::path& folder) {
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  std::error_code error;
  std::size_t done = 0;
  for (; done < moves.size() && !error; done += error ? 0 : 1) {
    fs::rename(moves[done].first, moves[done].second, error);
  }
  const auto failed = done;
  while (error && done-- > 0) {
    std::error_code ignored;
    fs::rename(moves[done].second, moves[done].first, ignored);
  }
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  if (error) {
    const auto& [from, to] = moves[failed];
    throwIfUnwritten(error, contains(from.native(), folder.native()) ? to : from);
  }
}

bool staysInside(const fs::path& name) {
  return name.is_relative() && std::ranges::count(name, fs::path("..")) == 0;
}

}  // namespace

OutputFolder::OutputFolder(fs::path path, const std::function<void()>& onWaiting)
    : path_(std::move(path)) {
  std::error_code error;
  fs::create_directories(privateFolder(), error);
  throwIfUnwritten(error, path_);
  lock_ = open((privateFolder() / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (lock_ < 0) {
    throwIfUnwritten(lastSystemError(), path_);
  }
  if (flock(lock_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    if (onWaiting) {
      onWaiting();
    }
    flock(lock_, LOCK_EX);
  }
  fs::remove_all(stagingFolder(), error);
}

OutputFolder::~OutputFolder() {
  std::error_code ignored;
  fs::remove_all(stagingFolder(), ignored);
  close(lock_);
}

void OutputFolder::keep(const std::string& name) {
  keptAsFound_.insert(name);
  add(name);
}

void OutputFolder::add(const std::string& name) {
  const std::lock_guard lock(staging_);
  names_.insert(name);
}

void OutputFolder::writeDraft(const std::string& name,
                              const std::function<void(std::ostream&)>& write) {
  const auto draft = stagingFolder() / name;
  std::error_code error;
  fs::create_directories(draft.parent_path(), error);
  std::ofstream file(draft, std::ios::binary);
  write(file);
  file.close();
  if (!file) {
    throwIfUnwritten(error ? error : lastSystemError(), path_ / name);
  }
  const std::lock_guard lock(staging_);
  staged_.insert(name);
}

void OutputFolder::stage(const std::string& name, std::string_view bytes) {
  add(name);
  if (!alreadyHolds(path_ / name, bytes)) {
    writeDraft(name, [&](std::ostream& file) { file << bytes; });
  }
}

bool OutputFolder::stage(const std::string& name, const std::function<void(std::ostream&)>& write) {
  add(name);
  writeDraft(name, write);
  if (!sameContents(stagingFolder() / name, path_ / name)) {
    return true;
  }
  const std::lock_guard lock(staging_);
  staged_.erase(name);
  return false;
}

std::string OutputFolder::signatureOf(std::string_view author) const {
  Digest digest;
  digest.add(author);
  for (const auto& [name, written] : filesWritten()) {
    digest.add(stampOf(path_ / name));
  }
  return digest.hex();
}

void OutputFolder::sign(std::string_view author) {
  // Unsigned reports are merely written again, so a failure here is none.
  std::ofstream(privateFolder() / "signature") << signatureOf(author);
}

bool OutputFolder::isSignedBy(std::string_view author) const {
  return alreadyHolds(privateFolder() / "signature", signatureOf(author));
}

std::map<std::string, std::string> OutputFolder::filesWritten() const {
  std::map<std::string, std::string> written;
  const auto text = fs::exists(manifest()) ? readFile(manifest()) : "";
  for (const auto line : lines(text)) {
    const auto tab = std::min(line.find('\t'), line.size());
    if (tab > 0 && staysInside(line.substr(0, tab))) {
      written.emplace(line.substr(0, tab), trimmed(line.substr(tab)));
    }
  }
  return written;
}

std::vector<Diagnostic> OutputFolder::commit() {
  auto written = filesWritten();
  auto inTheWay = staged_;
  for (const auto& [name, digest] : written) {
    if (!names_.contains(name)) {
      inTheWay.insert(name);
    }
  }

  std::vector<std::pair<fs::path, fs::path>> moves;
  std::vector<Diagnostic> warnings;
  for (const auto& name : inTheWay) {
    const auto file = path_ / name;
    const auto ours = written.find(name);
    if (ours != written.end() && is_regular_file(symlink_status(file)) &&
        (ours->second.empty() || ours->second == digestOfFile(file))) {
      moves.emplace_back(file, stagingFolder() / fmt::format("replaced-{}", moves.size()));
    } else if (staged_.contains(name) && exists(symlink_status(file))) {
      const auto kept = moves.emplace_back(file, freeNameBeside(file)).second;
      warnings.push_back(keptWarning(file, kept));
    }
  }

  // All that can need disk space comes before the first file is moved.
  std::string listing;
  for (const auto& name : names_) {
    auto digest = written[name];
    if (staged_.contains(name)) {
      digest = digestOfFile(stagingFolder() / name);
      std::error_code error;
      fs::create_directories((path_ / name).parent_path(), error);
      throwIfUnwritten(error, path_ / name);
      moves.emplace_back(stagingFolder() / name, path_ / name);
    } else if (!keptAsFound_.contains(name)) {
      digest = digestOfFile(path_ / name);
    }
    listing += fmt::format("{}\t{}\n", name, digest);
  }
  writeFile(stagingFolder() / "written", listing);
  moves.emplace_back(stagingFolder() / "written", manifest());
  moveAll(moves, stagingFolder());
  staged_.clear();
  return warnings;
}

fs::path freeNameBeside(const fs::path& file) {
  for (int copy = 1;; ++copy) {
    auto name = file;
    name.replace_extension((copy > 1 ? fmt::format("yours-{}", copy) : "yours") +
                           file.extension().string());
    if (!exists(symlink_status(name))) {
      return name;
    }
  }
}

Diagnostic keptWarning(const fs::path& file, const fs::path& keptAs) {
  return {
      Message("was not as the grader wrote it, so it is kept as {}", keptAs.filename().string()),
      {file}};
}

}  // namespace grader
