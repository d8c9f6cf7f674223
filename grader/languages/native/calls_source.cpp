#include "grader/languages/native/calls_source.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

/// One choice among the usual ways to declare each type.
struct Spelling {
  std::string_view longType;
  std::string_view floatType;
  std::string_view stringType;
  std::string_view booleanType;
  bool inoutByPointer = false;  ///< Or else by reference.

  std::string_view of(Scalar scalar) const {
    return std::array<std::string_view, 7>{"int",      longType, "double", booleanType,
                                           stringType, "char",   floatType}
        [static_cast<std::size_t>(scalar)];
  }

  /// A lone `float` result may be declared as a `double`, whatever the parameters are.
  std::string_view ofResult(Type type) const {
    return type.scalar == Scalar::Float && type.dimensions == 0 ? "double" : of(type.scalar);
  }
};

std::string_view accessorOf(Scalar scalar) {
  constexpr std::array names{"Whole", "Whole", "Double", "Boolean", "String", "Char", "Double"};
  return names[static_cast<std::size_t>(scalar)];
}

/// The statements of one call, by when they run.
struct CallParts {
  std::string reading;
  std::vector<std::string> arguments;
  std::string result;  ///< Declares `graderResult`, up to the call that gives its value.
  std::string writing;

  std::string block(const Signature& function, std::string_view scope, bool isCpp) const {
    const auto call =
        fmt::format("{}({}{})({});\n", result, scope, function.name, joined(arguments));
    constexpr const char* record = "graderRecord(\"returned\");\n";
    if (!function.prints()) {
      return reading + call + record + writing;
    }
    // Without sync_with_stdio, it has a buffer of its own.
    const std::string flush = isCpp ? "std::cout.flush();\n" : "";
    return reading + flush + "graderKeepPrints();\n" + call + flush + record +
           "graderWritePrints();\n";
  }
};

std::string vectorType(std::string_view scalar, int dimensions) {
  return dimensions == 0 ? std::string(scalar)
                         : "std::vector<" + vectorType(scalar, dimensions - 1) + ">";
}

std::string callWithVectors(const Signature& function, const Spelling& spelling) {
  CallParts parts;
  if (!function.isVoid()) {
    parts.result =
        fmt::format("const {} graderResult = ",
                    vectorType(spelling.ofResult(function.result), function.result.dimensions));
    parts.writing = "graderWrite(graderResult);\n";
  }
  for (const auto& [type, name, isInout] : function.parameters) {
    const auto variable = fmt::format("grader{}", parts.arguments.size());
    parts.reading += fmt::format("{0} {1}{{}}; graderRead({1});\n",
                                 vectorType(spelling.of(type.scalar), type.dimensions), variable);
    parts.arguments.push_back((isInout && spelling.inoutByPointer ? "&" : "") + variable);
    parts.writing += isInout ? fmt::format("graderWrite({});\n", variable) : "";
  }
  return parts.block(function, "::", /*isCpp=*/true);
}

// By the number of dimensions. {0} is the variable, {1} the accessor, {2} the scalar type. An
// array's length is in {0}n, and those of its rows are in {0}m. No loop declares its counter, which
// a teacher's -ansi would refuse.
constexpr std::array pointerReaders{
    "{2} {0} = ({2})graderRead{1}();\n",

    "int {0}n = (int)graderReadWhole(); {2} *{0} = ({2} *)graderAllocate({0}n, sizeof({2}));\n"
    "{{ int i; for (i = 0; i < {0}n; ++i) {0}[i] = ({2})graderRead{1}(); }}\n",

    "int {0}n = (int)graderReadWhole(); int *{0}m = (int *)graderAllocate({0}n, sizeof(int));\n"
    "{2} **{0} = ({2} **)graderAllocate({0}n, sizeof({2} *));\n"
    "{{ int i, j; for (i = 0; i < {0}n; ++i) {{\n"
    "  {0}m[i] = (int)graderReadWhole(); {0}[i] = ({2} *)graderAllocate({0}m[i], sizeof({2}));\n"
    "  for (j = 0; j < {0}m[i]; ++j) {0}[i][j] = ({2})graderRead{1}();\n"
    "}} }}\n"};
constexpr std::array pointerArguments{"{0}", "{0}, {0}n", "{0}, {0}n, {0}m"};
constexpr std::array pointerWriters{
    "graderWrite{1}({0});\n",

    "{{ int i, n = graderWriteLength({0}, {0}n);\n"
    "for (i = 0; i < n; ++i) graderWrite{1}({0}[i]); }}\n",

    "{{ int i, j, m, n = graderWriteLength({0}, {0}n); for (i = 0; i < n; ++i)\n"
    "  for (j = 0, m = graderWriteLength({0}[i], {0}m[i]); j < m; ++j)\n"
    "    graderWrite{1}({0}[i][j]);\n"
    "graderKeep({0}m); }}\n"};

