#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>

#include <cstdlib>
#include <tuple>

#include "grader/sandbox/keyboard_codes.hpp"
#include "grader/sandbox/launch.hpp"

namespace grader::sandbox {

void addTerminal(Launch& launch) {
  constexpr int flags = O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC;
  Descriptor master(checked(posix_openpt(flags), "cannot open a terminal"));
  checked(unlockpt(master.get()), "unlockpt");
  Descriptor slave(checked(ioctl(master.get(), TIOCGPTPEER, flags), "cannot open a terminal"));

  // Whole lines, with no echo, no editing, no signals and no translation.
  termios mode{.c_cflag = CS8 | CREAD, .c_lflag = ICANON | IEXTEN};
  mode.c_cc[VEOF] = handOverKey;
  mode.c_cc[VLNEXT] = literalKey;
  mode.c_cc[VMIN] = 1;
  cfsetspeed(&mode, B38400);
  checked(tcsetattr(slave.get(), TCSANOW, &mode), "tcsetattr");
  const winsize size{.ws_row = 24, .ws_col = 80};
  checked(ioctl(slave.get(), TIOCSWINSZ, &size), "ioctl");
  if (geteuid() == 0) {
    std::ignore = fchown(slave.get(), nobody, nobody);  // If there is no such user, we stay root.
  }

  launch.add({"--terminal", launch.descriptorOf(std::move(master))});
  launch.add({"--terminal", launch.descriptorOf(std::move(slave))});
}

}  // namespace grader::sandbox
