#include <utility>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/kinds/program/entries/callers.hpp"

// A lambda or a bare method is no Java file, so javac cannot be asked what it is until it has been
// put inside a class. The patterns only choose that class.

namespace grader::entries {
namespace {

constexpr const char* javaHeading =
    R"(\A(?:\s|//.*|/\*(?s:.*?)\*/|(?:import|package)\s[\w\s.*]*;)+)";
constexpr const char* javaClassStart =
    R"(\A(?:@\w+(?:\(.*?\))?\s*|(?:public|final|abstract|static)\s+)*(?:class|interface|enum|record)\s)";
constexpr const char* javaLambdaStart = R"(\A(?:[\pL\d_$]+|\([^()]*\))\s*->)";
constexpr const char* javaLambdasType = R"(\A\(\s*(?:final\s+)?([^()]*?[\w\]>])\s*\b\w+\s*\)\s*->)";

std::vector<std::string> javaTypesOf(Shape shape) {
  switch (shape) {
    case Shape::Ints:
      return {"java.util.List<Integer>", "int[]", "Integer[]", "java.util.stream.Stream<Integer>",
              "java.util.stream.IntStream"};
    case Shape::Strings:
      return {"java.util.List<String>", "String[]", "java.util.stream.Stream<String>"};
    case Shape::Lists:
      return {"java.util.List<int[]>", "int[][]", "java.util.List<java.util.List<Integer>>",
              "java.util.stream.Stream<int[]>"};
    case Shape::Text:
      break;
  }
  return {"String"};
}

}  // namespace

std::vector<Caller> javaCallers(const Solution& solution, const std::vector<Shape>& shapes) {
  const auto text = textOf(solution);
  auto heading = firstMatch(javaHeading, text);
  const auto code = text.substr(heading.size());
  if (const auto package = firstMatch(R"(^\s*(package\s[\w .]*;))", heading); !package.empty()) {
    heading = replaced(heading, package, "");
  }

  std::vector<Caller> callers;
  const auto add = [&](const std::string& opening, Shape shape) {
    auto program = solution;
    program.files.front().bytes = heading + opening + code + "\n;}\n";
    program.files.insert(program.files.begin(), callerFile("GraderCaller.java", solution));
    callers.push_back({std::move(program), {shape}});
  };
  const auto addLambda = [&](const std::string& type, Shape shape) {
    for (const auto* result : {"Object", "void"}) {
      add(fmt::format("class GraderAnswer {{ interface GraderLambda {{ {} of({} rolls) throws "
                      "Exception; }} GraderLambda graderLambda = ",
                      result, type),
          shape);
    }
  };

  if (!firstMatch(javaClassStart, code).empty()) {
    add("interface GraderAnswer { ", shapes.front());  // Its classes are static.
  } else if (firstMatch(javaLambdaStart, code).empty()) {
    add("class GraderAnswer { ", shapes.front());
  } else if (const auto type = firstMatch(javaLambdasType, code); !type.empty() && type != "var") {
    addLambda(type, shapes.front());
  } else {
    for (const auto shape : shapes) {
      for (const auto& likely : javaTypesOf(shape)) {
        addLambda(likely, shape);
      }
    }
  }
  return callers;
}

}  // namespace grader::entries
