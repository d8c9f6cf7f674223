#include "grader/languages/native/trials/objects.hpp"

#include <cxxabi.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <memory>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"

namespace grader::native {
namespace {

std::string productOf(const std::vector<std::string>& command, const std::string& object,
                      Toolchain& toolchain) {
  auto outcome = toolchain.runTool(command, {{"unit.o", object}});
  if (!outcome.succeeded()) {
    throw DiagnosticError({Message("the compiler failed"), {}, excerpt(outcome.err)});
  }
  return std::move(outcome.collected);
}

}  // namespace

Object::Object(std::string compiled, Toolchain& toolchain) : bytes(std::move(compiled)) {
  // Templates can make the list longer than a tool may print.
  const auto list = productOf(
      {"sh", "-c", R"(nm --portability --no-sort unit.o > "$0")", Toolchain::productPath()}, bytes,
      toolchain);
  for (const auto line : lines(list)) {
    const auto parts = words(line);
    const auto name = parts.at(0);
    const auto type = parts.at(1).substr(0, 1);
    if (contains("Uvw", type)) {
      needed.emplace(name);
      continue;
    }
    own.emplace(name);
    if (std::isupper(type.front()) != 0 || type == "u") {
      offered.emplace(name);
    }
    if (contains("BDRT", type)) {
      strong.emplace(name);
    }
  }
}

void Object::keepToItself(const std::set<std::string>& symbols, Toolchain& toolchain) {
  if (symbols.empty()) {
    return;
  }
  std::vector<std::string> command{"objcopy", "unit.o", Toolchain::productPath()};
  for (const auto& symbol : symbols) {
    command.push_back("--localize-symbol=" + symbol);
    offered.erase(symbol);
    strong.erase(symbol);
  }
  bytes = productOf(command, bytes, toolchain);
}

bool Object::hasTests() const {
  return std::ranges::any_of(own,
                             [](const std::string& name) { return name.ends_with("8TestBodyEv"); });
}

std::set<std::string> sharedSymbols(const std::set<std::string>& a,
                                    const std::set<std::string>& b) {
  std::set<std::string> shared;
  std::ranges::set_intersection(a, b, std::inserter(shared, shared.end()));
  return shared;
}

std::string demangled(const std::string& symbol) {
  const std::unique_ptr<char, void (*)(void*)> name(
      symbol.starts_with("_Z") ? abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr)
                               : nullptr,
      std::free);
  return name ? replaced(name.get(),
                         "std::__cxx11::basic_string<char, std::char_traits<char>, "
                         "std::allocator<char> >",
                         "std::string")
              : symbol;
}

}  // namespace grader::native
