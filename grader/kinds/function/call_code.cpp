#include "grader/kinds/function/call_code.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <fmt/core.h>

#include "grader/base/text/pattern.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/kinds/function/literals.hpp"

namespace grader {
namespace {

/// A value in the code. An array of C has its length beside it, and then those of its rows.
struct Operand {
  std::string code;
  Type type;
  std::vector<std::string> lengths;
};

class CallCode {
 public:
  CallCode(const Signature& function, Syntax syntax)
      : function_(function), syntax_(syntax), taken_{function.name, "i", "j", "print", "printf"} {}

  std::string write(const Call& call, const std::string& receiver) {
    std::vector<std::string> arguments;
    std::vector<Operand> changed;
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
      const auto& parameter = function_.parameters[i];
      const auto operand = operandFor(parameter, call.arguments[i]);
      const bool byAddress = syntax_ == Syntax::C && parameter.isInout &&
                             parameter.type.dimensions == 0 &&
                             parameter.type.scalar != Scalar::String;
      arguments.push_back((byAddress ? "&" : "") + operand.code);
      arguments.insert(arguments.end(), operand.lengths.begin(), operand.lengths.end());
      if (parameter.isInout) {
        changed.push_back(operand);
      }
    }
    addCall(receiver + function_.name, std::move(arguments));
    for (const auto& operand : changed) {
      addPrint(operand);
    }
    return joined(statements_, "\n");
  }

 private:
  std::string freshName(std::string name) {
    while (!taken_.insert(name).second) {
      name += '2';
    }
    return name;
  }

  /// `suffix` stands after the name, as the brackets of C do.
  std::string declare(const std::string& type, const std::string& name, const std::string& suffix,
                      const std::string& value) {
    auto variable = freshName(name);
    statements_.push_back(syntax_ == Syntax::Python
                              ? variable + " = " + value
                              : fmt::format("{}{}{}{} = {};", type, type.ends_with('*') ? "" : " ",
                                            variable, suffix, value));
    return variable;
  }

  static std::string pointerTo(const std::string& type) {
    return type + (type.ends_with('*') ? "*" : " *");
  }

  /// C has no array without items.
  std::string declareArray(const std::string& type, const std::string& name,
                           const std::string& items) {
    return items == "{}" ? declare(type, name, "[1]", "{0}") : declare(type, name, "[]", items);
  }

  Operand operandFor(const Parameter& parameter, const Value& value) {
    const auto& [type, name, isInout] = parameter;
    const auto literal = literalOf(value, type, syntax_);
    if (syntax_ == Syntax::C && type.dimensions > 0) {
      return arrayInC(name, type, value);
    }
    // The function may write to a string of C, or take a reference in C++.
    if (syntax_ == Syntax::C && type.scalar == Scalar::String) {
      const auto room = isInout ? std::to_string(1000 * (2 + (literal.size() / 500))) : "";
      return {declare("char", name, "[" + room + "]", literal), type};
    }
    const bool isObject = type.dimensions > 0 || type.scalar == Scalar::String;
    if (isInout || (syntax_ == Syntax::Cpp && isObject)) {
      const auto typeName = syntax_ == Syntax::Python ? "" : typeNameOf(type, syntax_);
      return {declare(typeName, name, "", literal), type};
    }
    const bool needsNew = syntax_ == Syntax::Java && type.dimensions > 0;
    return {needsNew ? "new " + typeNameOf(type, syntax_) + literal : literal, type};
  }

  Operand arrayInC(const std::string& name, Type type, const Value& value) {
    const auto& items = std::get<Value::Array>(value.content);
    const auto length = std::to_string(items.size());
    const auto itemType = typeNameOf(type, syntax_);
    if (type.dimensions == 1) {
      return {declareArray(itemType, name, literalOf(value, type, syntax_)), type, {length}};
    }
    std::vector<std::string> rows;
    std::vector<std::string> lengths;
    for (const auto& item : items) {
      auto row = arrayInC(name + std::to_string(rows.size()), type.element(), item);
      rows.push_back(std::move(row.code));
      lengths.push_back(std::move(row.lengths.front()));
    }
    auto whole = declareArray(pointerTo(itemType), name, "{" + joined(rows) + "}");
    return {std::move(whole),
            type,
            {length, declareArray("int", name + "Lengths", "{" + joined(lengths) + "}")}};
  }

  void addCall(const std::string& callee, std::vector<std::string> arguments) {
    Operand result{.type = function_.result};
    auto resultType = syntax_ == Syntax::C ? typeNameOf(result.type, syntax_) : "auto";
    for (int i = 0; syntax_ == Syntax::C && i < result.type.dimensions; ++i) {
      result.lengths.push_back(i == 0 ? declare("int", "length", "", "0")
                                      : declare("int *", "lengths", "", "0"));
      arguments.push_back("&" + result.lengths.back());
      resultType = pointerTo(resultType);
    }
    result.code = callee + "(" + joined(arguments) + ")";
    if (function_.isVoid()) {
      statements_.push_back(result.code + (syntax_ == Syntax::Python ? "" : ";"));
      return;
    }
    if (syntax_ <= Syntax::Cpp && result.type.dimensions > 0) {
      result.code = declare(resultType, "result", "", result.code);
    }
    addPrint(result);
  }

