#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/base/yaml/yaml.hpp"
#include "grader/kinds/comparison.hpp"
#include "grader/kinds/function/function_runner.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/languages/calls/call.hpp"

namespace grader {
namespace {

constexpr double defaultTolerance = 1e-9;

/// A value's JSON as words, with a line for each item of the outer array.
std::string valueAsLines(std::string_view json) {
  std::string text;
  int depth = 0;
  bool inString = false;
  for (std::size_t i = 0; i < json.size(); ++i) {
    const char c = json[i];
    if (inString && c == '\\') {
      text += json.substr(i++, 2);
    } else if (inString || c == '"') {
      text += c == ' ' ? "\\s" : std::string(1, c);
      inString = inString != (c == '"');
    } else if (c == '[' || c == ']' || c == ',') {
      const bool outer = depth + (c == '[' ? 1 : 0) == 1;
      depth += (c == '[' ? 1 : 0) - (c == ']' ? 1 : 0);
      text += outer ? std::string{'\n', c, '\n'} : std::string{' ', c, ' '};
    } else {
      text += c;
    }
  }
  return text;
}

/// An input is a call such as `largest([3,9])`, and the answer is what it returns, as JSON.
class FunctionKind : public Kind {
 public:
  std::string_view name() const override { return "function"; }

  std::vector<std::string> ownKeys() const override { return {"class", "functions", "own_tests"}; }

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
      functions_.signatures.push_back(std::move(signature));
    }
    if (functions_.signatures.empty()) {
      listed.fail(Message("expected at least one function"));
    }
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
    return makeFunctionRunner(
        problem, {functions_.signatures, problem.ownTestsPoints ? functions_.tested : std::nullopt},
        encodedCalls_, solution, toolchain);
  }

  std::string normalInput(std::string_view input) const override {
    return toText(parseCall(input, functions_.signatures), functions_.signatures);
  }

  std::string normalAnswer(std::string_view input, std::string_view answer) const override {
    const auto call = parseCall(input, functions_.signatures);
    return toText(parseValue(answer, functions_.signatures[call.function].result));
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

  bool sameAnswer(const Comparison& asked, const Case& test,
                  std::string_view answer) const override {
    auto how = asked;
    const auto* function = find(std::string_view(test.input).substr(0, test.input.find('(')));
    if (function == nullptr || function->result.scalar != Scalar::Double) {
      how.absoluteTolerance = how.relativeTolerance = std::nullopt;
    } else if (!how.hasTolerance() && how.mode != Comparison::Mode::Exact) {
      how.absoluteTolerance = how.relativeTolerance = defaultTolerance;
    }
    return sameText(valueAsLines(test.expected()), valueAsLines(answer), how);
  }

 private:
  const Signature* find(std::string_view name) const {
    const auto found = std::ranges::find(functions_.signatures, name, &Signature::name);
    return found != functions_.signatures.end() ? &*found : nullptr;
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
  mutable EncodedCalls encodedCalls_;
};

}  // namespace

std::shared_ptr<Kind> functionKind() {
  return std::make_shared<FunctionKind>();
}

}  // namespace grader
