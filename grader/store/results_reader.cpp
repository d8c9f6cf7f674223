#include <fstream>

#include <nlohmann/json.hpp>

#include "grader/base/system/file.hpp"
#include "grader/store/fields.hpp"
#include "grader/store/results_json.hpp"

namespace grader {
namespace {

using Json = nlohmann::ordered_json;

constexpr int maxDepth = 32;

template <typename Value>
void fromJson(const Json& json, Value& value);

struct Reader {
  const Json& json;

  void always(const char* key, auto& value) { fromJson(json.at(key), value); }
  void operator()(const char* key, auto& value) {
    if (json.contains(key)) {
      always(key, value);
    }
  }
  void message(Message& message) {
    always(json.contains("wording") ? "wording" : "message", message.pattern);
    (*this)("values", message.values);
  }
};

template <typename Value>
void fromJson(const Json& json, Value& value) {
  if constexpr (record::Simple<Value>) {
    json.get_to(value);
  } else if constexpr (std::is_enum_v<Value>) {
    const auto known = named<Value>(json.get<std::string>());
    value = known ? *known : throw std::invalid_argument("unknown value " + json.dump());
  } else if constexpr (record::Optional<Value>) {
    if (!json.is_null()) {
      fromJson(json, value.emplace());
    }
  } else if constexpr (record::Dictionary<Value>) {
    for (const auto& [key, item] : json.items()) {
      fromJson(item, value[key]);
    }
  } else if constexpr (record::List<Value>) {
    for (const auto& item : json.get_ref<const Json::array_t&>()) {
      fromJson(item, value.emplace_back());
    }
  } else {
    Reader reader{json};
    record::fields(value, reader);
  }
}

void keepOnlyScores(StudentResult& student) {
  for (auto& [id, grade] : student.problems) {
    grade = {.verdict = grade.verdict, .score = grade.score};
  }
}

}  // namespace

Results readResults(std::istream& stream, const std::string& fileName, Detail detail) {
  Results results;
  std::string section;
  // Each student leaves the JSON tree as soon as they are read, so that the tree stays small.
  const auto takeStudent = [&](int depth, Json::parse_event_t event, Json& parsed) {
    if (depth > maxDepth) {
      throw std::invalid_argument("it is nested too deep");
    }
    if (depth == 1 && event == Json::parse_event_t::key) {
      section = parsed.get<std::string>();
    } else if (depth == 1 && section == "format" && parsed != resultsFormat) {
      throw std::invalid_argument("it has format " + parsed.dump() + ", from a newer grader");
    } else if (depth == 2 && section == "students" && event == Json::parse_event_t::object_end) {
      fromJson(parsed, results.students.emplace_back());
      if (detail == Detail::ScoresOnly) {
        keepOnlyScores(results.students.back());
      }
      return false;
    }
    return true;
  };
  try {
    const auto head = Json::parse(stream, takeStudent);
    if (!head.contains("format") || head.at("students") != Json::array()) {
      throw std::invalid_argument("it has no format, or no list of students");
    }
    fromJson(head, results);
  } catch (const std::exception& error) {
    throw InputError(Message("cannot be read as results: {}", error.what()), {fileName});
  }
  return results;
}

Results loadResults(const std::filesystem::path& file, Detail detail) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) {
    throw InputError(Message("cannot be read: {}", lastSystemError().message()), {file});
  }
  return readResults(stream, file, detail);
}

}  // namespace grader
