#include "grader/collect/downloads/by_student.hpp"

#include <map>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/collect/downloads/pasted_text.hpp"
#include "grader/collect/downloads/platform_names.hpp"
#include "grader/model/solution.hpp"

namespace grader {
namespace {

using NameParser = std::optional<PlatformName> (*)(std::string_view);

struct Part {
  TreeNode node;
  PlatformName name;
};

/// Null if no platform named the nodes.
NameParser platformOf(const std::vector<TreeNode>& nodes) {
  std::size_t canvasFiles = 0;
  std::size_t otherWork = 0;
  for (const auto& node : nodes) {
    if (parseMoodleName(node.name())) {
      return parseMoodleName;
    }
    // People also put numbers in names, so Canvas must be the rule and not the exception.
    const bool isCanvas = parseCanvasName(node.name()).has_value();
    canvasFiles += isCanvas && !node.isFolder ? 1 : 0;
    otherWork += !isCanvas && isFolderOrArchive(node) ? 1 : 0;
  }
  return canvasFiles > 0 && canvasFiles >= otherWork ? parseCanvasName : nullptr;
}

std::optional<PlatformName> ownerOf(const TreeNode& node, NameParser platform) {
  if (auto named = platform != nullptr ? platform(node.name()) : std::nullopt) {
    return named;
  }
  // An archive among a platform's files is the download itself.
  if (!node.isFolder && (platform != nullptr || !hasArchiveName(node.name()))) {
    return std::nullopt;
  }
  const auto id = excerpt(node.isFolder ? node.name() : withoutArchiveEnding(node.name()));
  return {{{id, id}, std::string(node.isFolder ? "" : node.name())}};
}

/// Turns the pages from `first` on into text files, and drops those with nothing in them.
void convertPages(std::vector<HandedFile>& files, std::size_t first, Handed handed) {
  for (auto index = files.size(); index-- > first;) {
    auto& file = files[index];
    if (file.unreadable.empty() && extensionOf(file.path) == ".html") {
      file.path.replace(file.path.rfind('.'), std::string::npos, ".txt");
      file.bytes = pastedSource(file.bytes, handed == Handed::TitledPastedText);
      if (trimmed(file.bytes).empty()) {
        files.erase(files.begin() + static_cast<std::ptrdiff_t>(index));
      }
    }
  }
}

void openParts(const Tree& tree, const std::vector<Part>& parts, HandIn& handIn) {
  Collector collector(handIn);
  std::map<std::string, int> timesNamed;
  for (const auto& part : parts) {
    auto name = part.name.fileName;
    if (!name.empty() && ++timesNamed[name] > 1) {
      name = joinedPath("upload " + std::to_string(timesNamed[name]), name);
    }
    if (part.name.handed == Handed::Link) {
      collector.refuse(Message("is a web address, not the work itself"), name);
      continue;
    }
    const auto first = handIn.files.size();
    collector.allOrNothing(part.node.name(), [&] { tree.addTo(part.node, name, collector); });
    if (part.name.handed != Handed::Files) {
      convertPages(handIn.files, first, part.name.handed);
    }
  }
}

}  // namespace

bool isPlatformLayout(const std::vector<TreeNode>& nodes) {
  return platformOf(nodes) != nullptr;
}

bool isFolderOrArchive(const TreeNode& node) {
  return node.isFolder || hasArchiveName(node.name());
}

Download splitByStudent(const std::shared_ptr<const Tree>& tree,
                        const std::vector<TreeNode>& nodes) {
  Download download;
  const auto platform = platformOf(nodes);
  std::map<std::string, std::vector<Part>> partsById;
  for (const auto& node : nodes) {
    if (auto owner = ownerOf(node, platform)) {
      auto& parts = partsById[owner->student.id];
      parts.push_back({node, std::move(*owner)});
    } else {
      download.strays.push_back(excerpt(node.name()));
    }
  }
  for (auto& [id, parts] : partsById) {
    auto student = parts.front().name.student;
    download.handedIn.push_back(
        {std::move(student),
         [tree, all = std::move(parts)](HandIn& handIn) { openParts(*tree, all, handIn); }});
  }
  return download;
}

}  // namespace grader
