#include "grader/languages/native/calls_source.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

/// How the types that have more than one usual spelling are spelled.
struct Spelling {
  std::string_view longType;
  std::string_view stringType;
  std::string_view booleanType;

  std::string_view of(Scalar scalar) const {
    return std::array<std::string_view, 5>{"int", longType, "double", booleanType,
                                           stringType}[static_cast<std::size_t>(scalar)];
  }
};

std::string_view accessorOf(Scalar scalar) {
  constexpr std::array names{"Whole", "Whole", "Double", "Boolean", "String"};
  return names[static_cast<std::size_t>(scalar)];
}

std::string vectorType(Type type, const Spelling& spelling) {
  return type.dimensions == 0 ? std::string(spelling.of(type.scalar))
                              : "std::vector<" + vectorType(type.element(), spelling) + ">";
}

std::string callWithVectors(const Signature& function, const Spelling& spelling) {
  std::string block;
  std::vector<std::string> arguments;
  for (const auto& parameter : function.parameters) {
    arguments.push_back(fmt::format("grader{}", arguments.size()));
    block += fmt::format("{0} {1}{{}}; graderRead({1});\n", vectorType(parameter.type, spelling),
                         arguments.back());
  }
  return block + fmt::format(
                     "const {} graderResult = (::{})({});\n"
                     "graderRecord(\"returned\"); graderWrite(graderResult);\n",
                     vectorType(function.result, spelling), function.name, joined(arguments));
}

// By the number of dimensions. {0} is the scalar type, {1} the variable, {2} the accessor.
constexpr std::array pointerReaders{
    "{0} {1} = ({0})graderRead{2}();\n",

    "int {1}n = (int)graderReadWhole(); {0} *{1} = ({0} *)graderAllocate({1}n, sizeof({0}));\n"
    "for (int i = 0; i < {1}n; ++i) {1}[i] = ({0})graderRead{2}();\n",

    "int {1}n = (int)graderReadWhole(); int *{1}m = (int *)graderAllocate({1}n, sizeof(int));\n"
    "{0} **{1} = ({0} **)graderAllocate({1}n, sizeof({0} *));\n"
    "for (int i = 0; i < {1}n; ++i) {{\n"
    "  {1}m[i] = (int)graderReadWhole(); {1}[i] = ({0} *)graderAllocate({1}m[i], sizeof({0}));\n"
    "  for (int j = 0; j < {1}m[i]; ++j) {1}[i][j] = ({0})graderRead{2}();\n"
    "}}\n"};
constexpr std::array pointerArguments{"{0}", "{0}, {0}n", "{0}, {0}n, {0}m"};

// {0} is the scalar type, {1} the call, {2} the accessor.
constexpr std::array pointerWriters{
    "{0} graderResult = {1};\n"
    "graderRecord(\"returned\"); graderWrite{2}(graderResult);\n",

    "int graderN = 0; {0} const *graderResult = {1};\n"
    "graderRecord(\"returned\"); graderN = graderWriteLength(graderResult, graderN);\n"
    "for (int i = 0; i < graderN; ++i) graderWrite{2}(graderResult[i]);\n",

    "int graderN = 0; int *graderM = 0; {0} **graderResult = {1};\n"
    "graderRecord(\"returned\"); graderN = graderWriteLength(graderResult, graderN);\n"
    "for (int i = 0; i < graderN; ++i)\n"
    "  for (int j = 0, m = graderWriteLength(graderResult[i], graderM[i]); j < m; ++j)\n"
    "    graderWrite{2}(graderResult[i][j]);\n"};
constexpr std::array lengthArguments{"", "&graderN", "&graderN, &graderM"};

bool fitsPointers(const Signature& function) {
  const auto fits = [](Type type) { return type.dimensions < std::ssize(pointerReaders); };
  return fits(function.result) && std::ranges::all_of(function.parameters, fits, &Parameter::type);
}

std::string callWithPointers(const Signature& function, const Spelling& spelling) {
  std::string block;
  std::vector<std::string> arguments;
  for (const auto& [type, name] : function.parameters) {
    const auto variable = fmt::format("grader{}", arguments.size());
    block += fmt::format(fmt::runtime(pointerReaders[type.dimensions]), spelling.of(type.scalar),
                         variable, accessorOf(type.scalar));
    arguments.push_back(fmt::format(fmt::runtime(pointerArguments[type.dimensions]), variable));
  }
  const auto [scalar, dimensions] = function.result;
  if (dimensions > 0) {
    arguments.emplace_back(lengthArguments[dimensions]);
  }
  const bool isText = scalar == Scalar::String && dimensions == 0;
  return block + fmt::format(fmt::runtime(pointerWriters[dimensions]),
                             isText ? "const char *" : spelling.of(scalar),
                             fmt::format("({})({})", function.name, joined(arguments)),
                             accessorOf(scalar));
}

}  // namespace

std::vector<std::string> waysToCall(const Signature& function, bool isCpp) {
  std::vector<std::string> ways;
  const auto add = [&](std::string block) {
    if (std::ranges::count(ways, block) == 0) {
      ways.push_back(std::move(block));
    }
  };
  for (const auto* longType : {"long long", "long"}) {
    if (isCpp) {
      add(callWithVectors(function, {longType, "std::string", "bool"}));
    }
    for (const auto* stringType : {"char *", "const char *"}) {
      for (const auto* booleanType : {isCpp ? "bool" : "_Bool", "int"}) {
        if (fitsPointers(function)) {
          add(callWithPointers(function, {longType, stringType, booleanType}));
        }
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
  auto source = fmt::format(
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
