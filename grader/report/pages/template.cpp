#include "grader/report/pages/template.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "grader/base/text/strings.hpp"
#include "grader/report/pages/web_files.hpp"
#include "grader/report/wording/document_text.hpp"

namespace grader {
namespace {

void appendEscaped(std::string& html, std::string_view text) {
  for (const char byte : documentText(text)) {
    switch (byte) {
      case '&':
        html += "&amp;";
        break;
      case '<':
        html += "&lt;";
        break;
      case '>':
        html += "&gt;";
        break;
      case '"':
        html += "&quot;";
        break;
      default:
        html += byte;
    }
  }
}

const std::string& textNamed(std::string_view name, const View& view) {
  const auto* slot = view.find(name);
  if (slot == nullptr) {
    throw std::logic_error("a page has no value for " + std::string(name));
  }
  return slot->text;
}

/// Takes the text before `mark`, and the mark, off `rest`.
std::string_view takeUntil(std::string_view& rest, std::string_view mark) {
  const auto taken = rest.substr(0, rest.find(mark));
  rest.remove_prefix(std::min(rest.size(), taken.size() + mark.size()));
  return taken;
}

}  // namespace

std::vector<Template::Node> Template::parse(std::string_view& rest, std::string_view section) {
  std::vector<Node> nodes;
  while (!rest.empty()) {
    nodes.push_back({0, takeUntil(rest, "{{")});
    const auto tag = takeUntil(rest, "}}");
    if (tag.empty()) {
      continue;
    }
    const char sign = tag.front();
    auto name = tag.substr(1);
    if (sign == '/' && name == section) {
      return nodes;
    }
    if (sign == '#' || sign == '?' || sign == '^') {
      nodes.push_back({sign, name, {}, parse(rest, name)});
    } else if (sign == '>') {
      auto included = webFile(name);
      std::ranges::move(parse(included, ""), std::back_inserter(nodes));
    } else if (sign == '"') {
      const auto pattern = takeUntil(name, "\"");
      nodes.push_back({sign, pattern, words(name)});
    } else {
      nodes.push_back(sign == '&' ? Node{sign, name} : Node{'=', tag});
    }
  }
  if (!section.empty()) {
    throw std::logic_error("a page does not close " + std::string(section));
  }
  return nodes;
}

std::string Template::filled(const View& view, const Wording& say) const {
  std::string html;
  fill(nodes_, view, say, html);
  return html;
}

void Template::fill(const std::vector<Node>& nodes, const View& view, const Wording& say,
                    std::string& html) {
  for (const auto& node : nodes) {
    if (node.kind == 0) {
      html += node.text;
    } else if (node.kind == '=') {
      appendEscaped(html, textNamed(node.text, view));
    } else if (node.kind == '&') {
      html += textNamed(node.text, view);
    } else if (node.kind == '"') {
      Message message(node.text);
      for (const auto argument : node.arguments) {
        message.values.push_back(textNamed(argument, view));
      }
      appendEscaped(html, say.phrase(std::move(message)));
    } else {
      fillSection(node, view, say, html);
    }
  }
}

void Template::fillSection(const Node& node, const View& view, const Wording& say,
                           std::string& html) {
  const auto* slot = view.find(node.text);
  const bool isEmpty = slot == nullptr || (slot->text.empty() && slot->items.empty());
  if (node.kind == '#' && !isEmpty && slot->text.empty()) {
    for (const auto& item : slot->items) {
      fill(node.children, item, say, html);
    }
  } else if (isEmpty == (node.kind == '^')) {
    fill(node.children, view, say, html);
  }
}

}  // namespace grader
