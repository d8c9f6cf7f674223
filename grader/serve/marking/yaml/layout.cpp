#include "grader/serve/marking/yaml/layout.hpp"

#include <yaml.h>

#include <algorithm>
#include <utility>

namespace grader::serve::marking {
namespace {

/// Only the layout is asked of libyaml, so it is spared the characters that it is strict about.
char standInFor(char32_t character) {
  if (character == '\t') {
    return ' ';
  }
  return character < 0x7F ? static_cast<char>(character) : 'x';
}

std::string nameIn(const yaml_char_t* name) {
  return name != nullptr ? reinterpret_cast<const char*>(name) : "";
}

class SpanReader {
 public:
  /// Each `#` that is part of a value is taken out of `outline`.
  explicit SpanReader(std::string& outline) : text_(outline), outline_(outline) {
    yaml_parser_initialize(&parser_);
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text_.data()),
                                 text_.size());
  }
  SpanReader(const SpanReader&) = delete;
  SpanReader& operator=(const SpanReader&) = delete;
  ~SpanReader() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  std::optional<Span> root() {
    next();
    Span span;
    if (next() == YAML_DOCUMENT_START_EVENT) {
      next();
      span = value();
      next();
    }
    return parser_.error == YAML_NO_ERROR ? std::optional(std::move(span)) : std::nullopt;
  }

 private:
  yaml_event_type_t next() {
    yaml_event_delete(&event_);
    yaml_parser_parse(&parser_, &event_);
    return event_.type;
  }

  Span value() {
    Span span{.start = event_.start_mark.index, .end = event_.end_mark.index};
    span.keyStart = span.keyEnd = span.start;
    if (event_.type == YAML_ALIAS_EVENT) {
      span.kind = Span::Kind::Alias;
      span.anchor = nameIn(event_.data.alias.anchor);
    } else if (event_.type == YAML_SCALAR_EVENT) {
      readScalar(span);
    } else if (event_.type == YAML_SEQUENCE_START_EVENT) {
      span.kind = Span::Kind::List;
      span.anchor = nameIn(event_.data.sequence_start.anchor);
      span.isFlow = event_.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
      readChildren(span);
    } else if (event_.type == YAML_MAPPING_START_EVENT) {
      span.kind = Span::Kind::Map;
      span.anchor = nameIn(event_.data.mapping_start.anchor);
      span.isFlow = event_.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
      readChildren(span);
    }
    return span;
  }

  void readScalar(Span& span) {
    const auto& scalar = event_.data.scalar;
    span.anchor = nameIn(scalar.anchor);
    span.isMerge = nameIn(scalar.value) == "<<";
    auto body = span.start;
    if (scalar.style == YAML_LITERAL_SCALAR_STYLE || scalar.style == YAML_FOLDED_SCALAR_STYLE) {
      body = std::min(text_.find('\n', span.start), span.end);
      span.end = text_.find_last_not_of(" \n", span.end - 1) + 1;
    }
    for (; body < span.end; ++body) {
      outline_[body] = outline_[body] == '#' ? 'x' : outline_[body];
    }
  }

  void readChildren(Span& span) {
    while (next() != YAML_SEQUENCE_END_EVENT && event_.type != YAML_MAPPING_END_EVENT &&
           event_.type != YAML_NO_EVENT) {
      auto child = value();
      const bool isMerge = std::exchange(child.isMerge, false);
      if (span.kind == Span::Kind::Map) {
        next();
        const auto key = std::exchange(child, value());
        child.keyStart = key.start;
        child.keyEnd = key.end;
        child.isMerge = isMerge;
      }
      span.children.push_back(std::move(child));
    }
    // A block is only known to have ended at whatever follows it.
    span.end =
        span.isFlow || span.children.empty() ? event_.end_mark.index : span.children.back().end;
  }

  std::string text_;
  std::string& outline_;
  yaml_parser_t parser_{};
  yaml_event_t event_{};
};

}  // namespace

std::optional<Layout> Layout::of(std::u32string_view text) {
  Layout layout;
  auto& outline = layout.outline;
  outline.resize(text.size());
  std::ranges::transform(text, outline.begin(), standInFor);
  auto root = SpanReader(outline).root();
  if (!root) {
    return std::nullopt;
  }
  layout.root = std::move(*root);
  for (auto at = outline.find('#'); at != std::string::npos; at = outline.find('#', at)) {
    const auto size = layout.lineEnd(at) - at;
    layout.comments.emplace_back(text.substr(at, size));
    outline.replace(at, size, size, '#');
    at += size;
  }
  return layout;
}

std::size_t Layout::lineStart(std::size_t at) const {
  return at == 0 ? 0 : outline.rfind('\n', at - 1) + 1;
}

std::size_t Layout::lineEnd(std::size_t at) const {
  return std::min(outline.find('\n', at), outline.size());
}

bool Layout::startsLine(std::size_t at) const {
  return outline.find_first_not_of(' ', lineStart(at)) == at;
}

}  // namespace grader::serve::marking
