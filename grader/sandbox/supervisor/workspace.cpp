#include "grader/sandbox/supervisor/workspace.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <stdexcept>
#include <vector>

#include "grader/sandbox/request.hpp"
#include "grader/sandbox/supervisor/case_files.hpp"
#include "grader/sandbox/supervisor/scratch_space.hpp"

namespace grader::sandbox {
namespace {

namespace fs = std::filesystem;

std::string contentsOf(const fs::path& file) {
  return Descriptor(open(file.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC)).contents();
}

fs::path placeFile(const std::string& name, std::string_view bytes) {
  auto path = fs::path(filesFolder) / name;
  fs::create_directories(path.parent_path());
  unlink(path.c_str());  // Of two with one name, the later counts.
  Descriptor(checked(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0555), "open")).fill(bytes);
  return path;
}

/// The argument is `FD:NAME`.
fs::path placeFile(const std::string& argument) {
  return placeFile(argument.substr(argument.find(':') + 1),
                   Descriptor(std::stoi(argument)).contents());
}

void removeTree(int parent, const char* name);

/// Works by descriptors, since a command may have made paths too long to name.
void emptyFolder(const Descriptor& folder) {
  std::vector<fs::path> names;
  std::error_code unreadable;
  for (const auto& entry :
       fs::directory_iterator("/proc/self/fd/" + std::to_string(folder.get()), unreadable)) {
    names.push_back(entry.path().filename());
  }
  for (const auto& name : names) {
    removeTree(folder.get(), name.c_str());
  }
}

void removeTree(int parent, const char* name) {
  if (unlinkat(parent, name, 0) == 0 || unlinkat(parent, name, AT_REMOVEDIR) == 0) {
    return;
  }
  fchmodat(parent, name, S_IRWXU, 0);
  emptyFolder(Descriptor(openat(parent, name, O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)));
  unlinkat(parent, name, AT_REMOVEDIR);
}

void copyData(const fs::path& from) {
  for (const auto& entry : fs::recursive_directory_iterator(from)) {
    const auto copy = scratchFolder / entry.path().lexically_relative(from);
    if (entry.is_directory()) {
      fs::create_directory(copy);
    } else {
      Descriptor(checked(open(copy.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0644), "open"))
          .fill(contentsOf(entry));
    }
  }
}

void setEnvironment(const std::string& commandFolders) {
  clearenv();
  setenv("PATH", commandFolders.c_str(), 1);
  setenv("HOME", fs::current_path().c_str(), 1);
  setenv("TMPDIR", fs::current_path().c_str(), 1);
  setenv("LC_ALL", "C.UTF-8", 1);
  setenv("PYTHONHASHSEED", "0", 1);  // Or the order of a set would change from run to run.
  setenv("PERL_HASH_SEED", "0", 1);
}

}  // namespace

Workspace::TemporaryFolder::~TemporaryFolder() {
  if (!path.empty()) {
    removeTree(AT_FDCWD, path.c_str());
  }
}

Workspace::Workspace(std::span<char*> arguments) {
  std::map<std::string, std::vector<std::string>> options;
  for (; arguments.size() >= 2; arguments = arguments.subspan(2)) {
    options[arguments[0]].emplace_back(arguments[1]);
  }
  if (getpid() != 1) {
    std::string pattern = "/tmp/grader-box-XXXXXX";
    checked(mkdtemp(pattern.data()) != nullptr ? 0 : -1, "mkdtemp");
    temporary_.path = pattern;
    fs::create_directory(temporary_.path / "box");
    fs::create_directory(temporary_.path / "tmp");
    fs::current_path(temporary_.path / "tmp");
  }
  for (const auto& file : options["--file"]) {
    placeFile(file);
  }
  for (const fs::path link : options["--link"]) {
    fs::create_directory_symlink(link.parent_path(), filesFolder / link.filename());
  }
  if (const auto& ends = options["--terminal"]; !ends.empty()) {
    terminal_.emplace(Descriptor(std::stoi(ends.at(0))).copy(),
                      Descriptor(std::stoi(ends.at(1))).copy());
    options["--device"].push_back(terminal_->path());
  }
  for (const auto& filter : options["--filter"]) {
    confinement_.emplace(Descriptor(std::stoi(filter)).contents(), options["--read"],
                         options["--device"]);
  }
  setEnvironment(options["--path"].at(0));
  for (const auto& library : options["--preload"]) {
    setenv("LD_PRELOAD", fs::canonical(placeFile(library)).c_str(), 1);
  }
  hasData_ = exists(fs::path(filesFolder) / dataFolder);
  scratch_ = Descriptor(checked(open(scratchFolder, O_DIRECTORY | O_CLOEXEC), "open"));
  checked(fstat(scratch_.get(), &whenEmpty_), "fstat");
}

