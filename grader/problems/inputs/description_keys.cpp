#include "grader/problems/inputs/description_keys.hpp"

#include <algorithm>
#include <utility>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/model/input_description.hpp"

namespace grader {
namespace {

constexpr std::uint64_t mostBytesInInput = 16U << 20U;
constexpr std::uint64_t mostItemsInList = 10'000'000;
constexpr std::uint64_t mostInputsInGroup = 100'000;

Shape readShape(const yaml::Node& node);

std::int64_t readInteger(const yaml::Node& node) {
  const auto value = parseNumber<std::int64_t>(node.text());
  if (!value) {
    node.fail(Message("expected a whole number that fits in 64 bits, in digits, found '{}'",
                      excerpt(node.text(), 80)));
  }
  return *value;
}

std::size_t readLength(const yaml::Node& node) {
  if (node.wholeNumber() > mostItemsInList) {
    node.fail(Message("a length cannot be above {}", mostItemsInList));
  }
  return node.wholeNumber();
}

template <typename Read>
auto readRange(const yaml::Node& node, const Read& read) {
  if (!node.isList() || node.items().size() != 2) {
    node.fail(Message("expected the least and the greatest, as in [1, 10]"));
  }
  const auto low = read(node.items()[0]);
  const auto high = read(node.items()[1]);
  if (low > high) {
    node.fail(Message("the least comes first: write [{}, {}]", high, low));
  }
  return std::pair(low, high);
}

std::vector<Shape> readShapes(const yaml::Node& node) {
  std::vector<Shape> shapes;
  for (const auto& item : node.items()) {
    shapes.push_back(readShape(item));
  }
  if (shapes.empty()) {
    node.fail(Message("this list is empty"));
  }
  return shapes;
}

Shape choiceOf(std::vector<Shape> options) {
  Shape::Texts literals;
  for (const auto& option : options) {
    const auto* literal = std::get_if<Shape::Texts>(&option.form);
    if (literal == nullptr) {
      return Shape(Shape::Choice{std::move(options)});
    }
    literals.texts.insert(literals.texts.end(), literal->texts.begin(), literal->texts.end());
  }
  return Shape(std::move(literals));
}

Shape readAlphabet(const yaml::Node& node) {
  Shape::Texts alphabet;
  for (const char32_t symbol : toCodePoints(node.data())) {
    alphabet.texts.push_back(toUtf8({&symbol, 1}));
  }
  if (alphabet.texts.empty()) {
    node.fail(Message("expected the symbols that the string may hold, as in abc"));
  }
  return Shape(std::move(alphabet));
}

Shape readRepeated(const yaml::Node& node, Shape item, const std::string& usualSeparator) {
  Shape::List list{.item = std::make_shared<Shape>(std::move(item))};
  const auto& length = node.at("length");
  std::tie(list.fewest, list.most) = length.isText()
                                         ? std::pair(readLength(length), readLength(length))
                                         : readRange(length, readLength);
  const auto* separator = node.find("separator");
  list.separator = separator != nullptr ? separator->data() : usualSeparator;
  if (const auto* distinct = node.find("distinct")) {
    list.distinct = distinct->flag();
  }
  if (const auto* after = node.find("length_first")) {
    if (after->data() == "true" || after->data() == "false") {
      after->fail(Message(R"(expected the text that follows the length, such as "\n" or " ")"));
    }
    list.afterLength = after->data();
  }
  if (list.distinct && list.item->variety < static_cast<double>(list.fewest)) {
    length.fail(Message("there are only {} different items, so {} cannot be distinct",
                        static_cast<std::uint64_t>(list.item->variety), list.fewest));
  }
  // Items that may be empty cost work without taking bytes, so the limit on bytes misses them.
  if (list.item->longest == 0) {
    node.fail(Message("the items of this list are always empty"));
  }
  return Shape(std::move(list));
}

Shape readKeyedShape(const yaml::Node& node) {
  node.allowKeys(
      {"int", "string", "list", "one_of", "length", "separator", "distinct", "length_first"});
  const auto kinds = std::ranges::count_if(std::array{"int", "string", "list", "one_of"},
                                           [&](const char* key) { return node.find(key); });
  if (kinds != 1) {
    node.fail(Message("expected exactly one of the keys int, string, list and one_of"));
  }
  if (const auto* alphabet = node.find("string")) {
    return readRepeated(node, readAlphabet(*alphabet), "");
  }
  if (const auto* item = node.find("list")) {
    return readRepeated(node, readShape(*item), " ");
  }
  for (const auto& member : node.members()) {
    if (member.key() != "int" && member.key() != "one_of") {
      throw InputError(Message("'{}' is only for a string or a list", member.key()),
                       member.keyPlace());
    }
  }
  if (const auto* range = node.find("int")) {
    const auto [low, high] = readRange(*range, readInteger);
    return Shape(Shape::Integer{low, high});
  }
  return choiceOf(readShapes(node.at("one_of")));
}

Shape readShape(const yaml::Node& node) {
  if (node.isText()) {
    return Shape(Shape::Texts{{node.data()}});
  }
  auto shape = node.isList() ? Shape(Shape::Sequence{readShapes(node)}) : readKeyedShape(node);
  if (shape.longest > mostBytesInInput) {
    node.fail(Message("this allows an input of {} bytes, and the most is {}", shape.longest,
                      mostBytesInInput));
  }
  return shape;
}

Shape readInputs(const yaml::Node& node) {
  if (node.isText() && node.data().empty()) {
    node.fail(Message("expected a description of the inputs"));
  }
  return readShape(node);
}

DescribedGroup readDescribedGroup(const yaml::Node& node, const yaml::Node* allInputs) {
  node.allowKeys({"name", "weight", "count", "inputs"});
  const auto& inputs =
      allInputs != nullptr && node.find("inputs") == nullptr ? *allInputs : node.at("inputs");
  DescribedGroup group{
      .name = node.at("name").text(), .inputs = readInputs(inputs), .place = inputs.place()};
  if (group.name.empty()) {
    node.fail(Message("this group needs a name"));
  }
  if (const auto* weight = node.find("weight")) {
    group.weight = weight->number();
  }
  if (const auto* count = node.find("count")) {
    group.count = count->wholeNumber();
    if (group.count == 0U || group.count > mostInputsInGroup) {
      count->fail(Message("expected a count from 1 to {}", mostInputsInGroup));
    }
  }
  return group;
}

std::vector<DescribedGroup> readDescribedGroups(const yaml::Node& node,
                                                const yaml::Node* allInputs) {
  std::vector<DescribedGroup> groups;
  for (const auto& item : node.items()) {
    auto group = readDescribedGroup(item, allInputs);
    if (std::ranges::count(groups, group.name, &DescribedGroup::name) > 0) {
      item.at("name").fail(Message("there are two groups named '{}'", group.name));
    }
    groups.push_back(std::move(group));
  }
  if (groups.empty()) {
    node.fail(Message("expected at least one group"));
  }
  return groups;
}

}  // namespace

std::shared_ptr<const InputDescription> readInputDescription(const yaml::Node& root) {
  const auto* inputs = root.find("inputs");
  const auto* generate = root.find("generate");
  if (inputs == nullptr && generate == nullptr) {
    return nullptr;
  }
  auto groups =
      generate != nullptr ? readDescribedGroups(*generate, inputs) : std::vector<DescribedGroup>();
  if (inputs != nullptr) {
    return std::make_shared<InputDescription>(
        InputDescription{readInputs(*inputs), inputs->place(), std::move(groups)});
  }
  std::vector<Shape> shapes;
  std::ranges::transform(groups, std::back_inserter(shapes), &DescribedGroup::inputs);
  return std::make_shared<InputDescription>(
      InputDescription{choiceOf(std::move(shapes)), generate->place(), std::move(groups)});
}

}  // namespace grader
