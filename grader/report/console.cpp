#include "grader/report/console.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include <fmt/color.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {

bool isTerminal(std::FILE* stream) {
  const char* terminal = std::getenv("TERM");
  return isatty(fileno(stream)) != 0 &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

Palette::Palette(std::FILE* stream) {
  const char* noColor = std::getenv("NO_COLOR");
  enabled_ = isTerminal(stream) && (noColor == nullptr || *noColor == '\0');
}

std::string Palette::operator()(Tone tone, std::string_view text) const {
  using fmt::terminal_color;
  const std::array<fmt::text_style, 7> styles{fmt::text_style(),
                                              fmt::emphasis::bold,
                                              fmt::emphasis::faint,
                                              fg(terminal_color::green),
                                              fg(terminal_color::yellow),
                                              fg(terminal_color::red),
                                              fg(terminal_color::magenta) | fmt::emphasis::bold};
  return enabled_ && !text.empty() ? fmt::format(styles[static_cast<std::size_t>(tone)], "{}", text)
                                   : std::string(text);
}

std::string layOut(const std::vector<TableRow>& rows, const Palette& palette,
                   std::string_view indent) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], displayWidth(printable(row[column].text)));
    }
  }
  std::string table;
  for (const auto& row : rows) {
    std::string line(indent);
    for (std::size_t column = 0; column < row.size(); ++column) {
      const auto text = printable(row[column].text);
      const std::string padding(widths[column] - displayWidth(text), ' ');
      const auto painted = palette(row[column].tone, text);
      line += row[column].alignRight ? padding + painted : painted + padding;
      line += "  ";
    }
    table.append(trimmedEnd(line)) += '\n';
  }
  return table;
}

}  // namespace grader
