#include "grader/languages/native/trials/leaving_out.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <ranges>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/native/trials/blame.hpp"
#include "grader/languages/native/trials/blocks.hpp"
#include "grader/languages/native/trials/hex.hpp"
#include "grader/languages/native/trials/test_files.hpp"

namespace grader::native {
namespace {

constexpr std::string_view leftOutBody = "{graderLacks(";

std::string reasonOf(const Remark& error) {
  constexpr std::size_t maxReason = 600;
  const auto& place = error.place;
  const bool isSolutions = !isOurs(place.file) && !place.file.starts_with('/') && place.line > 0;
  return (isSolutions ? fmt::format("{}:{}: ", place.file, place.line) : "") +
         excerpt(error.text, maxReason);
}

/// One file of the tests, and what is to go from it.
class Cuts {
 public:
  explicit Cuts(const std::string& source) : text_{.files = {{"text", source}}}, blocks_(source) {}

  bool cutBodyAt(const Place& place, const std::string& reason) {
    const auto body = extentAt(blocks_.bodies, place);
    if (!body || source().substr(body->begin).starts_with(leftOutBody)) {
      return false;
    }
    cuts_.emplace(*body, fmt::format("{}\"{}\");}}", leftOutBody, asWord(reason)));
    return true;
  }

  bool cutDeclarationAt(const Place& place) {
    const auto declaration = extentAt(blocks_.declarations, place);
    if (declaration) {
      cuts_.emplace(*declaration, "");
    }
    return declaration.has_value();
  }

  std::string result() const {
    std::string text;
    std::size_t done = 0;
    for (const auto& [extent, replacement] : cuts_) {
      if (extent.begin >= done) {
        const auto lineEnds =
            std::ranges::count(source().substr(extent.begin, extent.end - extent.begin), '\n');
        text.append(source().substr(done, extent.begin - done)).append(replacement);
        text.append(lineEnds, '\n');
        done = extent.end;
      }
    }
    return text.append(source().substr(done));
  }

 private:
  std::string_view source() const { return text_.files.front().bytes; }

  std::optional<Extent> extentAt(const std::vector<Extent>& extents, Place place) const {
    place.file = "text";
    const auto line = text_.lineAt(place);
    if (line.empty()) {
      return std::nullopt;
    }
    const auto offset = line.data() - source().data() + text_.offsetAt(place);
    const auto found =
        std::ranges::find_if(extents, [&](const Extent& each) { return each.holds(offset); });
    return found != extents.end() ? std::optional(*found) : std::nullopt;
  }

  Plan text_;  ///< Which knows GCC's columns.
  Blocks blocks_;
  std::map<Extent, std::string> cuts_;
};

}  // namespace

bool leaveOutBlamed(Plan& plan, std::string_view log) {
  std::map<std::string, Cuts> files;
  const auto cutsOf = [&](const Place& place) -> Cuts& {
    return files.try_emplace(place.file, plan.find(place.file)->bytes).first->second;
  };
  bool changed = false;
  for (auto [error, trail, includes] : blamesIn(log)) {
    std::erase_if(trail, [&](const Place& place) {
      return !place.file.starts_with(testsFolder) || plan.find(place.file) == nullptr;
    });
    const auto reason = reasonOf(error);
    if (std::ranges::any_of(
            trail, [&](const Place& place) { return cutsOf(place).cutBodyAt(place, reason); })) {
      changed = true;
    } else if (!trail.empty()) {
      // No test would miss it, and yet the teacher demands it.
      if (error.text.starts_with("static assertion failed")) {
        return false;
      }
      changed = cutsOf(trail.front()).cutDeclarationAt(trail.front()) || changed;
    }
  }
  for (const auto& [name, cuts] : files) {
    plan.put({name, cuts.result()});
  }
  if (const std::string header = ".grader/lacks.h"; changed && plan.find(header) == nullptr) {
    plan.put({header, "extern \"C\" void graderLacks(const char*) __attribute__((noreturn));\n"});
    plan.options.insert(plan.options.end(), {"-include", header, "-w"});
  }
  return changed;
}

std::string firstErrorIn(std::string_view log) {
  const CompilerLog said(log);
  return said.errors.empty() ? "" : reasonOf(said.errors.front());
}

}  // namespace grader::native
