#include "grader/languages/native/memory_report.hpp"

#include <algorithm>
#include <filesystem>
#include <pugixml.hpp>

#include "grader/base/text/strings.hpp"

namespace grader::native {
namespace {

Message boundsFault(std::string_view kind, bool isWrite) {
  if (kind == "index") {
    return Message("used an index outside the bounds of an array");
  }
  if (kind.ends_with("-buffer-overflow") || kind.ends_with("-buffer-underflow") ||
      kind == "container-overflow" || kind == "unknown-crash" || kind == "negative-size-param") {
    return isWrite ? Message("wrote outside the bounds of an array")
                   : Message("read outside the bounds of an array");
  }
  if (kind == "heap-use-after-free") {
    return Message("used memory after it was freed");
  }
  if (kind == "double-free") {
    return Message("freed the same memory twice");
  }
  if (kind == "bad-free") {
    return Message("freed memory that it had not allocated");
  }
  if (kind.starts_with("stack-use-after-")) {
    return Message("used a local variable after its block had ended");
  }
  if (kind == "null-deref") {
    return Message("used a null pointer");
  }
  return kind.starts_with("wild-") ? Message("used memory that is not its own") : Message();
}

/// Not what goes to a file: a right program may write a record with its padding.
bool isAboutUnsetValue(const pugi::xml_node& error) {
  const std::string_view kind = error.child_value("kind");
  return kind.starts_with("Uninit") ||
         (kind == "SyscallParam" && contains(error.child_value("what"), "exit_group"));
}

/// Empty for a library's. The sanitizer gives a file in a folder as the compiler was given it.
std::string nameInBox(const std::filesystem::path& path) {
  constexpr std::string_view box = "/box/";
  auto name = path.lexically_normal().string();
  if (path.is_relative()) {
    return path.empty() || *path.begin() == "." || *path.begin() == ".." ? "" : name;
  }
  const auto at = name.find(box);
  return at == std::string::npos ? "" : name.substr(at + box.size());
}

std::vector<Place> placesOfError(const pugi::xml_node& error) {
  std::vector<Place> places;
  for (const auto& stack : error.children("stack")) {
    for (const auto& frame : stack.children("frame")) {
      Place place{
          nameInBox(std::filesystem::path(frame.child_value("dir")) / frame.child_value("file")),
          frame.child("line").text().as_uint()};
      if (!place.file.empty() && place.line > 0) {
        places.push_back(std::move(place));
      }
    }
  }
  return places;
}

std::optional<MemoryFinding> findingOf(const pugi::xml_node& error, const MemoryChecks& checks) {
  const std::string_view kind = error.child_value("kind");
  MemoryFinding finding{.isLeak = kind == "Leak_DefinitelyLost" || kind == "Leak_IndirectlyLost"};
  if (finding.isLeak && checks.leaks) {
    finding.cause = Message("never freed memory that it had allocated");
  } else if (isAboutUnsetValue(error) && checks.uninitialised) {
    finding.cause = Message("used a value that was never set");
  } else if (checks.bounds) {
    finding.cause = boundsFault(kind, !error.child("write").empty());
  }
  finding.places = placesOfError(error);
  // What only the system's libraries did is not the program's doing.
  return finding.cause.empty() || finding.places.empty() ? std::nullopt : std::optional(finding);
}

}  // namespace

std::vector<std::optional<MemoryFinding>> findingsIn(std::string_view report,
                                                     const MemoryChecks& checks) {
  // Each forked process closes the root again, and one that is killed never does.
  const auto nodes = replaced(replaced(report, "<valgrindoutput>", ""), "</valgrindoutput>", "");
  pugi::xml_document document;
  document.load_buffer(nodes.data(), nodes.size(), pugi::parse_default | pugi::parse_fragment,
                       pugi::encoding_utf8);
  if (document.child("status").empty() && document.child("call").empty()) {
    return {};
  }
  std::vector<std::optional<MemoryFinding>> findings(1);
  bool hasCrashed = false;
  for (const auto& node : document.children()) {
    const std::string_view name = node.name();
    hasCrashed = name == "fatal_signal" || (hasCrashed && name != "call");
    if (name == "call") {
      findings.emplace_back();
    } else if (name == "error" && !findings.back() && !hasCrashed) {
      findings.back() = findingOf(node, checks);
    }
  }
  return findings;
}

}  // namespace grader::native
