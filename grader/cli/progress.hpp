#pragma once

#include <chrono>
#include <cstddef>
#include <cstdio>
#include <functional>
#include <string>

#include <fmt/core.h>

#include "grader/report/console.hpp"
#include "grader/report/wording/wording.hpp"

namespace grader::cli {

/// Draws on stderr, only if that is a terminal, and wipes itself when it goes.
class ProgressBar {
 public:
  explicit ProgressBar(const Wording& say) : say_(say) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() {
    if (drawn_) {
      std::fputs("\r\x1b[K", stderr);
    }
  }

  void show(std::size_t done, std::size_t total) {
    constexpr std::size_t width = 30;
    const auto now = std::chrono::steady_clock::now();
    if ((drawn_ && now - lastDrawn_ < std::chrono::milliseconds(50)) || !isTerminal(stderr)) {
      return;
    }
    const auto filled = width * done / total;
    fmt::print(stderr, "\r[{:#<{}}{:.<{}}] {}\x1b[K", "", filled, "", width - filled,
               say_("{}/{} solutions", done, total));
    lastDrawn_ = now;
    drawn_ = true;
  }

 private:
  Wording say_;
  std::chrono::steady_clock::time_point lastDrawn_;
  bool drawn_ = false;
};

inline std::function<void()> sayWaitingFor(const std::string& folder, const Wording& say) {
  return
      [=] { fmt::print(stderr, "{}\n", say("Waiting for another run that is using {}", folder)); };
}

}  // namespace grader::cli
