#include "grader/explain/native/source_map.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/native/compiler_log.hpp"
#include "grader/languages/toolchain.hpp"

namespace grader::native {
namespace {

/// From `/box/FILE:LINE (discriminator 1)`.
Place placeInBox(std::string_view said) {
  constexpr std::string_view box = "/box/";
  auto place = placeIn(said.substr(0, said.rfind(" (discriminator")));
  const auto at = place.file.find(box);
  place.file = at == std::string::npos ? "" : place.file.substr(at + box.size());
  return place;
}

/// Two lines for each: its function, and its place.
std::string askAddr2line(Toolchain& toolchain, std::string program,
                         const std::set<Address>& addresses) {
  std::string list;
  for (const auto address : addresses) {
    list += fmt::format("{:x}\n", address);
  }
  // Templates can make the answer longer than a tool may print.
  auto outcome = toolchain.runTool(
      {"sh", "-c", R"(exec addr2line -Cfe program @addresses > "$0")", Toolchain::productPath()},
      {{"program", std::move(program)}, {"addresses", list}});
  if (!outcome.succeeded()) {
    throw DiagnosticError({Message("the compiler failed"), {}, excerpt(outcome.err)});
  }
  return std::move(outcome.collected);
}

}  // namespace

SourceMap::SourceMap(const Subject& subject, std::string program, const Trace& trace) {
  const auto addresses = trace.addresses();
  if (addresses.empty() || program.empty()) {
    return;
  }
  const auto answer = askAddr2line(subject.toolchain, std::move(program), addresses);
  const auto said = lines(answer);
  auto address = addresses.begin();
  for (std::size_t i = 1; i < said.size() && address != addresses.end(); i += 2, ++address) {
    const auto place = placeInBox(said[i]);
    if (const auto* file = subject.file(place.file);
        file != nullptr && place.line > 0 && place.line <= file->bytes.size()) {
      const auto function = plainName(said[i - 1]);
      lines_[*address] = {place.file, place.line, function,
                          contains(said[i - 1], "::" + function + "(")};
      ran_.emplace(place.file, place.line);
    }
  }
  // A block has no branch, so all between its start and a place in it has run too.
  for (const auto place : trace.reached) {
    const auto next = trace.blocks.upper_bound(place);
    const auto* start = next != trace.blocks.begin() ? at(*std::prev(next)) : nullptr;
    const auto* end = at(place);
    if (start != nullptr && end != nullptr && start->function == end->function) {
      for (auto line = start->line; line < end->line; ++line) {
        ran_.emplace(end->file, line);
      }
    }
  }
}

const SourceLine* SourceMap::at(Address address) const {
  const auto found = lines_.find(address);
  return found != lines_.end() ? &found->second : nullptr;
}

const SourceLine* SourceMap::firstIn(const Stack& stack) const {
  const auto found =
      std::ranges::find_if(stack, [&](Address each) { return lines_.contains(each); });
  return found != stack.end() ? at(*found) : nullptr;
}

bool SourceMap::ran(const Place& place) const {
  return ran_.contains({place.file, place.line});
}

bool SourceMap::ranNear(const Place& place) const {
  constexpr std::size_t reach = 3;
  const auto next = ran_.lower_bound({place.file, place.line});
  return next != ran_.end() && next->first == place.file && next->second <= place.line + reach;
}

std::optional<AddressRange> SourceMap::rangeOf(std::string_view function) const {
  std::optional<AddressRange> range;
  for (const auto& [address, line] : lines_) {
    if (line.function == function) {
      range = {range ? range->first : address, address};
    }
  }
  return range;
}

}  // namespace grader::native
