// Builds the tree from yaml-cpp's events. Its own tree is 70 times larger, turns `~` and the empty
// text into "null", and lets duplicate keys, alias bombs and unclosed quotes through.

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <sstream>
#include <unordered_map>
#include <utility>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/node/node.h>  // Defines the Node that parser.h declares, which is not ours.
#include <yaml-cpp/parser.h>

#include "grader/base/system/file.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/base/yaml/pairs.hpp"
#include "grader/base/yaml/yaml.hpp"

namespace grader::yaml {
namespace {

constexpr std::size_t maxDepth = 32;
constexpr std::size_t maxAliasedBytes = 64U << 20U;
constexpr std::size_t maxValues = 4'000'000;
constexpr auto nowhere = std::string_view::npos;

/// Where a value starts, after its anchor and its tag.
std::size_t pastProperties(const std::string& text, std::size_t offset) {
  while (text[offset] == '&' || text[offset] == '!') {
    offset =
        std::min(text.find_first_not_of(" \t\n", text.find_first_of(" \t\n", offset)), text.size());
  }
  return offset;
}

/// yaml-cpp reports these words as no value at all.
std::string_view nullWordAt(std::string_view text, std::size_t offset) {
  const auto word = text.substr(offset, text.find_first_of(" \t\n,]}", offset) - offset);
  return word == "~" || word == "null" || word == "Null" || word == "NULL" ? word : "";
}

/// yaml-cpp keeps at most one of the empty lines before a closing quote.
void restoreLastLines(std::string& value, std::string_view betweenQuotes) {
  const auto tail = betweenQuotes.substr(betweenQuotes.find_last_not_of(" \t\n") + 1);
  if (const auto breaks = std::ranges::count(tail, '\n'); breaks > 1) {
    value.erase(value.find_last_not_of('\n') + 1).append(breaks - 1, '\n');
  }
}

bool isPlainTag(std::string_view tag) {
  return std::ranges::any_of(std::array{"str", "int", "float", "bool"}, [&](const char* type) {
    return tag == std::string("tag:yaml.org,2002:") + type;
  });
}

}  // namespace

class TreeBuilder : public YAML::EventHandler {
 public:
  explicit TreeBuilder(const Source& source) : source_(source) { root_.source_ = &source; }

  Node takeRoot() { return std::move(root_); }

