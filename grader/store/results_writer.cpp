#include <algorithm>
#include <cmath>
#include <ostream>
#include <span>
#include <utility>

#include <nlohmann/json.hpp>

#include "grader/base/system/parallel.hpp"
#include "grader/store/fields.hpp"
#include "grader/store/results_json.hpp"

// Text is appended as it comes, since building a JSON tree first takes several times as long.
namespace grader {
namespace {

constexpr std::size_t studentsAtOnce = 256;

void appendString(std::string& json, std::string_view text) {
  const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, isPlain)) {
    json.append(1, '"').append(text).append(1, '"');
  } else {
    json += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
}

template <typename Value>
void appendJson(std::string& json, const Value& value);

template <typename Value>
bool isEmpty(const Value& value) {
  if constexpr (requires { value.empty(); }) {
    return value.empty();
  } else if constexpr (std::is_enum_v<Value> || std::is_aggregate_v<Value>) {
    return false;
  } else {
    return !value;
  }
}

/// Writes the members of an object, without its braces.
struct Members {
  std::string& json;
  const char* separator = ",";
  bool isFirst = true;

  void always(std::string_view key, const auto& value) {
    json += std::exchange(isFirst, false) ? "" : separator;
    appendString(json, key);
    json += ':';
    appendJson(json, value);
  }
  void operator()(std::string_view key, const auto& value) {
    if (!isEmpty(value)) {
      always(key, value);
    }
  }
  void message(const Message& message) {
    always("message", message.text());
    if (!message.values.empty()) {
      always("wording", message.pattern);
      always("values", message.values);
    }
  }
};

template <typename Value>
void appendJson(std::string& json, const Value& value) {
  if constexpr (std::is_same_v<Value, double>) {
    const bool isWhole = value == std::floor(value) && value < 1e15;
    json += isWhole ? std::to_string(std::llround(value)) : nlohmann::json(value).dump();
  } else if constexpr (std::is_same_v<Value, bool>) {
    json += value ? "true" : "false";
  } else if constexpr (std::is_integral_v<Value>) {
    json += std::to_string(value);
  } else if constexpr (std::is_same_v<Value, std::string>) {
    appendString(json, value);
  } else if constexpr (std::is_enum_v<Value>) {
    appendString(json, nameOf(value));
  } else if constexpr (record::Optional<Value>) {
    if (value) {
      appendJson(json, *value);
    } else {
      json += "null";
    }
  } else if constexpr (record::List<Value>) {
    json += '[';
    for (const char* separator = ""; const auto& item : value) {
      json += std::exchange(separator, ",");
      appendJson(json, item);
    }
    json += ']';
  } else {
    json += '{';
    Members members{json};
    if constexpr (record::Dictionary<Value>) {
      for (const auto& [key, item] : value) {
        members.always(key, item);
      }
    } else {
      record::fields(value, members);
    }
    json += '}';
  }
}

}  // namespace

void writeResults(const Results& results, std::ostream& stream, unsigned jobs) {
  std::string head;
  Members members{head, ",\n"};
  members.always("format", resultsFormat);
  record::fields(results, members);
  stream << "{" << head << ",\n";
  // A line for each student: easy to grep and to diff, and the whole is never in memory.
  stream << "\"students\":[";
  const char* separator = "\n";
  for (std::span rest(results.students); !rest.empty();) {
    std::vector<std::string> batch(std::min(rest.size(), studentsAtOnce));
    inParallel(batch.size(), jobs, [&](std::size_t i) { appendJson(batch[i], rest[i]); });
    for (const auto& line : batch) {
      stream << std::exchange(separator, ",\n") << line;
    }
    rest = rest.subspan(batch.size());
  }
  stream << "\n]}\n";
}

}  // namespace grader
