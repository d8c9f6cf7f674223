#include "grader/languages/native/headers.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/languages/native/allowances.hpp"
#include "grader/languages/native/libraries.hpp"

namespace grader::native {
namespace {

namespace fs = std::filesystem;

std::string asOnWindows(const std::string& path) {
  return fs::path(asciiLowerCased(replaced(path, "\\", "/"))).lexically_normal();
}

/// The files that fit best: where the name leads, or else anywhere, as with an IDE's search path.
std::vector<SourceFile> filesCalled(const std::string& wanted, const std::string& user,
                                    const std::vector<SourceFile>& files) {
  const auto path = fs::path(user).parent_path() / wanted;
  const auto fitOf = [&](const SourceFile& file) {
    const auto name = asOnWindows(file.name);
    return std::tuple(file.name == path.lexically_normal(), name == asOnWindows(path),
                      sharedEnd(name, asOnWindows(wanted)));
  };
  std::vector<SourceFile> found;
  for (const auto& file : files) {
    if (file.name == user || isOurs(file.name) || std::get<2>(fitOf(file)) == 0) {
      continue;
    }
    if (!found.empty() && fitOf(file) > fitOf(found.front())) {
      found.clear();
    }
    if (found.empty() || fitOf(file) == fitOf(found.front())) {
      found.push_back(file);
    }
  }
  return nearestFiles(found, user);
}

std::string pathFrom(const std::string& user, const std::string& header) {
  return '"' + fs::path(header).lexically_relative(fs::path(user).parent_path()).string() + '"';
}

/// The teacher's `main` may ask for the solution by a name that the student did not give it: it
/// has another extension, or is called like the student's first file. Null if there is none.
const SourceFile* solutionAs(const std::string& wanted, const SourceFile& user,
                             const std::vector<SourceFile>& files) {
  const auto calledLike = [&](const std::string& name) -> const SourceFile* {
    const auto found = std::ranges::find_if(files, [&](const SourceFile& file) {
      return isStudents(file.name) && isSameKindOfFile(asOnWindows(file.name), wanted) &&
             fs::path(asOnWindows(file.name)).stem() == fs::path(asOnWindows(name)).stem();
    });
    return found != files.end() ? &*found : nullptr;
  };
  if (const auto* twin = calledLike(wanted)) {
    return twin;
  }
  // A header that is also asked for by its own name does not make up for a forgotten one.
  const auto* own = calledLike(files.front().name);
  const bool isTaken = own != nullptr && own != &files.front() &&
                       contains(user.bytes, '"' + fs::path(own->name).filename().string() + '"');
  return isTaken ? nullptr : own;
}

/// What to include instead of `wanted`, with its quotes or brackets; empty if nothing will do.
std::string headerFor(const std::string& wanted, const std::string& user, Plan& plan,
                      const std::vector<SourceFile>& spare) {
  auto files = plan.files;
  std::ranges::copy_if(spare, std::back_inserter(files),
                       [&](const SourceFile& file) { return plan.find(file.name) == nullptr; });
  const auto name = asOnWindows(wanted);
  auto found = filesCalled(wanted, user, files);
  // A precompiled header comes with every project, and is never worth a question.
  if (found.size() > 1 && !hasStandIn(name)) {
    throwSeveralCouldServe(wanted, found);
  }
  if (found.size() != 1 && hasStandIn(name)) {
    found = {standInFor(name, plan)};
  }
  if (!found.empty()) {
    plan.put(found.front());
    return pathFrom(user, found.front().name);
  }
  refuseIfLibrary(wanted);
  if (const auto* own = isProvided(user) ? solutionAs(name, *plan.find(user), files) : nullptr) {
    plan.put(*own);
    return pathFrom(user, own->name);
  }
  return name != wanted && fs::path(name).is_relative() ? "<" + name + ">" : "";
}

}  // namespace

bool isHeaderPlace(const std::string& name) {
  return std::ranges::count(words(".h .hh .hpp .hxx .h++"), extensionOf(name)) > 0;
}

bool isSourcePlace(const std::string& name) {
  return std::ranges::count(words(".c .cc .cpp .cxx .c++"), extensionOf(name)) > 0;
}

bool isSameKindOfFile(const std::string& a, const std::string& b) {
  return extensionOf(a) == extensionOf(b) || (isSourcePlace(a) && isSourcePlace(b)) ||
         (isHeaderPlace(a) && isHeaderPlace(b));
}

std::size_t sharedEnd(fs::path a, fs::path b) {
  std::size_t count = 0;
  for (; a.has_filename() && a.filename() == b.filename(); ++count) {
    a = a.parent_path();
    b = b.parent_path();
  }
  return count;
}

bool findHeaders(Plan& plan, const CompilerLog& log, const std::vector<SourceFile>& spare) {
  constexpr std::string_view sign = ": No such file or directory";
  bool changed = false;
  for (const auto& error : log.errors) {
    if (!error.text.ends_with(sign)) {
      continue;
    }
    const auto wanted = error.text.substr(0, error.text.size() - sign.size());
    const std::string line(plan.lineAt(error.place));
    const auto at = std::min(line.find('"' + wanted + '"'), line.find('<' + wanted + '>'));
    if (line.empty()) {  // One library needs another.
      refuseIfLibrary(wanted);
    }
    if (at == std::string::npos) {
      continue;
    }
    const auto fileCount = plan.files.size();
    if (const auto header = headerFor(wanted, error.place.file, plan, spare); !header.empty()) {
      const auto mended = std::string(line).replace(at, wanted.size() + 2, header);
      plan.replaceLine(error.place, mended);
      changed = changed || mended != line || plan.files.size() > fileCount;
    }
  }
  return changed;
}

std::vector<SourceFile> nearestFiles(const std::vector<SourceFile>& files,
                                     const std::string& user) {
  const auto isBeside = [&](const SourceFile& file) {
    return fs::path(file.name).parent_path() == fs::path(user).parent_path();
  };
  const bool anyBeside = std::ranges::any_of(files, isBeside);
  std::vector<SourceFile> nearest;
  for (const auto& file : files) {
    if (isBeside(file) == anyBeside &&
        std::ranges::count(nearest, file.bytes, &SourceFile::bytes) == 0) {
      nearest.push_back(file);
    }
  }
  return nearest;
}

void throwSeveralCouldServe(const std::string& need, const std::vector<SourceFile>& files) {
  std::vector<std::string> names;
  std::ranges::transform(files, std::back_inserter(names), &SourceFile::name);
  throw DiagnosticError(
      Message("the program needs {}, which each of {} could supply; remove all "
              "but one and grade again",
              need, joined(names)));
}

}  // namespace grader::native
