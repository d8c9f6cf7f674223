#include "grader/collect/class_record.hpp"

#include <algorithm>

#include "grader/base/system/durable_file.hpp"
#include "grader/base/system/file.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/time/dates.hpp"
#include "grader/base/yaml/yaml.hpp"
#include "grader/model/receipt_fields.hpp"

namespace grader {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view recordEnding = ".yaml";

fs::path recordFile(const fs::path& classFolder, const std::string& id) {
  constexpr std::size_t longestId = 220;
  if (id.empty() || id == "." || id == ".." || id == classRecordFolder("") || contains(id, "/") ||
      id.size() > longestId || excerpt(id) != id || id.find('\0') != std::string::npos) {
    throw InputError(Message("'{}' cannot be the name of a student's folder", excerpt(id, 100)));
  }
  return classRecordFolder(classFolder) / "students" / (id + std::string(recordEnding));
}

// One list of keys for writing and for reading.

void memberKeys(auto& member, auto& io) {
  io("name", member.name);
  io("platform_id", member.platformId);
  personFields(member, io);
}

void studentKeys(auto& recorded, auto& io) {
  io("name", recorded.student.name);
  io("name_is_typed", recorded.student.nameIsTyped);
  io("platform_id", recorded.student.platformId);
  receiptFields(recorded.student.receipt, io);
  io("notes", recorded.student.notes);
  io("doubts", recorded.doubts);
  io("warnings", recorded.warnings);
}

struct RecordWriter {
  std::vector<std::string> pairs;

  template <typename Value>
  void operator()(const std::string& key, const Value& value) {
    if (value != Value()) {
      pairs.push_back(key + ": " + textOf(value));
    }
  }

  static std::string textOf(bool flag) { return flag ? "true" : "false"; }
  static std::string textOf(const std::string& text) { return yaml::quoted(text); }

  static std::string textOf(const std::optional<ClockTime>& time) {
    return textOf(isoText(time.value()));
  }

  static std::string textOf(const std::map<std::string, ClockTime>& times) {
    RecordWriter inner;
    for (const auto& [problem, time] : times) {
      inner(yaml::quoted(problem), std::optional(time));
    }
    return "{" + joined(inner.pairs) + "}";
  }

  static std::string textOf(const GroupMember& member) {
    RecordWriter inner;
    memberKeys(member, inner);
    return "{" + joined(inner.pairs) + "}";
  }

  /// Its wording, then its values.
  static std::string textOf(const Message& message) {
    auto texts = message.values;
    texts.insert(texts.begin(), message.pattern);
    return textOf(texts);
  }

  template <typename Item>
  static std::string textOf(const std::vector<Item>& items) {
    std::vector<std::string> texts(items.size());
    std::ranges::transform(items, texts.begin(), [](const Item& item) { return textOf(item); });
    return "[" + joined(texts) + "]";
  }
};

/// It passes over keys that it does not know, which a later release may write.
struct RecordReader {
  const yaml::Node& map;

  void operator()(std::string_view key, auto& value) const {
    if (const auto* node = map.find(key)) {
      read(*node, value);
    }
  }

  static void read(const yaml::Node& node, bool& flag) { flag = node.flag(); }
  static void read(const yaml::Node& node, std::string& text) { text = node.text(); }

  static void read(const yaml::Node& node, ClockTime& time) {
    time = node.within([&] { return parseClockTime(node.text()); });
  }

  static void read(const yaml::Node& node, std::optional<ClockTime>& time) {
    read(node, time.emplace());
  }

  static void read(const yaml::Node& node, std::map<std::string, ClockTime>& times) {
    for (const auto& member : node.members()) {
      read(member, times[member.key()]);
    }
  }

  static void read(const yaml::Node& node, GroupMember& member) {
    const RecordReader inner{node};
    memberKeys(member, inner);
  }

  static void read(const yaml::Node& node, Message& message) {
    for (const auto& text : node.texts()) {
      (message.empty() ? message.pattern : message.values.emplace_back()) = text;
    }
  }

  template <typename Item>
  static void read(const yaml::Node& node, std::vector<Item>& items) {
    for (const auto& item : node.items()) {
      read(item, items.emplace_back());
    }
  }
};

}  // namespace

fs::path classRecordFolder(const fs::path& classFolder) {
  return classFolder / ".grader-class";
}

void recordStudent(const fs::path& classFolder, const RecordedStudent& recorded) {
  RecordWriter writer{{"format: 1"}};
  studentKeys(recorded, writer);
  writeFileDurably(recordFile(classFolder, recorded.student.id), joined(writer.pairs, "\n") + "\n");
}

void forgetStudent(const fs::path& classFolder, const std::string& id) {
  const auto file = recordFile(classFolder, id);
  std::error_code error;
  fs::remove(file, error);
  throwIfUnwritten(error, file);
}

std::vector<RecordedStudent> readClassRecord(const fs::path& classFolder) {
  const auto folder = classRecordFolder(classFolder) / "students";
  std::vector<RecordedStudent> students;
  std::error_code absent;
  if (!fs::is_directory(folder, absent)) {
    return students;
  }
  for (const auto& entry : listFolder(folder)) {
    const auto name = entry.path().filename().string();
    // A Mac leaves `._` files on a memory stick.
    if (!name.ends_with(recordEnding) || name.starts_with("._")) {
      continue;
    }
    const auto id = excerpt(name.substr(0, name.size() - recordEnding.size()));
    const auto document = yaml::load(entry.path());
    if (const auto& format = document.root.at("format"); format.wholeNumber() != 1) {
      format.fail(Message("was written by a newer grader"));
    }
    const RecordReader reader{document.root};
    studentKeys(students.emplace_back(RecordedStudent{{id, id}}), reader);
  }
  return students;
}

}  // namespace grader
