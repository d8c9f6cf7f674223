// Walks what the file says and what it should say side by side, and splices the text where they
// differ. Nothing is ever written over a comment.

#include "grader/serve/marking/yaml/edit.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "grader/serve/marking/yaml/layout.hpp"
#include "grader/serve/marking/yaml/plan.hpp"
#include "grader/serve/marking/yaml/saved_text.hpp"

namespace grader::serve::marking {
namespace {

/// Whether it is a map or a list, and no alias, and the two YAML libraries agree on that.
bool isWrittenOut(const Span& span, const Value& value) {
  const auto own =
      static_cast<std::size_t>(std::ranges::count(span.children, false, &Span::isMerge));
  if (span.kind == Span::Kind::List) {
    return value.shape == Value::Shape::List && own == value.children.size();
  }
  return span.kind == Span::Kind::Map && value.shape == Value::Shape::Map &&
         own <= value.children.size();
}

class Splicer {
 public:
  explicit Splicer(const Layout& layout) : layout_(layout), text_(layout.outline) {}

  std::vector<Splice> splicesFor(const Value& was, const Value& wanted) {
    if (layout_.root.kind == Span::Kind::Scalar) {
      std::string lines = text_.empty() || text_.ends_with('\n') ? "" : "\n";
      for (const auto& member : wanted.children) {
        lines += keyText(member) + ":" + afterColon(member, 0, 0) + "\n";
      }
      return {{text_.size(), text_.size(), lines}};
    }
    change(layout_.root, was, wanted.isBlank() ? Value{was.shape} : wanted, nullptr, 0);
    return std::move(splices_);
  }

 private:
  void change(const Span& span, const Value& was, const Value& wanted, const Span* parent,
              std::size_t depth) {
    const bool isSame = was == wanted;
    if (isSame && !usesChangedAnchor(span)) {
      return;
    }
    if (isWrittenOut(span, was) && was.shape == wanted.shape &&
        (parent == nullptr || !wanted.isBlank())) {
      const bool losesMember = std::ranges::any_of(
          was.children, [&](const Value& member) { return wanted.find(member.key) == nullptr; });
      const auto plan =
          span.kind == Span::Kind::List
              ? planForList(was, wanted)
              : planForMap(span, was, wanted, !losesMember && !usesChangedAnchor(span));
      if (span.isFlow || plan.children.front().stays ||
          layout_.startsLine(startOf(span, span.children.front()))) {
        changeChildren(span, plan, depth);
        changedAnchors_.insert(isSame ? "" : span.anchor);
        return;
      }
    }
    if (parent != nullptr) {
      replace(span, wanted, *parent, depth);
    }
  }

  void replace(const Span& span, const Value& wanted, const Span& parent, std::size_t depth) {
    dropAnchorsIn(span);
    const bool isMember = parent.kind == Span::Kind::Map;
    const bool takesLines = isMember && !parent.isFlow && span.start == span.end;
    if (takesLines && !wanted.children.empty() && wanted.shape != Value::Shape::Text) {
      const auto lines = afterColon(wanted, layout_.column(span.keyStart), depth - 1);
      insert(lines.starts_with('\n') ? layout_.lineEnd(span.end) : span.end, lines);
    } else if (isMember && (span.start == span.end || (!span.children.empty() && !span.isFlow))) {
      overwrite(span.keyEnd, span.end, ": " + inFlow(wanted));
    } else if (text_[span.start] == '"' && wanted.shape == Value::Shape::Text) {
      overwrite(span.start, span.end, yaml::quoted(wanted.text));
    } else {
      overwrite(span.start, span.end, inFlow(wanted));
    }
  }

  void changeChildren(const Span& span, const Plan& plan, std::size_t depth) {
    const auto indent =
        span.children.empty() ? 0 : layout_.column(startOf(span, span.children.front()));
    const auto lineBreak = "\n" + std::string(indent, ' ');
    for (std::size_t i = 0; i < plan.children.size(); ++i) {
      const auto& child = span.children[i];
      const auto& [addedBefore, was, wanted, stays] = plan.children[i];
      for (const auto* added : addedBefore) {
        insert(startOf(span, child),
               written(span, *added, indent, depth) + (span.isFlow ? ", " : lineBreak));
      }
      if (!stays) {
        dropAnchorsIn(child);
      } else if (was != nullptr) {
        change(child, *was, *wanted, &span, depth + 1);
      }
    }
    if (span.isFlow) {
      finishFlow(span, plan, lineBreak);
    } else {
      finishBlock(span, plan, indent, depth);
    }
  }

  void finishBlock(const Span& span, const Plan& plan, std::size_t indent, std::size_t depth) {
    for (std::size_t i = 0; i < plan.children.size(); ++i) {
      if (!plan.children[i].stays) {
        removeLines(startOf(span, span.children[i]), span.children[i].end);
      }
    }
    for (const auto* added : plan.addedLast) {
      insert(layout_.lineEnd(span.end),
             "\n" + std::string(indent, ' ') + written(span, *added, indent, depth));
    }
  }

