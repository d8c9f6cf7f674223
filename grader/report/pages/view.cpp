#include "grader/report/pages/view.hpp"

#include <map>
#include <stdexcept>

#include "grader/base/embedded.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

namespace mustache = kainjow::mustache;

constexpr std::size_t longestSlotText = 12'000;

bool isCommentLine(std::string_view line) {
  return line.starts_with("//") || line.starts_with("* @") || line == "/**" || line == "*/" ||
         (line.starts_with("/*") && line.ends_with("*/"));
}

mustache::data webFiles() {
  constexpr std::string_view folder = "report/web/";
  mustache::data files;
  for (const auto& [path, bytes] : embeddedFiles()) {
    if (path.starts_with(folder)) {
      const auto name = path.substr(folder.size());
      files.set(name.ends_with(".html") ? std::string(name) : replaced(name, ".", "_"),
                compactFile(path));
    }
  }
  return files;
}

}  // namespace

View::Slot::Slot(const char* slotName, std::string_view slotText)
    : name(slotName),
      text(slotText.size() > longestSlotText ? excerpt(slotText, longestSlotText) : slotText) {}

View::View(std::initializer_list<Slot> slots) {
  for (const auto& slot : slots) {
    set(slot);
  }
}

void View::setWhole(const std::string& name, const std::string& text) {
  values_.set(name, text.empty() ? mustache::data(false) : mustache::data(text));
}

void View::add(const std::string& list, const View& item) {
  if (!has(list)) {
    values_.set(list, mustache::list());
    values_.set("has_" + list, true);
  }
  values_[list].push_back(item.values_);
}

std::string View::render(const std::string& path, const Wording& say) const {
  static const auto files = webFiles();
  const mustache::data phrases(
      "say", mustache::lambda2([&](const std::string& phrase, const auto& /*renderer*/) {
        return htmlText(say(phrase));
      }));
  mustache::context<std::string> context(&files);
  context.push(&phrases);
  context.push(&values_);

  thread_local std::map<std::string, mustache::mustache> parsed;
  auto& page = parsed.contains(path) ? parsed.at(path)
                                     : parsed.emplace(path, compactFile(path)).first->second;
  page.set_custom_escape([say](const std::string& text) { return htmlText(say.quoted(text)); });
  auto html = page.render(context);
  return page.is_valid() ? html : throw std::logic_error(path + ": " + page.error_message());
}

std::string htmlText(std::string_view text) {
  return mustache::html_escape(documentText(text));
}

std::string compactFile(std::string_view path) {
  std::string text;
  for (const auto indented : lines(embeddedFile(path))) {
    if (const auto line = trimmed(indented); !line.empty() && !isCommentLine(line)) {
      text.append(line) += '\n';
    }
  }
  return text;
}

}  // namespace grader
