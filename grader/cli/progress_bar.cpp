#include "grader/cli/progress_bar.hpp"

#include <fmt/format.h>

#include "grader/report/console.hpp"

namespace grader {

ProgressBar::~ProgressBar() {
  if (drawn_) {
    std::fputs("\r\x1b[K", stderr);
  }
}

void ProgressBar::show(std::size_t done, std::size_t total) {
  constexpr std::size_t width = 30;
  const auto now = std::chrono::steady_clock::now();
  if ((drawn_ && now - lastDrawn_ < std::chrono::milliseconds(50)) || !isTerminal(stderr)) {
    return;
  }
  const auto filled = width * done / total;
  fmt::print(stderr, "\r[{:#<{}}{:.<{}}] {}/{} solutions\x1b[K", "", filled, "", width - filled,
             done, total);
  lastDrawn_ = now;
  drawn_ = true;
}

}  // namespace grader
