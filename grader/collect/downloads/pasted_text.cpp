#include "grader/collect/downloads/pasted_text.hpp"

#include <libxml/HTMLparser.h>

#include <algorithm>
#include <array>
#include <mutex>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

/// Unlike a browser it keeps spaces and line ends, which editors leave in and source needs.
class PageText {
 public:
  explicit PageText(bool isTitled) : hidesHeading_(isTitled) {}

  void open(std::string_view tag) {
    hidden_ += hides(tag) ? 1 : 0;
    if (tag == "br") {
      endLine();
    } else if (isBlock(tag)) {
      endBlock();
    }
  }

  void close(std::string_view tag) {
    hidden_ -= hides(tag) ? 1 : 0;
    hidesHeading_ = hidesHeading_ && tag != "h1";
    if (isBlock(tag)) {
      endBlock();
    }
  }

  void write(std::string_view characters) {
    for (const char character : hidden_ > 0 ? "" : characters) {
      if (character != '\n') {
        line_ += character;
      } else if (afterTag_ && trimmed(line_).empty()) {
        line_.clear();
        afterTag_ = false;
      } else {
        endLine();
        afterTag_ = false;
      }
    }
  }

  std::string finish() {
    endBlock();
    return withPlainSpaces(text_);
  }

 private:
  static bool isBlock(std::string_view tag) {
    constexpr auto blocks = std::to_array<std::string_view>(
        {"p", "div", "pre", "li", "tr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6", "hr"});
    return std::ranges::count(blocks, tag) > 0;
  }

  bool hides(std::string_view tag) const {
    return tag == "title" || tag == "style" || tag == "script" || (hidesHeading_ && tag == "h1");
  }

  void endLine() {
    text_ += line_ + '\n';
    line_.clear();
    afterTag_ = true;
  }

  void endBlock() {
    if (!trimmed(line_).empty()) {
      endLine();
    }
    line_.clear();
    afterTag_ = true;
  }

  std::string text_;
  std::string line_;
  bool hidesHeading_;
  bool afterTag_ = true;  ///< A tag has ended the line, so a line end here only lays out the HTML.
  int hidden_ = 0;
};

const char* charactersOf(const xmlChar* text) {
  return reinterpret_cast<const char*>(text);
}

}  // namespace

std::string pastedSource(std::string_view html, bool isTitled) {
  static std::once_flag started;
  std::call_once(started, xmlInitParser);

  htmlSAXHandler events{};
  events.startElement = [](void* page, const xmlChar* tag, const xmlChar** /*attributes*/) {
    static_cast<PageText*>(page)->open(charactersOf(tag));
  };
  events.endElement = [](void* page, const xmlChar* tag) {
    static_cast<PageText*>(page)->close(charactersOf(tag));
  };
  events.characters = [](void* page, const xmlChar* text, int size) {
    static_cast<PageText*>(page)->write({charactersOf(text), static_cast<std::size_t>(size)});
  };
  events.ignorableWhitespace = events.characters;

  PageText page(isTitled);
  const auto text = withUnixLineEnds(decodeText(html));
  xmlFreeDoc(
      htmlSAXParseDoc(reinterpret_cast<const xmlChar*>(text.c_str()), "UTF-8", &events, &page));
  return page.finish();
}

}  // namespace grader
