#include <string>
#include <vector>

#include "grader/base/text/unicode.hpp"
#include "grader/similar/measure/code.hpp"
#include "grader/similar/tokens/readers.hpp"
#include "grader/similar/tokens/turing/machine_tokens.hpp"
#include "tests/fuzz/target.hpp"

/// The text is read both as a program and as a machine.
extern "C" int tokensFuzzTarget(const std::uint8_t* data, std::size_t size) {
  using namespace grader;
  using namespace grader::similar;
  const auto text = withPlainSpaces(withUnixLineEnds(decodeText(fuzz::asText(data, size))));
  for (const auto& tokens : {plainTokens(text, false), machineTokens(text)}) {
    const auto code = codeFrom({{"file", text}}, std::vector<Tokens>{tokens});
    fuzz::require(code.symbols.size() <= tokens.size(), "each symbol is a token");
    for (const auto& symbol : code.symbols) {
      fuzz::require(symbol.place.begin <= symbol.place.end && symbol.place.end <= text.size(),
                    "each symbol has a place in the text");
    }
  }
  return 0;
}
