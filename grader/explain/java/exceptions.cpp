#include "grader/explain/java/exceptions.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"

namespace grader::explain_java {
namespace {

using Frame = std::pair<std::string, std::size_t>;

struct Thrown {
  std::string type;           ///< Without its package.
  std::vector<Frame> frames;  ///< The student's own, innermost first.
};

/// The last of its causes that passed through the student's code.
Thrown thrownIn(const Subject& subject, const std::string& trace) {
  static const RE2 heading(
      R"(^(?:threw|Caused by:|.*Exception in thread "[^"]*") (?:[\pL\pN_]+[.$])*([\pL\pN_]+))");
  // The JDK's own frames have a module and a `/`.
  static const RE2 frame(R"(\s*at [^/(]+\((.+):(\d+)\))");
  std::vector<Thrown> causes(1);
  for (const auto view : lines(trace)) {
    const std::string line(view);
    std::string name;
    std::size_t number = 0;
    if (RE2::PartialMatch(line, heading, &name)) {
      causes.push_back({name});
    } else if (RE2::FullMatch(line, frame, &name, &number)) {
      if (const auto* file = fileOfFrame(subject, name)) {
        causes.back().frames.emplace_back(file->name, number);
      }
    }
  }
  std::erase_if(causes, [](const Thrown& one) { return one.frames.empty(); });
  return causes.empty() ? Thrown() : causes.back();
}

/// Which frame is innermost when the stack runs out is chance, so this is the first that recurs.
std::optional<Frame> recurring(std::vector<Frame> frames) {
  std::ranges::sort(frames);
  const auto twice = std::ranges::adjacent_find(frames);
  return twice != frames.end() ? std::optional(*twice) : std::nullopt;
}

/// It quotes no message, which could give a hidden case away and is shown with the case anyway.
Message meaningOf(const std::string& type) {
  const Message format("the format here does not fit the values that follow it");
  const std::map<std::string_view, Message> meanings{
      {"ArrayIndexOutOfBoundsException",
       Message("an index here is outside its array, which goes from 0 to `length - 1`")},
      {"StringIndexOutOfBoundsException",
       Message("a position here is outside its text, which goes from 0 to `length() - 1`")},
      {"IndexOutOfBoundsException",
       Message("an index here is outside its list, which goes from 0 to `size() - 1`")},
      {"NullPointerException", Message("something that this line uses is `null`")},
      {"ArithmeticException",
       Message("the arithmetic here has no result, as when dividing by zero")},
      {"NegativeArraySizeException", Message("this makes an array with a negative size")},
      {"NumberFormatException", Message("this reads a number from a text that is not one")},
      {"InputMismatchException",
       Message("what comes next in the input is not the kind of value that this reads")},
      {"NoSuchElementException", Message("this asks for more when there is nothing left")},
      {"ConcurrentModificationException",
       Message("the collection is changed while this loop goes through it")},
      {"ClassCastException", Message("an object here is not of the class that it is cast to")},
      {"IllegalFormatConversionException", format},
      {"MissingFormatArgumentException", format},
      {"UnknownFormatConversionException", format},
  };
  const auto found = meanings.find(type);
  return found != meanings.end() ? found->second
                                 : Message("`{}` is thrown on this line", excerpt(type, 80));
}

}  // namespace

const SourceFile* fileOfFrame(const Subject& subject, std::string_view name) {
  const auto isCalledSo = [&](const SourceFile& file) {
    return std::filesystem::path(file.name).filename() == name;
  };
  const auto& files = subject.solution.files;
  return std::ranges::count_if(files, isCalledSo) == 1 &&
                 std::ranges::none_of(subject.problem().provided, isCalledSo)
             ? &*std::ranges::find_if(files, isCalledSo)
             : nullptr;
}

std::optional<Suspect> throwerOf(const Subject& subject, const Fault& fault) {
  const auto [type, frames] = thrownIn(subject, fault.cause.text() + "\n" + fault.log);
  // The trace of an overflow may be so long that only its end is kept.
  if (type == "StackOverflowError" || (type.empty() && fault.cost > Duration(0))) {
    const auto call = recurring(frames);
    return call ? std::optional(
                      Suspect{call->first, call->second,
                              Message("this recursion does not end, or makes far too many calls")})
                : std::nullopt;
  }
  if (type.empty()) {
    return std::nullopt;
  }
  // The program can write any trace to stderr, with its input for the exception's name.
  auto why = meaningOf(type);
  const bool isFromRun = std::ranges::any_of(why.values, [&](const std::string& name) {
    return std::ranges::none_of(subject.solution.files,
                                [&](const SourceFile& file) { return contains(file.bytes, name); });
  });
  return Suspect{frames.front().first, frames.front().second, std::move(why), isFromRun};
}

std::optional<Suspect> otherExceptionIn(const Fault& fault) {
  // As JUnit 4's `expected` and either version's `assertThrows` word it.
  static const RE2 both(R"([Uu]nexpected exception.*expected:? ?<(?:\w+[.$])*(\w{1,80})> )"
                        R"(but was:? ?<(?:\w+[.$])*(\w{1,80})>)");
  std::string expected;
  std::string thrown;
  if (fault.place.line == 0 || !RE2::PartialMatch(fault.cause.text(), both, &expected, &thrown)) {
    return std::nullopt;
  }
  return Suspect{fault.place.file, fault.place.line,
                 Message("`{}` is thrown on this line, where `{}` is expected", thrown, expected),
                 true};
}

}  // namespace grader::explain_java
