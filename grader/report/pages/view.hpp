#pragma once

#include <concepts>
#include <cstdint>
#include <kainjow/mustache.hpp>
#include <string>
#include <string_view>

#include "grader/report/wording/wording.hpp"

namespace grader {

/// The values that a Mustache template is filled with. An empty text counts as false.
class View {
 public:
  struct Slot {
    /// A text of unreasonable length is cut, and says so.
    Slot(const char* slotName, std::string_view slotText);
    Slot(const char* slotName, std::same_as<bool> auto on) : Slot(slotName, on ? "yes" : "") {}
    Slot(const char* slotName, std::same_as<std::uint64_t> auto count)
        : Slot(slotName, std::to_string(count)) {}

    const char* name;
    std::string text;
  };

  View(std::initializer_list<Slot> slots = {});

  void set(const Slot& slot) { setWhole(slot.name, slot.text); }
  /// For text that was bounded when it was made.
  void setWhole(const std::string& name, const std::string& text);
  /// Also sets `has_` and the list's name.
  void add(const std::string& list, const View& item);
  bool has(const std::string& name) const { return values_.get(name) != nullptr; }

  /// Fills an embedded template. Besides these values it has the files of report/web/, as partials
  /// or under names such as `base_css`, and `{{#say}}…{{/say}}` to translate a phrase.
  std::string render(const std::string& path, const Wording& say) const;

 private:
  kainjow::mustache::data values_;
};

/// Anyone's text, safe to put in a page.
std::string htmlText(std::string_view text);

/// An embedded file, less its indentation and its comment lines: every page carries a copy.
std::string compactFile(std::string_view path);

}  // namespace grader
