#include "grader/exchange/icpc/package.hpp"

#include <algorithm>

#include "grader/base/system/file.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/collect/downloads/archive.hpp"

namespace grader::icpc {
namespace {

namespace fs = std::filesystem;

/// The most that a package may hold, all files together.
constexpr Bytes maxPackageSize = mebibytes(2048);

struct ArchiveContents {
  FileTree files;
  std::map<std::string, std::string> links;  ///< Where each points, from its own folder.
};

ArchiveContents unpack(const fs::path& path) try {
  ArchiveContents contents;
  UnpackBudget budget{.maxEntries = 1'000'000, .maxSize = maxPackageSize};
  readArchive({path, path, /*takesAll=*/true}, budget, [&](ArchiveEntry entry) {
    auto& [file, linkTarget, fault] = entry;
    if (!linkTarget.empty()) {
      contents.links[file.path] = fs::path(linkTarget).lexically_proximate(folderOf(file.path));
    } else if (fault.empty()) {
      contents.files[file.path] = std::move(file.bytes);
    } else {
      throw InputError(fault);
    }
  });
  return contents;
} catch (const InputError& error) {
  throw InputError(Message("cannot be read as an archive: it {}", error.diagnostic().message),
                   {path});
}

/// The format has these treated as absent; DOMjudge keeps its time limit in one.
bool isAuxiliary(const fs::path& path) {
  return path != ".timelimit" && std::ranges::any_of(path, [](const fs::path& part) {
           return part.native().starts_with('.') || part.native().starts_with('-') ||
                  part == "__MACOSX" || part == "__pycache__";
         });
}

void collect(const fs::path& root, const fs::path& folder, ArchiveContents& contents) {
  for (const auto& entry : listFolder(root / folder)) {
    const auto path = folder / entry.path().filename();
    if (isAuxiliary(path)) {
      continue;
    }
    if (entry.is_symlink()) {
      const auto target = fs::read_symlink(entry.path());
      contents.links[path] =
          target.is_absolute() ? fs::proximate(target, entry.path().parent_path()) : target;
    } else if (entry.is_directory()) {
      collect(root, path, contents);
    } else {
      contents.files[path] = readFile(entry.path(), maxPackageSize.count);
    }
  }
}

ArchiveContents fromArchive(const fs::path& path) {
  auto contents = unpack(path);
  auto tops = namesIn(contents.files, "");
  std::erase_if(tops, isAuxiliary);
  if (tops.size() == 1 && !contents.files.contains(tops.front())) {
    contents = {within(contents.files, tops.front()), within(contents.links, tops.front())};
  }
  for (auto* entries : {&contents.files, &contents.links}) {
    std::erase_if(*entries, [](const auto& entry) { return isAuxiliary(entry.first); });
  }
  return contents;
}

std::string packageName(const fs::path& path) {
  const auto whole = absolute(path).lexically_normal();
  if (is_directory(path)) {
    return (whole.has_filename() ? whole : whole.parent_path()).filename();
  }
  return whole.stem().extension() == ".tar" ? whole.stem().stem() : whole.stem();
}

}  // namespace

Package::Package(const fs::path& path) : path_(path), name_(packageName(path)) {
  ArchiveContents contents;
  if (!is_directory(path)) {
    contents = fromArchive(path);
  } else if (exists(path / "problem.yaml")) {
    collect(path, "", contents);
  }
  files_ = std::move(contents.files);
  resolve(std::move(contents.links));
  if (!files_.contains("problem.yaml")) {
    throw InputError(Message("is not a problem package: it has no problem.yaml"), {path});
  }
}

/// Each round copies what no longer holds a link itself. Loops and links that lead out stay over.
void Package::resolve(std::map<std::string, std::string> links) {
  Bytes copied;
  const auto copy = [&](const auto& link) {
    const auto target = (fs::path(link.first).parent_path() / link.second / "").lexically_normal();
    const std::string source = target.parent_path();
    if (!has(source) || !namesIn(links, source).empty()) {
      return false;
    }
    auto found = within(files_, source);
    if (found.empty()) {
      found[""] = files_.at(source);
    }
    for (auto& [name, bytes] : found) {
      copied.count += bytes.size() + kibibytes(4).count;
      files_[name.empty() ? link.first : link.first + "/" + name] = std::move(bytes);
    }
    if (copied > maxPackageSize) {
      refuse(Message("its links stand for more than {}", toText(maxPackageSize)));
    }
    return true;
  };
  while (std::erase_if(links, copy) > 0) {
  }
  for (const auto& link : links) {
    brokenLinks_.push_back(link.first);
  }
}

bool Package::has(const std::string& path) const {
  const auto inner = files_.lower_bound(path + "/");
  return files_.contains(path) || (inner != files_.end() && inner->first.starts_with(path + "/"));
}

bool Package::isLegacy() const {
  const auto* version = metadata().find("problem_format_version");
  return version == nullptr || version->text().starts_with("legacy");
}

bool Package::hasType(std::string_view type) const {
  return std::ranges::count(argumentsIn(metadata().find("type")), type) > 0 ||
         std::ranges::count(argumentsIn(metadata().find("validation")), type) > 0;
}

const yaml::Node* Package::settings(const std::string& path) const {
  const auto file = files_.find(path);
  if (file == files_.end()) {
    return nullptr;
  }
  if (!documents_.contains(path)) {
    const auto text = path == "problem.yaml" ? file->second : withConstants(file->second);
    documents_.emplace(path, yaml::parse(text, path_ / path));
  }
  return &documents_.at(path).root;
}

std::string Package::withConstants(std::string text) const {
  const auto* constants = metadata().find("constants");
  if (constants == nullptr) {
    return text;
  }
  const auto define = [&](const std::string& name, const yaml::Node& value) {
    text = replaced(replaced(text, "{{" + name + "}}", value.text()), "\\constant{" + name + "}",
                    value.text());
  };
  for (const auto& constant : constants->members()) {
    const auto& value = constant.isText() ? constant : constant.at("value");
    define(constant.key(), value);
    define(constant.key() + ".value", value);
    if (!constant.isText()) {
      for (const auto& variant : constant.members()) {
        define(constant.key() + "." + variant.key(), variant);
      }
    }
  }
  return text;
}

FileTree Package::program(const std::string& path) const {
  const std::string name = fs::path(path).filename();
  FileTree sources;
  if (files_.contains(path)) {
    sources[name] = files_.at(path);
  }
  addUnder(sources, name, within(files_, path));
  for (auto& source : sources) {
    source.second = withConstants(std::move(source.second));
  }
  return sources;
}

void Package::refuse(const Message& reason) const {
  throw InputError(Message("cannot be imported: {}", reason), {path_});
}

std::vector<std::string> argumentsIn(const yaml::Node* node) {
  if (node == nullptr) {
    return {};
  }
  if (node->isList()) {
    return node->texts();
  }
  const auto parts = words(node->text());
  return {parts.begin(), parts.end()};
}

}  // namespace grader::icpc