  void addPrint(const Operand& value) {
    const auto dimensions = static_cast<std::size_t>(value.type.dimensions);
    if (syntax_ == Syntax::Python) {
      statements_.push_back("print(" + value.code + ")");
    } else if (syntax_ == Syntax::Java) {
      const std::array forms{"{}", "java.util.Arrays.toString({})",
                             "java.util.Arrays.deepToString({})"};
      const auto* form = forms.at(std::min<std::size_t>(dimensions, 2));
      statements_.push_back("System.out.println(" + fmt::format(fmt::runtime(form), value.code) +
                            ");");
    } else if (dimensions == 0) {
      statements_.push_back(nativePrint(value.code, value.type.scalar, "\\n"));
    } else {
      addLoops(value);
    }
  }

  std::string nativePrint(const std::string& code, Scalar scalar, const char* end) const {
    if (syntax_ == Syntax::Cpp) {
      return fmt::format("std::cout << {}{} << \"{}\";",
                         scalar == Scalar::Boolean ? "std::boolalpha << " : "", code, end);
    }
    constexpr std::array conversions{"d", "lld", ".15g", "d", "s", "c", "g"};
    return fmt::format("printf(\"%{}{}\", {});", conversions.at(static_cast<std::size_t>(scalar)),
                       end, code);
  }

  /// A line for each row.
  void addLoops(const Operand& array) {
    const auto loop = [&](const char* counter, const std::string& code, const std::string& length) {
      return syntax_ == Syntax::C
                 ? fmt::format("for (int {0} = 0; {0} < {1}; {0}++) ", counter, length)
                 : fmt::format("for (size_t {0} = 0; {0} < {1}.size(); {0}++) ", counter, code);
    };
    auto lengths = array.lengths;
    lengths.resize(2);
    const std::string lineEnd = syntax_ == Syntax::C ? R"(printf("\n");)" : R"(std::cout << "\n";)";
    const auto outer = loop("i", array.code, lengths[0]);
    const auto item = array.code + "[i]";
    if (array.type.dimensions == 1) {
      statements_.insert(statements_.end(),
                         {outer + nativePrint(item, array.type.scalar, " "), lineEnd});
      return;
    }
    const auto inner =
        loop("j", item, lengths[1] + "[i]") + nativePrint(item + "[j]", array.type.scalar, " ");
    statements_.insert(statements_.end(), {outer + "{", "  " + inner, "  " + lineEnd, "}"});
  }

  const Signature& function_;
  Syntax syntax_;
  std::set<std::string> taken_;
  std::vector<std::string> statements_;
};

/// An instance serves whether the method is static or not. A file need not have its class's name.
std::string javaReceiver(const Problem& problem, const Solution& solution) {
  static const Pattern declaration(R"((?m)^\s*(?:public\s+)?(?:final\s+)?class\s+([\pL\pN_]+))");
  constexpr std::size_t mostClasses = 20;
  std::vector<std::string> classes;
  for (const auto& file : solution.files) {
    std::ranges::move(declaration.matchesIn(withUnixLineEnds(decodeText(file.bytes)), mostClasses),
                      std::back_inserter(classes));
  }
  auto name = std::filesystem::path(solution.files.front().name).stem().string();
  if (std::ranges::count(classes, problem.solutionName) > 0) {
    name = problem.solutionName;
  } else if (!classes.empty() && std::ranges::count(classes, name) == 0) {
    name = classes.front();
  }
  return "new " + name + "().";
}

bool hasMoreThanRows(const Signature& function) {
  return function.result.dimensions > 2 ||
         std::ranges::any_of(function.parameters,
                             [](const Parameter& one) { return one.type.dimensions > 2; });
}

}  // namespace

std::string codeToCall(const Call& call, const Signature& function, const Problem& problem,
                       const Solution& solution) {
  static const std::map<std::string, Syntax> syntaxes{
      {"C", Syntax::C}, {"C++", Syntax::Cpp}, {"Java", Syntax::Java}, {"Python", Syntax::Python}};
  const auto known = syntaxes.find(solution.language != nullptr ? solution.language->name : "");
  if (known == syntaxes.end() || (known->second <= Syntax::Cpp && hasMoreThanRows(function))) {
    return "";
  }
  return CallCode(function, known->second)
      .write(call, known->second == Syntax::Java ? javaReceiver(problem, solution) : "");
}

}  // namespace grader
