#include "grader/collect/matching/outline.hpp"

#include "grader/collect/matching/tokens.hpp"
#include "tests/fuzz/target.hpp"

extern "C" int outlineFuzzTarget(const std::uint8_t* data, std::size_t size) {
  using namespace grader;
  const auto text = fuzz::asText(data, size);
  for (const bool hashStartsComment : {false, true}) {
    for (const auto& name : outlineOf(text, hashStartsComment).mentions) {
      fuzz::require(text.find(name) != std::string_view::npos, "a name comes from the text");
    }
    fuzz::require(withoutComments(text, hashStartsComment).size() <= size + 1,
                  "taking comments out adds at most a line end");
  }
  return 0;
}
