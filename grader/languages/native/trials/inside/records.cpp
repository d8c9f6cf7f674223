#include "grader/languages/native/trials/inside/records.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <set>

#include "grader/base/text/strings.hpp"
#include "grader/languages/native/trials/compared.hpp"
#include "grader/languages/native/trials/driver_files.hpp"
#include "grader/languages/native/trials/hex.hpp"
#include "grader/languages/native/trials/inside/child.hpp"

namespace grader::native {
namespace {

/// FILE LINE LOG, of those addresses that are in the student's files.
std::string studentsFrames(const std::string& program, std::string_view addresses) {
  constexpr std::size_t maxFrames = 8;
  std::set<std::string> students;
  std::ifstream list(inBox(studentsFileList));
  for (std::string name; std::getline(list, name);) {
    students.insert(name);
  }
  std::vector<std::string> command{"addr2line", "-Cfie", program};
  for (const auto address : words(addresses)) {
    command.emplace_back(address);
  }
  const auto said = runChild(command, "", STDOUT_FILENO).text;
  const auto all = lines(said);  // A function, then `/box/FILE:LINE (discriminator 1)`.
  std::string innermost;
  std::vector<std::string> log;
  for (std::size_t i = 1; i < all.size() && log.size() < maxFrames; i += 2) {
    const auto colon = std::min(all[i].rfind(':'), all[i].size() - 1);
    const auto path = std::filesystem::path(all[i].substr(0, colon)).lexically_normal().native();
    const auto box = path.find("/box/");
    const auto file = box == std::string::npos ? path : path.substr(box + sizeof "/box");
    const auto rest = all[i].substr(colon + 1);
    const auto line = std::string(rest.substr(0, rest.find(' ')));
    if (students.contains(file) && parseNumber<int>(line)) {
      innermost = log.empty() ? joined({asWord(file), line}, " ") : innermost;
      const auto frame =
          joined({file, ":", line, " in ", replaced(all[i - 1], "[abi:cxx11]", "")}, "");
      if (log.empty() || log.back() != frame) {
        log.push_back(frame);
      }
    }
  }
  return (log.empty() ? "x 0" : innermost) + " " + asWord(joined(log, "\n"));
}

}  // namespace

std::string completed(const std::string& record, const std::string& program) {
  const auto at = record.find(" at ");
  if (at == std::string::npos) {
    return record;
  }
  auto head = record.substr(0, at);
  if (head.starts_with("failed ")) {
    const auto values = comparedIn(fromWord(words(head).at(1)));
    head += " " + asWord(values.expected) + " " + asWord(values.got);
  }
  return head + " " + studentsFrames(program, record.substr(at + sizeof " at"));
}

std::string endingOf(int status) {
  if (!WIFSIGNALED(status)) {
    return "exited " + std::to_string(WEXITSTATUS(status));
  }
  if (WTERMSIG(status) == SIGPROF || WTERMSIG(status) == SIGALRM) {
    return WTERMSIG(status) == SIGPROF ? "slow" : "idle";
  }
  return "crashed " + std::to_string(WTERMSIG(status));
}

}  // namespace grader::native
