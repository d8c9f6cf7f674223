#include "grader/sandbox/supervisor/terminal.hpp"

#include <fcntl.h>
#include <poll.h>

#include <array>
#include <stdexcept>

namespace grader::sandbox {

Terminal::Terminal(Descriptor master, Descriptor slave)
    : master_(std::move(master)), slave_(std::move(slave)) {
  checked(fstat(slave_.get(), &status_), "fstat");
  checked(tcgetattr(slave_.get(), &mode_), "tcgetattr");
}

Descriptor Terminal::openForProgram() const {
  tcsetattr(slave_.get(), TCSANOW, &mode_);
  std::array<char, 4096> unread;
  while (read(slave_.get(), unread.data(), unread.size()) >= 0 && holdsUnreadInput()) {
  }
  return Descriptor(checked(open(path().c_str(), O_RDWR | O_NOCTTY | O_CLOEXEC), "terminal"));
}

bool Terminal::isAt(const std::string& file) const {
  struct stat status{};
  return stat(file.c_str(), &status) == 0 && status.st_dev == status_.st_dev &&
         status.st_ino == status_.st_ino;
}

void Terminal::type(std::string_view keys) const {
  tcsetattr(slave_.get(), TCSANOW, &mode_);  // With no isolation, a program can change it.
  if (write(master_.get(), keys.data(), keys.size()) != std::ssize(keys)) {
    throw std::runtime_error("the terminal takes no input");
  }
}

bool Terminal::holdsUnreadInput() const {
  // Before it says no, the kernel delivers whatever is still on its way.
  pollfd input{slave_.get(), POLLIN};
  return poll(&input, 1, 0) != 0;
}

bool Terminal::wasTouched() const {
  struct stat now{};
  return fstat(slave_.get(), &now) != 0 || now.st_mode != status_.st_mode ||
         now.st_ctim.tv_sec != status_.st_ctim.tv_sec ||
         now.st_ctim.tv_nsec != status_.st_ctim.tv_nsec;
}

}  // namespace grader::sandbox
