#include "grader/store/results_json.hpp"

#include <cmath>
#include <fstream>
#include <span>

#include <nlohmann/json.hpp>

#include "grader/base/system/file.hpp"
#include "grader/base/system/parallel.hpp"
#include "grader/base/time/dates.hpp"
#include "grader/store/fields.hpp"

namespace grader {
namespace {

using Json = nlohmann::ordered_json;

constexpr int maxDepth = 32;
constexpr std::size_t studentsAtOnce = 256;

/// Whole numbers are written without a point.
Json toJson(double value) {
  return value == std::floor(value) && std::abs(value) < 1e15 ? Json(std::llround(value))
                                                              : Json(value);
}

Json toJson(const auto& value) {
  return value;
}

template <typename Value>
Json toJson(const std::optional<Value>& value) {
  return value ? toJson(*value) : Json();
}

Json toJson(const std::map<std::string, double>& values) {
  auto object = Json::object();
  for (const auto& [key, value] : values) {
    object[key] = toJson(value);
  }
  return object;
}

struct Writer {
  Json& json;

  void always(const char* key, const auto& value) { json.emplace(key, toJson(value)); }

  template <typename Value>
  void operator()(const char* key, const Value& value) {
    if constexpr (requires { value.empty(); }) {
      if (value.empty()) {
        return;
      }
    } else if constexpr (std::is_constructible_v<bool, Value> && !std::is_enum_v<Value>) {
      if (!value) {
        return;
      }
    }
    always(key, value);
  }

  void message(const char* key, const Message& message) {
    always(key, message.text());
    if (!message.values.empty()) {
      always("wording", message.pattern);
      always("values", message.values);
    }
    (*this)("parts", message.parts);
    (*this)("causes", message.causes);
  }

  void automaticScore(const Grade& grade) {
    if (grade.mark) {
      Writer adjustment{json["adjustment"]};
      adjustment.always("automatic_score", grade.automaticScore);
      adjustment("set_for", grade.setFor);
    } else if (grade.awaitsRubric()) {
      always("automatic_score", grade.automaticScore);
    }
  }

  void partScores(const Grade& grade) const {
    for (std::size_t i = 0; i < grade.groupScores.size(); ++i) {
      auto& group = json["groups"][i];
      Json scored{{"name", nullptr}, {"score", toJson(grade.groupScores[i])}};
      scored.update(group);
      group = std::move(scored);
    }
    if (grade.evidence.ownTests) {
      json["own_tests"]["score"] = toJson(grade.ownTestsScore);
    }
  }
};

struct Reader {
  const Json& json;

  void always(const char* key, auto& value) { json.at(key).get_to(value); }

  template <typename Value>
  void always(const char* key, std::optional<Value>& value) {
    if (!json.at(key).is_null()) {
      always(key, value.emplace());
    }
  }

  void operator()(const char* key, auto& value) {
    if (json.contains(key)) {
      always(key, value);
    }
  }

  void message(const char* key, Message& message) {
    always(json.contains("wording") ? "wording" : key, message.pattern);
    (*this)("values", message.values);
    (*this)("parts", message.parts);
    (*this)("causes", message.causes);
  }

  void automaticScore(Grade& grade) {
    if (!grade.mark) {
      grade.automaticScore = grade.score;
      (*this)("automatic_score", grade.automaticScore);
      return;
    }
    Reader adjustment{json.at("adjustment")};
    adjustment.always("automatic_score", grade.automaticScore);
    adjustment("set_for", grade.setFor);
    // The first release knew no other mark than a score, and did not repeat it here.
    if (grade.mark->empty()) {
      grade.mark->score = json.at("score").get<double>();
    }
  }

