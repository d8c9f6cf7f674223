#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/enum_names.hpp"
#include "grader/base/text/spelling.hpp"

// Strict YAML. Every scalar is text, exactly as written: `010`, `NO` and `~` mean themselves.
// Every accessor throws InputError, with the place, if the node is not what it is asked to be.
namespace grader::yaml {

constexpr std::size_t maxFileBytes = 32U << 20U;

struct Source {
  std::string file;
  std::string text;

  Place place(std::size_t offset) const;
};

/// Decodes a file's bytes as they were saved.
Source readSource(std::string_view bytes, std::string fileName);

class Node {
 public:
  const std::string& text() const;
  double number() const;  ///< Finite and not negative.
  std::uint64_t wholeNumber() const;
  bool flag() const;

  /// By its name, in upper or lower case.
  std::size_t indexAmong(const std::vector<std::string>& names, std::string_view what) const;
  template <typename Enum>
  Enum choice(std::string_view what) const {
    return static_cast<Enum>(indexAmong(allNames<Enum>(), what));
  }

  /// Like `text`, but refuses what YAML may have misread for want of quotes.
  const std::string& data() const;

  const std::vector<Node>& items() const;
  std::vector<std::string> texts() const;  ///< A list of texts, or one alone.

  /// The values of a map, each of which knows its key.
  const std::vector<Node>& members() const;
  const std::string& key() const { return key_; }
  void allowKeys(const std::vector<std::string>& known) const;
  void refuseKey(std::string_view key, std::string_view reason) const;
  const Node* find(std::string_view key) const;
  const Node& at(std::string_view key) const;

  bool isText() const { return shape_ == Shape::Text; }
  bool isList() const { return shape_ == Shape::List; }
  bool isMap() const { return shape_ == Shape::Map; }
  std::size_t line() const { return line_; }
  Place place() const { return source_->place(offset_); }
  Place keyPlace() const { return source_->place(keyOffset_); }
  [[noreturn]] void fail(Message message) const;

  /// Runs `parse`, and gives its InputError this node's place.
  template <typename Parse>
  auto within(const Parse& parse) const {
    try {
      return parse();
    } catch (const InputError& error) {
      fail(error.diagnostic().message);
    }
  }

 private:
  friend class TreeBuilder;
  enum class Shape { Text, List, Map };

  bool isBlank() const { return isText() && !quoted_ && text_.empty(); }

  const Source* source_ = nullptr;
  Shape shape_ = Shape::Text;
  bool quoted_ = false;
  std::size_t offset_ = 0;
  std::size_t keyOffset_ = 0;
  std::size_t line_ = 0;
  std::string key_;
  std::string text_;
  std::vector<Node> children_;
};

struct Document {
  std::unique_ptr<const Source> source;
  Node root;
};

/// Reads a file's bytes as they were saved.
Document parse(std::string_view bytes, std::string fileName);
Document load(const std::filesystem::path& file);

/// `text` in double quotes, on one line, to be read back unchanged.
std::string quoted(std::string_view text);

/// In quotes, unless it is a plain word, number or path.
std::string scalarText(std::string_view text);

/// The node as YAML on one line, without its comments.
std::string flowText(const yaml::Node& node);

}  // namespace grader::yaml
