#include "grader/serve/marking/yaml/plan.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <string_view>

namespace grader::serve::marking {

Plan planForList(const Value& was, const Value& wanted) {
  Plan plan;
  std::span<const Value> rest = wanted.children;
  for (std::span<const Value> old = was.children; !old.empty(); old = old.subspan(1)) {
    auto& child = plan.children.emplace_back(Plan::Child{.was = &old.front()});
    const bool isKept = std::ranges::count(rest, old.front()) > 0;
    for (; isKept && rest.front() != old.front(); rest = rest.subspan(1)) {
      child.addedBefore.push_back(&rest.front());
    }
    child.stays = isKept || (!rest.empty() && std::ranges::count(old, rest.front()) == 0);
    if (child.stays) {
      child.wanted = &rest.front();
      rest = rest.subspan(1);
    }
  }
  for (const auto& item : rest) {
    plan.addedLast.push_back(&item);
  }
  return plan;
}

Plan planForMap(const Span& span, const Value& was, const Value& wanted, bool keepsMerge) {
  Plan plan;
  std::set<std::string_view> written;
  for (const auto& child : span.children) {
    if (child.isMerge) {
      plan.children.push_back({.stays = keepsMerge});
    } else {
      const auto& old = was.children.at(written.size());
      const auto* now = wanted.find(old.key);
      plan.children.push_back({.was = &old, .wanted = now, .stays = now != nullptr});
      written.insert(old.key);
    }
  }
  for (const auto& member : wanted.children) {
    const auto* old = was.find(member.key);
    if (!written.contains(member.key) && !(keepsMerge && old != nullptr && *old == member)) {
      plan.addedLast.push_back(&member);
    }
  }
  return plan;
}

}  // namespace grader::serve::marking