  /// Where the text that has been accepted ends, roughly; never within brackets.
  std::size_t progress() const {
    const auto bracket = std::ranges::find(open_, YAML::EmitterStyle::Flow, &Collection::style);
    return bracket == open_.end() ? progress_ : bracket->node.offset_;
  }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override { finished_ = true; }

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    // A last `---` starts an empty document, which loses nothing.
    if (finished_ && static_cast<std::size_t>(mark.pos) >= source_.text.size()) {
      return;
    }
    auto node = nodeAt(mark);
    node.text_ = nullWordAt(source_.text, pastProperties(source_.text, node.offset_));
    // The mark of an absent value is that of whatever comes next.
    if (node.text_.empty() && !open_.empty() && open_.back().key) {
      const auto& key = open_.back().key.value();
      const auto colon = source_.text.find_first_of(":,}\n", key.offset_ + key.text_.size());
      const auto start =
          source_.text.find_first_not_of(" \t", colon == nowhere ? colon : colon + 1);
      node.offset_ = std::min(start, source_.text.size());
      node.line_ = key.line_;
    }
    add(std::move(node), anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    auto node = nodeAt(mark);
    const bool hasTag = source_.text[node.offset_] == '!' || (tag != "?" && tag != "!");
    if (hasTag && !isPlainTag(tag)) {
      node.fail(Message("YAML reads the ! here as a tag; put the text in quotes"));
    }
    const auto start = pastProperties(source_.text, node.offset_);
    const bool inQuotes = source_.text[start] == '"' || source_.text[start] == '\'';
    node.quoted_ = tag != "?";
    // yaml-cpp turns the escapes \_ and \N into single bytes.
    node.text_ = isUtf8(value) ? value : toUtf8(toCodePoints(value, /*straysAsLatin1=*/true));
    progress_ = start;
    if (inQuotes) {
      progress_ = checkQuote(source_, start, minIndent());
      restoreLastLines(node.text_,
                       std::string_view(source_.text).substr(start, progress_ - start - 1));
    }
    add(std::move(node), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto target = anchors_.find(anchor);
    if (target == anchors_.end()) {
      nodeAt(mark).fail(Message("this alias refers to a value that contains it"));
    }
    add(copyOf(target->second, nodeAt(mark)), YAML::NullAnchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    begin(Node::Shape::List, mark, anchor, style);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    begin(Node::Shape::Map, mark, anchor, style);
  }
  void OnSequenceEnd() override { end(); }
  void OnMapEnd() override { end(); }

 private:
  struct Collection {
    Node node;
    YAML::anchor_t anchor;
    YAML::EmitterStyle::value style;
    std::size_t minIndent;  ///< Of the further lines of a value in it.
    std::optional<Node> key;
    std::unordered_map<std::string, std::size_t> keyLines;
  };

  std::size_t minIndent() const { return open_.empty() ? 0 : open_.back().minIndent; }

  Node nodeAt(const YAML::Mark& mark) const {
    Node node;
    node.source_ = &source_;
    node.offset_ = std::min<std::size_t>(std::max(mark.pos, 0), source_.text.size());
    node.line_ = mark.line + 1;
    if (finished_) {
      node.fail(Message("expected one YAML document, but a second starts here"));
    }
    return node;
  }

  static std::size_t sizeOf(const Node& node) {
    auto size = sizeof node + node.text_.size() + node.key_.size();
    for (const auto& child : node.children_) {
      size += sizeOf(child);
    }
    return size;
  }

  Node copyOf(const Node& node, const Node& user) {
    aliasedBytes_ += sizeOf(node);
    if (aliasedBytes_ > maxAliasedBytes) {
      user.fail(Message("aliases expand to more than {} MiB", maxAliasedBytes >> 20U));
    }
    return node;
  }

  void begin(Node::Shape shape, const YAML::Mark& mark, YAML::anchor_t anchor,
             YAML::EmitterStyle::value style) {
    auto node = nodeAt(mark);
    if (open_.size() == maxDepth) {
      node.fail(Message("this is nested more than {} deep", maxDepth));
    }
    node.shape_ = shape;
    // The mark of a block with an anchor is that of the anchor.
    const bool showsIndent = style == YAML::EmitterStyle::Block &&
                             pastProperties(source_.text, node.offset_) == node.offset_;
    open_.push_back({std::move(node), anchor, style, showsIndent ? mark.column + 1 : minIndent()});
  }

  void end() {
    auto closed = std::move(open_.back());
    open_.pop_back();
    if (closed.keyLines.contains("<<")) {
      merge(closed);
    }
    add(std::move(closed.node), closed.anchor);
  }

  /// `<<: *defaults` brings in the entries that the map lacks.
  static void merge(Collection& map) {
    auto& members = map.node.children_;
    const auto entry = std::ranges::find(members, "<<", &Node::key_);
    const auto others = entry->isList() ? entry->items() : std::vector{*entry};
    members.erase(entry);
    for (const auto& other : others) {
      for (const auto& member : other.members()) {
        if (map.keyLines.emplace(member.key_, member.line_).second) {
          members.push_back(member);
        }
      }
    }
  }

  void add(Node node, YAML::anchor_t anchor) {
    if (++values_ > maxValues) {
      node.fail(Message("expected at most {} values in a file", maxValues));
    }
    if (anchor != YAML::NullAnchor) {
      anchors_[anchor] = copyOf(node, node);
    }
    if (open_.empty()) {
      root_ = std::move(node);
      return;
    }
    auto& parent = open_.back();
    if (parent.node.shape_ == Node::Shape::Map && !parent.key) {
      const auto [first, isNew] = parent.keyLines.emplace(node.text(), node.line_);
      if (!isNew) {
        node.fail(Message("duplicate key '{}'; it is first given on line {}",
                          excerpt(node.text_, 80), first->second));
      }
      parent.key = std::move(node);
      return;
    }
    if (auto key = std::exchange(parent.key, std::nullopt)) {
      node.key_ = std::move(key->text_);
      node.keyOffset_ = key->offset_;
    }
    parent.node.children_.push_back(std::move(node));
  }

  const Source& source_;
  Node root_;
  std::vector<Collection> open_;
  std::map<YAML::anchor_t, Node> anchors_;
  std::size_t values_ = 0;
  std::size_t aliasedBytes_ = 0;
  std::size_t progress_ = 0;
  bool finished_ = false;
};

Document parse(std::string_view bytes, std::string fileName) {
  auto source = std::make_unique<const Source>(readSource(bytes, std::move(fileName)));
  std::istringstream stream(source->text);
  TreeBuilder builder(*source);
  try {
    YAML::Parser parser(stream);
    // Twice, so that a second document is noticed.
    parser.HandleNextDocument(builder);
    parser.HandleNextDocument(builder);
  } catch (const YAML::Exception& error) {
    const auto offset = std::min<std::size_t>(std::max(error.mark.pos, 0), source->text.size());
    checkPairs(*source, builder.progress(), offset);
    const auto place = source->place(offset);
    const bool tabbed = place.sourceLine.find('\t') < place.sourceLine.find_first_not_of(" \t");
    throw InputError(tabbed ? Message("YAML is indented with spaces, but this line has a tab")
                            : Message("this is not valid YAML ({}); check the indentation, and put "
                                      "text with punctuation in quotes",
                                      error.msg),
                     place);
  }
  return {std::move(source), builder.takeRoot()};
}

Document load(const std::filesystem::path& file) {
  return parse(readFile(file, maxFileBytes), file.string());
}

}  // namespace grader::yaml