  void finishFlow(const Span& span, const Plan& plan, const std::string& lineBreak) {
    const auto& children = span.children;
    auto kept = children.size();  // Up to the last that stays.
    for (; kept > 0 && !plan.children[kept - 1].stays; --kept) {
    }
    for (std::size_t i = 0; i < kept; ++i) {
      if (!plan.children[i].stays) {
        overwrite(children[i].keyStart, children[i + 1].keyStart, "");
      }
    }
    auto end = kept > 0 ? children.back().end : span.end - 1;
    if (kept < children.size()) {
      overwrite(kept > 0 ? children[kept - 1].end : children.front().keyStart, end, "");
    }
    const bool takesLines = kept > 0 && kept == children.size() &&
                            layout_.startsLine(children.back().keyStart) &&
                            text_.find_first_not_of(" #", end) >= layout_.lineEnd(end);
    for (const auto* added : plan.addedLast) {
      insert(end, kept++ > 0 ? "," : "");
      end = takesLines ? layout_.lineEnd(end) : end;
      insert(end, (takesLines ? lineBreak : std::string(kept > 1 ? " " : "")) +
                      written(span, *added, 0, 0));
    }
  }

  /// A child with its key or its dash.
  static std::string written(const Span& parent, const Value& child, std::size_t indent,
                             std::size_t depth) {
    if (parent.kind == Span::Kind::List) {
      return (parent.isFlow ? "" : "- ") + inFlow(child);
    }
    return keyText(child) + ":" +
           (parent.isFlow ? " " + inFlow(child) : afterColon(child, indent, depth));
  }

  std::size_t startOf(const Span& parent, const Span& child) const {
    return parent.kind == Span::Kind::List && !parent.isFlow ? text_.rfind('-', child.start - 1)
                                                             : child.keyStart;
  }

  void insert(std::size_t at, std::string text) { splices_.push_back({at, at, std::move(text)}); }

  /// Any comment in between stays, with the line end and the indentation that follow it.
  void overwrite(std::size_t from, std::size_t to, std::string text) {
    for (auto at = text_.find('#', from); at < to; at = text_.find('#', from)) {
      splices_.push_back({from, at, std::exchange(text, "") + " "});
      from = std::min(text_.find_first_not_of(" \n#", at), to);
    }
    splices_.push_back({from, to, std::move(text)});
  }

  /// Each goes with the line end before it, so that what is added after them is still on its own.
  void removeLines(std::size_t from, std::size_t to) {
    for (auto line = layout_.lineStart(from); line < to; line = layout_.lineEnd(line) + 1) {
      const auto end = layout_.lineEnd(line);
      if (const auto comment = text_.find('#', line); comment < end) {
        splices_.push_back({text_.find_first_not_of(' ', line), comment, ""});
      } else if (line == removedFromTop_ && end < text_.size()) {
        removedFromTop_ = end + 1;
        splices_.push_back({line, end + 1, ""});
      } else {
        splices_.push_back({line == removedFromTop_ ? line : line - 1, end, ""});
      }
    }
  }

  // An alias must go on saying what it said, so one whose anchor changes is written out.

  void dropAnchorsIn(const Span& span) {
    changedAnchors_.insert(span.kind == Span::Kind::Alias ? "" : span.anchor);
    std::ranges::for_each(span.children, [&](const Span& child) { dropAnchorsIn(child); });
  }

  bool usesChangedAnchor(const Span& span) const {
    return (span.kind == Span::Kind::Alias && changedAnchors_.contains(span.anchor)) ||
           std::ranges::any_of(span.children,
                               [&](const Span& child) { return usesChangedAnchor(child); });
  }

  const Layout& layout_;
  const std::string& text_;
  std::vector<Splice> splices_;
  std::set<std::string> changedAnchors_;
  std::size_t removedFromTop_ = 0;
};

std::optional<Value> valueIn(std::string_view bytes, const std::string& fileName) {
  try {
    return Value::of(yaml::parse(bytes, fileName).root);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

std::string editedYaml(std::string bytes, const std::string& fileName,
                       const std::function<void(Value&)>& change) {
  auto wanted = Value::of(yaml::parse(bytes, fileName).root);
  std::optional said = wanted;
  change(wanted);
  std::optional<std::vector<std::u32string>> comments;
  // A second round mends a `|` text at the very end, which gains a line end when more follows it.
  for (int round = 0; said && round <= 2; ++round) {
    const SavedText saved(bytes, fileName);
    const auto layout = Layout::of(saved.characters());
    if (!layout || layout->comments != comments.value_or(layout->comments)) {
      break;
    }
    if (*said == wanted) {
      return bytes;
    }
    comments = layout->comments;
    bytes = saved.with(Splicer(*layout).splicesFor(*said, wanted));
    said = valueIn(bytes, fileName);
  }
  throw InputError(Message("is written in a way that cannot be changed safely, so it is as it "
                           "was; make this change in your editor"),
                   {fileName});
}

}  // namespace grader::serve::marking