// {} is the scalar type.
constexpr std::array pointerResults{
    "{} graderResult = ", "int graderResultn = 0; {} const *graderResult = ",
    "int graderResultn = 0; int *graderResultm = 0; {} **graderResult = "};
constexpr std::array lengthArguments{"", "&graderResultn", "&graderResultn, &graderResultm"};

bool fitsPointers(const Signature& function) {
  const auto fits = [](Type type) { return type.dimensions < std::ssize(pointerReaders); };
  return fits(function.result) && std::ranges::all_of(function.parameters, fits, &Parameter::type);
}

bool isCString(Type type) {
  return type.scalar == Scalar::String && type.dimensions == 0;
}

std::string pointerWriter(const std::string& variable, Type type) {
  return fmt::format(fmt::runtime(pointerWriters[type.dimensions]), variable,
                     accessorOf(type.scalar));
}

std::string callWithPointers(const Signature& function, const Spelling& spelling, bool isCpp) {
  CallParts parts;
  for (const auto& [type, name, isInout] : function.parameters) {
    const auto variable = fmt::format("grader{}", parts.arguments.size());
    const bool isBuffer = isInout && isCString(type);
    parts.reading += fmt::format(fmt::runtime(pointerReaders[type.dimensions]), variable,
                                 isBuffer ? "Buffer" : accessorOf(type.scalar),
                                 isBuffer ? "char *" : spelling.of(type.scalar));
    const bool byAddress = isInout && !isBuffer && type.dimensions == 0 && spelling.inoutByPointer;
    parts.arguments.push_back(
        (byAddress ? "&" : "") +
        fmt::format(fmt::runtime(pointerArguments[type.dimensions]), variable));
    parts.writing += isInout ? pointerWriter(variable, type) : "";
  }
  if (const auto type = function.result; !function.isVoid()) {
    if (type.dimensions > 0) {
      parts.arguments.emplace_back(lengthArguments[type.dimensions]);
    }
    parts.result = fmt::format(fmt::runtime(pointerResults[type.dimensions]),
                               isCString(type) ? "const char *" : spelling.ofResult(type));
    parts.writing.insert(0, pointerWriter("graderResult", type));
  }
  return parts.block(function, "", isCpp);
}

/// With the numbers spelled as given.
std::vector<std::string> callsWith(const Signature& function, Spelling spelling, bool isCpp) {
  std::vector<std::string> blocks;
  if (isCpp) {
    spelling.stringType = "std::string";
    spelling.booleanType = "bool";
    blocks.push_back(callWithVectors(function, spelling));
  }
  for (const auto* stringType : {"char *", "const char *"}) {
    for (const auto* booleanType : {isCpp ? "bool" : "_Bool", "int"}) {
      spelling.stringType = stringType;
      spelling.booleanType = booleanType;
      if (fitsPointers(function)) {
        blocks.push_back(callWithPointers(function, spelling, isCpp));
      }
    }
  }
  return blocks;
}

}  // namespace

std::vector<std::string> waysToCall(const Signature& function, bool isCpp) {
  std::vector<std::string> ways;
  for (const auto* floatType : {"float", "double"}) {
    for (const auto* longType : {"long long", "long"}) {
      for (const bool byPointer : {!isCpp, true}) {
        const Spelling spelling{
            .longType = longType, .floatType = floatType, .inoutByPointer = byPointer};
        std::ranges::copy_if(
            callsWith(function, spelling, isCpp), std::back_inserter(ways),
            [&](const std::string& block) { return std::ranges::count(ways, block) == 0; });
      }
    }
  }
  return ways;
}

std::string absenceOf(std::string_view declaration) {
  std::string literal;
  for (const unsigned char byte : declaration.substr(0, 300)) {
    literal += fmt::format("\\{:03o}", byte);
  }
  return fmt::format("graderRecord(\"absent\"); graderWriteString(\"{}\");\n", literal);
}

std::string callsSource(const std::string& mainFile, const std::vector<std::string>& blocks,
                        bool isCpp) {
  const bool needsStreams = std::ranges::any_of(
      blocks, [](const std::string& block) { return contains(block, "std::cout"); });
  std::string source = needsStreams ? "#include <iostream>\n" : "";
  source += fmt::format(
      "#include \".grader/harness.h\"\n"
      "#define main graderStudentsMain\n"
      "#include \"{}\"\n"
      "#undef main\n",
      mainFile);
  // C lets most wrong calls through with a warning.
  for (const auto* warning : {"float-conversion", "incompatible-pointer-types", "int-conversion",
                              "implicit-function-declaration"}) {
    if (!isCpp || warning == std::string_view("float-conversion")) {
      source += fmt::format("#pragma GCC diagnostic error \"-W{}\"\n", warning);
    }
  }
  source += fmt::format("void graderCall(long long graderFunction) {}{{\n", isCpp ? "try " : "");
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    source += fmt::format("if (graderFunction == {}) {{\n{}}}\n", i, blocks[i]);
  }
  return source + (isCpp ? "} catch (...) { graderReportException(); }\n" : "}\n");
}

}  // namespace grader