std::string Workspace::replaceFiles(const std::vector<SourceFile>& files) {
  for (const auto& entry : std::exchange(replaceable_, {})) {
    fs::remove_all(filesFolder / entry);
  }
  for (const auto& [name, bytes] : files) {
    replaceable_.insert(*fs::path(name).lexically_normal().begin());
    placeFile(name, bytes);
  }
  return fs::canonical(filesFolder);
}

void Workspace::fillScratch(const std::vector<SourceFile>& files) {
  if (!std::exchange(isFilled_, true)) {
    if (hasData_) {
      copyData(fs::path(filesFolder) / dataFolder);
    }
    untouched_.clear();
    untouched_ = scratchState();
  }
  hasOwnFiles_ = !files.empty();
  std::ranges::for_each(files, putInScratch);
}

bool Workspace::wipe() {
  if (terminal_ && terminal_->wasTouched()) {
    return false;
  }
  if (!wasTouched()) {
    return true;
  }
  isFilled_ = false;
  fchmod(scratch_.get(), whenEmpty_.st_mode);
  emptyFolder(scratch_);
  struct stat now{};
  std::error_code unreadable;
  return futimens(scratch_.get(), nullptr) == 0 && stat(scratchFolder, &now) == 0 &&
         now.st_ino == whenEmpty_.st_ino && now.st_mode == whenEmpty_.st_mode &&
         now.st_size == whenEmpty_.st_size && fs::is_empty(scratchFolder, unreadable);
}

const Terminal& Workspace::terminal() const {
  if (!terminal_) {
    throw std::logic_error("the box has no terminal");
  }
  return *terminal_;
}

std::string Workspace::scratchState() const {
  struct stat status{};
  std::error_code unreadable;
  if ((!hasData_ && !fs::is_empty(scratchFolder, unreadable)) ||
      stat(scratchFolder, &status) != 0) {
    return {};
  }
  std::string state = std::to_string(status.st_mode);
  for (const auto& [seconds, nanoseconds] : {status.st_mtim, status.st_ctim}) {
    state.append(" ").append(std::to_string(seconds * 1'000'000'000 + nanoseconds));
  }
  // Data is compared whole, since it can be changed within a tick of the clock.
  for (fs::recursive_directory_iterator entry(scratchFolder, unreadable);
       hasData_ && entry != end(entry) && (untouched_.empty() || state.size() <= untouched_.size());
       entry.increment(unreadable)) {
    const auto mode = static_cast<int>(entry->symlink_status(unreadable).permissions());
    state.append(entry->path().native())
        .append(" " + std::to_string(mode) + " ")
        .append(contentsOf(entry->path()));
  }
  return unreadable ? "" : state;
}

bool Workspace::isOverfull(const std::vector<std::string>& processes) const {
  return temporary_.path.empty() ? scratchFileSystemIsFull() : scratchFolderIsFull(processes);
}

void Workspace::dropOwnName(std::string& text, std::size_t from) const {
  const auto& name = temporary_.path.native();
  for (auto at = from; !name.empty() && (at = text.find(name, at)) != std::string::npos;) {
    text.erase(at, name.size());
  }
}

}  // namespace grader::sandbox