  void partScores(Grade& grade) const {
    for (std::size_t i = 0; i < grade.evidence.groups.size(); ++i) {
      grade.groupScores.push_back(json.at("groups").at(i).at("score"));
    }
    if (grade.evidence.ownTests) {
      grade.ownTestsScore = json.at("own_tests").at("score");
    }
  }
};

template <typename Value>
concept HasFields = requires(Value value, Reader reader) { fields(value, reader); };

template <typename Value>
concept HasNames = std::is_enum_v<Value> && requires(Value value) { namesOf(value); };

void keepOnlyScores(StudentResult& student) {
  for (auto& [id, grade] : student.problems) {
    if (!grade.mark) {
      grade = {
          .verdict = grade.verdict, .score = grade.score, .automaticScore = grade.automaticScore};
    }
  }
}

std::string textOf(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace
}  // namespace grader

// NOLINTBEGIN(readability-identifier-naming): the library's names.
template <grader::HasFields Value>
struct nlohmann::adl_serializer<Value> {
  static void to_json(grader::Json& json, const Value& value) {
    constexpr std::size_t usualFields = 8;
    json = grader::Json::object();
    json.get_ref<grader::Json::object_t&>().reserve(usualFields);
    grader::Writer writer{json};
    fields(value, writer);
  }

  static void from_json(const grader::Json& json, Value& value) {
    grader::Reader reader{json};
    fields(value, reader);
  }
};

template <grader::HasNames Value>
struct nlohmann::adl_serializer<Value> {
  static void to_json(grader::Json& json, Value value) { json = grader::nameOf(value); }

  static void from_json(const grader::Json& json, Value& value) {
    const auto known = grader::named<Value>(json.get<std::string>());
    value = known ? *known : throw std::invalid_argument("unknown value " + json.dump());
  }
};

template <>
struct nlohmann::adl_serializer<grader::ClockTime> {
  static void to_json(grader::Json& json, const grader::ClockTime& time) { json = isoText(time); }

  static void from_json(const grader::Json& json, grader::ClockTime& time) {
    time = grader::parseClockTime(json.get<std::string>());
  }
};
// NOLINTEND(readability-identifier-naming)

namespace grader {

void writeResults(const Results& results, std::ostream& stream, unsigned jobs) {
  stream << "{\"format\":" << resultsFormat << ",\n";
  const Json head = results;
  for (const auto& member : head.items()) {
    stream << Json(member.key()) << ':' << textOf(member.value()) << ",\n";
  }

  // A line for each student: easy to grep and to diff, and the whole is never in memory.
  stream << "\"students\":[";
  const char* separator = "\n";
  for (std::span rest(results.students); !rest.empty();) {
    std::vector<std::string> batch(std::min(rest.size(), studentsAtOnce));
    inParallel(batch.size(), jobs, [&](std::size_t i) { batch[i] = textOf(rest[i]); });
    for (const auto& line : batch) {
      stream << std::exchange(separator, ",\n") << line;
    }
    rest = rest.subspan(batch.size());
  }
  stream << "\n]}\n";
}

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
      parsed.get_to(results.students.emplace_back());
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
    head.get_to(results);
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

Presentation storedPresentation(const std::filesystem::path& file) {
  // It stands before the students, who are most of the file.
  Presentation presentation;
  std::string section;
  const auto take = [&](int depth, Json::parse_event_t event, Json& parsed) {
    if (depth == 1 && event == Json::parse_event_t::key) {
      section = parsed.get<std::string>();
    } else if (depth == 1 && section == "presentation" &&
               event == Json::parse_event_t::object_end) {
      parsed.get_to(presentation);
      throw std::out_of_range("no more is needed");
    }
    return depth <= maxDepth ? true : throw std::out_of_range("it is nested too deep");
  };
  try {
    std::ignore = Json::parse(std::ifstream(file, std::ios::binary), take);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the defaults serve then.
  }
  return presentation;
}

std::string evidenceBytes(const Evidence& evidence) {
  std::string bytes;
  Json::to_msgpack(evidence, bytes);
  return bytes;
}

Evidence parseEvidence(std::string_view bytes) {
  return Json::from_msgpack(bytes).get<Evidence>();
}

}  // namespace grader
