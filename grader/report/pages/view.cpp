#include "grader/report/pages/view.hpp"

#include <algorithm>

#include "grader/base/text/printable.hpp"

namespace grader {
namespace {

constexpr std::size_t longestSlotText = 12'000;

}  // namespace

View::Slot::Slot(std::string_view slotName, std::string_view value)
    : name(slotName),
      text(value.size() > longestSlotText ? excerpt(value, longestSlotText) : std::string(value)) {}

void View::setWhole(std::string_view name, std::string text) {
  slots_.emplace_back(name, "").text = std::move(text);
}

void View::add(std::string_view list, View item) {
  const auto found = std::ranges::find(slots_, list, &Slot::name);
  (found != slots_.end() ? *found : slots_.emplace_back(list, "")).items.push_back(std::move(item));
}

const View::Slot* View::find(std::string_view name) const {
  const auto found = std::ranges::find(slots_, name, &Slot::name);
  return found != slots_.end() ? &*found : nullptr;
}

}  // namespace grader
