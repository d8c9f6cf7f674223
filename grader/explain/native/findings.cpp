#include "grader/explain/native/findings.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <map>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/explain/native/signs.hpp"

namespace grader::native {
namespace {

// The program can write to its trace too, so nothing from there is quoted for a hidden case.

std::string typeInEvent(const Event& event) {
  return excerpt(Remark{.text = event.text}.quoted(), 80);
}

Message indexFault(const Event& event, bool mayQuote) {
  const auto type = typeInEvent(event);
  const auto bracket = type.find('[');
  const auto size = parseNumber<std::int64_t>(
      bracket == std::string::npos ? "" : type.substr(bracket + 1, type.find(']') - bracket - 1));
  if (event.number < 0) {
    return Message("this uses a negative index, which is out of bounds");
  }
  if (!size || !mayQuote) {
    return Message("this index is out of bounds: it is past the end of the array");
  }
  return Message("index {} is out of bounds: the last of this array is {}", event.number,
                 *size - 1);
}

Message overflowFault(const std::string& type) {
  constexpr std::array<std::string_view, 3> usual{"int", "long int", "long long int"};
  return std::ranges::count(usual, type) > 0
             ? Message("this overflows: the result does not fit in `{}`", type)
             : Message("this overflows: the result does not fit in its type");
}

Message emptyContainer() {
  return Message(
      "this index is out of bounds: the container is empty, so it has no element to read or to "
      "set");
}

Message pastTheContainer() {
  return Message("this index is out of bounds: it is past the end of the container");
}

Message containerFault(std::string_view condition) {
  return contains(condition, "empty()")
             ? Message("this takes an element from a container that is empty")
             : Message("this uses a container or an iterator in a way that the library forbids");
}

Message crashFault(std::int64_t signal, const Judgement& judgement) {
  if (signal == SIGABRT && judgement.fault && contains(judgement.fault->log, "Assertion `")) {
    return Message("this assertion fails");
  }
  switch (signal) {
    case SIGFPE:
      return Message("this divides by zero");
    case SIGABRT:
      return Message("the program was aborted here, as by a failed assertion or a bad `free`");
    default:
      return Message("the program crashed here, by using memory that is not its own");
  }
}

Message faultOfEvent(const Event& event, const Failure& failure) {
  static const std::map<std::string, Message> fixed{
      {"read",
       Message("this reads out of bounds: outside the array or block of memory that it uses")},
      {"write",
       Message("this writes out of bounds: outside the array or block of memory that it uses")},
      {"null", Message("this uses a null pointer, or one that was never given a value")},
      {"freed", Message("this uses memory after it was freed")},
      {"freed-twice", Message("this frees memory that was freed already")},
      {"unset", Message("this compares a variable before it is given a value")},
      {"division", Message("this divides by zero")},
      {"real-division", Message("this divides by zero, which gives `inf` or `nan`")},
      {"no-size", Message("this array is made while its size is still zero or has no value")},
      {"no-return", Message("this function reached its end without returning a value")},
      {"text-end",
       Message(
           "this writes out of bounds: the array has no room for the `\\0` that ends the text")},
      {"unset-cell", Message("this reads a variable or element before it is given a value")},
      {"other-input", Message("the input does not fit this format, so a variable is not read")},
      {"recursion", Message("this recursion does not stop: the calls go ever deeper")},
      {"no-element", emptyContainer()},
      {"before-start", Message("this uses a negative index, which is out of bounds")},
      {"erased", Message("this moves an iterator whose element was erased: go on from the one that "
                         "`erase` returns")},
      {"unsized", Message("this vector is made while its size is still zero or has no value, and "
                          "it does not grow when the size is read")},
      {"wrapped", Message("a size is never negative: when the container is empty, this subtraction "
                          "gives a huge number")},
      {"rest-of-line", Message("this `getline` reads only the line end that `>>` left before it: "
                               "skip that with `cin.ignore()` or `cin >> ws`")},
      {"large-input",
       Message("the number in the input is too large for the variable that this reads")},
      {"decimal-input", Message("this read fails at a decimal point: a number with decimals was "
                                "read into a variable for whole numbers")},
      {"no-number", Message("this reads a number where the input has none, and after that `cin` "
                            "reads nothing more")}};
  if (event.kind == "throw") {
    return uncaughtException(failure.judgement.fault.value_or(Fault()));
  }
  if (event.kind == "past-end") {
    return event.number == 0
               ? Message("this index is out of bounds by one: the last element is at `size() - 1`")
               : pastTheContainer();
  }
  if (event.kind == "index") {
    return indexFault(event, failure.visible);
  }
  if (event.kind == "overflow") {
    return overflowFault(typeInEvent(event));
  }
  if (event.kind == "container") {
    return containerFault(event.text);
  }
  if (event.kind == "crash") {
    return crashFault(event.number, failure.judgement);
  }
  const auto found = fixed.find(event.kind);
  return found != fixed.end() ? found->second : Message();
}

}  // namespace

Message uncaughtException(const Fault& fault) {
  const auto noNumber =
      Message("this turns a text into a number, but the text is none, or is too large");
  const auto hugeSize = Message("this asks for a size that is negative or far too large");
  // What the library's own exceptions say.
  const std::array<Sign, 12> signs{{
      {"basic_string::substr",
       Message("this `substr` starts past the end of its text, as when `find` has found nothing")},
      {"size() (which is 0)", emptyContainer()},
      {"__n (which is 1844674407", Message("this uses a negative index, which is out of bounds")},
      {"size() (which is", pastTheContainer()},
      {"map::at", Message("this `at` asks for a key that is not in the map")},
      {"_Map_base::at", Message("this `at` asks for a key that is not in the map")},
      {"  stoi", noNumber},
      {"  stol", noNumber},
      {"  stod", noNumber},
      {"larger than max_size()", hugeSize},
      {"bad_array_new_length", hugeSize},
      {"construction from null", Message("this makes a `string` from 0 or a null pointer")},
  }};
  const auto plain = plainly(fault.cause.text() + fault.log, signs);
  return plain.empty() ? Message("an exception is thrown here, and nothing catches it") : plain;
}

std::optional<Suspect> suspectOf(const Event& event, const TracedRun& run, const Failure& failure) {
  // Where the stack ran out is chance. The call that comes round again is the mistake.
  const auto* line =
      run.map.firstIn(event.kind == "recursion" ? repeatedIn(event.stack) : event.stack);
  auto why = faultOfEvent(event, failure);
  if (line == nullptr || why.empty()) {
    return std::nullopt;
  }
  // The check for a missing value belongs to the function's head, and the warning to its end.
  const auto end = std::ranges::find_if(run.log.warnings, [&](const Remark& warning) {
    return event.kind == "no-return" && warning.text.ends_with("[-Wreturn-type]") &&
           warning.place.file == line->file && warning.place.line >= line->line &&
           plainName(warning.function) == line->function;
  });
  return Suspect{line->file, end != run.log.warnings.end() ? end->place.line : line->line,
                 std::move(why)};
}

}  // namespace grader::native
