#include <algorithm>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/base/yaml/yaml.hpp"
#include "grader/kinds/comparison.hpp"
#include "grader/kinds/function/answers.hpp"
#include "grader/kinds/function/call_code.hpp"
#include "grader/kinds/function/function_runner.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/languages/calls/call.hpp"

namespace grader {
namespace {

bool takesOnly(const Problem& problem, std::initializer_list<std::string_view> languages) {
  return !problem.languages.empty() &&
         std::ranges::all_of(problem.languages, [&](const std::string& language) {
           return std::ranges::count(languages, language) > 0;
         });
}

/// Java and Python can change an argument only if it is an array.
void refuseInoutScalars(const Signature& function) {
  for (const auto& [type, name, isInout] : function.parameters) {
    if (isInout && type.dimensions == 0) {
      throw InputError(
          Message("only C and C++ can change the {} '{}'; write 'languages: [C, C++]', or return "
                  "the new value",
                  toText(type), name));
    }
  }
}

/// An input is a call such as `largest([3,9])`, and the answer is what it returns or leaves in its
/// `inout` arguments, as JSON, or else the text that it prints.
class FunctionKind : public Kind {
 public:
  std::string_view name() const override { return "function"; }

  std::vector<std::string> ownKeys() const override {
    return {"class", "functions", "own_tests", "build", "memory_checks", "rules"};
  }

  void readKeys(const yaml::Node& root, Problem& problem) override {
    if (const auto* name = root.find("class")) {
      problem.solutionName = name->text();
    }
    const auto& listed = root.at("functions");
    for (const auto& item : listed.isText() ? std::vector{listed} : listed.items()) {
      auto signature = item.within([&] { return parseSignature(item.text()); });
      if (find(signature.name) != nullptr) {
        item.fail(Message("there are two functions named '{}'", signature.name));
      }
      if (!takesOnly(problem, {"C", "C++"})) {
        item.within([&] { refuseInoutScalars(signature); });
      }
      functions_.signatures.push_back(std::move(signature));
    }
    if (functions_.signatures.empty()) {
      listed.fail(Message("expected at least one function"));
    }
    takesC_ = !takesOnly(problem, {"Java", "Python"});
    if (const auto* ownTests = root.find("own_tests")) {
      readOwnTests(*ownTests, problem);
    }
  }

  std::vector<std::string> definitions() const override {
    std::vector<std::string> names;
    std::ranges::transform(functions_.signatures, std::back_inserter(names), &Signature::name);
    return names;
  }

  std::unique_ptr<Runner> prepare(const Problem& problem, const Solution& solution,
                                  Toolchain& toolchain) const override {
    if (solution.language->name == "Java") {  // A reference may be in any language.
      std::ranges::for_each(functions_.signatures, refuseInoutScalars);
    }
    return makeFunctionRunner(
        problem, {functions_.signatures, problem.ownTestsPoints ? functions_.tested : std::nullopt},
        encodedCalls_, solution, toolchain);
  }

  std::string normalInput(std::string_view input) const override {
    const auto call = parseCall(input, functions_.signatures);
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
      checkCharacters(call.arguments[i], functions_.signatures[call.function].parameters[i].type);
    }
    return toText(call, functions_.signatures);
  }

  std::string normalAnswer(std::string_view input, std::string_view answer) const override {
    const auto& function = functions_.signatures[parseCall(input, functions_.signatures).function];
    return function.prints() ? withUnixLineEnds(withoutLastLineEnds(answer))
                             : toText(parseAnswer(answer, function));
  }

  /// A call has no spaces outside its strings.
  std::string normalPiece(std::string_view piece, bool isSymbol, bool& inString) const override {
    if (isSymbol && inString) {
      // It means itself, even if it is a quote or a backslash.
      const auto quoted = toText(Value{std::string(piece)});
      return quoted.substr(1, quoted.size() - 2);
    }
    std::string spelt;
    bool isEscaped = false;
    for (const char symbol : piece) {
      inString = inString != (symbol == '"' && !isEscaped);
      isEscaped = symbol == '\\' && !isEscaped;
      if (inString || !trimmed({&symbol, 1}).empty()) {
        spelt += symbol;
      }
    }
    return spelt;
  }

  std::vector<Check> checksFor(std::string answer) const override {
    return {{resultCheck, std::move(answer)}};
  }

  bool sameAnswer(const Comparison& how, const Case& test, std::string_view answer) const override {
    const auto* function = calledBy(test);
    if (function != nullptr && function->prints()) {
      return sameText(test.expected(), withUnixLineEnds(answer), how);
    }
    return sameValues(test.expected(), answer, function != nullptr ? *function : Signature(), how);
  }

  std::optional<Comparison> valueComparison(const Comparison& how,
                                            const Case& test) const override {
    const auto* function = calledBy(test);
    if (function == nullptr || function->prints()) {
      return std::nullopt;
    }
    const auto looseness = [](Type type) {
      return std::pair(type.scalar == Scalar::Float, type.scalar == Scalar::Double);
    };
    return comparisonFor(std::ranges::max(function->answerTypes(), {}, looseness), how);
  }

  std::string codeToTry(const Case& test, const Problem& problem,
                        const Solution& solution) const override {
    const auto call = parseCall(test.input, functions_.signatures);
    return codeToCall(call, functions_.signatures[call.function], problem, solution);
  }

 private:
  const Signature* calledBy(const Case& test) const {
    return find(std::string_view(test.input).substr(0, test.input.find('(')));
  }

  const Signature* find(std::string_view name) const {
    const auto found = std::ranges::find(functions_.signatures, name, &Signature::name);
    return found != functions_.signatures.end() ? &*found : nullptr;
  }

  void checkCharacters(const Value& value, Type type) const {
    if (takesC_ && type.scalar == Scalar::Char && !isAscii(toText(value))) {
      throw InputError(Message(
          "a char of C or C++ cannot hold {}; write 'languages: [Java, Python]', or use a string",
          excerpt(toText(value), 80)));
    }
  }

  void readOwnTests(const yaml::Node& node, Problem& problem) {
    node.allowKeys({"function", "points"});
    const auto& name = node.at("function");
    const auto* function = find(name.text());
    if (function == nullptr) {
      name.fail(Message("'{}' is not among the problem's functions", name.text()));
    }
    functions_.tested = *function;
    const auto* points = node.find("points");
    problem.ownTestsPoints = points != nullptr ? points->number() : 0;
    if (points != nullptr && problem.ownTestsPoints > problem.points) {
      points->fail(Message("these come out of the problem's points, so they cannot be more"));
    }
  }

  Functions functions_;
  bool takesC_ = true;
  mutable EncodedCalls encodedCalls_;
};

}  // namespace

std::shared_ptr<Kind> functionKind() {
  return std::make_shared<FunctionKind>();
}

}  // namespace grader
