#include <string>

#include "grader/serve/marking/yaml/edit.hpp"
#include "tests/fuzz/target.hpp"

// The first byte picks a change, and the rest is the file to make it in.
extern "C" int marksFuzzTarget(const std::uint8_t* data, std::size_t size) {
  using namespace grader;
  using serve::marking::Value;
  if (size == 0) {
    return 0;
  }
  const std::string bytes(fuzz::asText(data + 1, size - 1));
  Value wanted;
  std::string edited;
  try {
    edited = serve::marking::editedYaml(bytes, "marks.yaml", [&](Value& said) {
      auto* part = &said;
      unsigned choice = data[0];
      for (; choice % 2 == 1 && !part->children.empty(); choice /= 4) {
        part = &part->children[choice / 2 % part->children.size()];
      }
      if (choice % 4 == 0 && !part->children.empty()) {
        part->children.erase(part->children.begin());
      } else {
        part->set("new", {.text = "Ł # 1"});
      }
      wanted = said;
    });
  } catch (const InputError& error) {
    fuzz::require(error.diagnostic().place.file == "marks.yaml", "an error names its file");
    return 0;
  }
  fuzz::require(Value::of(yaml::parse(edited, "marks.yaml").root) == wanted,
                "the file says what was wanted");
  return 0;
}
