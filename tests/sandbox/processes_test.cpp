#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <csignal>
#include <fstream>
#include <future>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/sandbox/descriptor.hpp"
#include "tests/sandbox/contained.hpp"

namespace grader::sandbox {
namespace {

/// Binds a new socket, and fills in what the kernel chose of its address.
template <typename Address>
Descriptor serve(int family, int type, Address& address) {
  Descriptor server(checked(socket(family, type | SOCK_CLOEXEC, 0), "socket"));
  socklen_t size = sizeof address;
  checked(bind(server.get(), reinterpret_cast<sockaddr*>(&address), size), "bind");
  checked(getsockname(server.get(), reinterpret_cast<sockaddr*>(&address), &size), "getsockname");
  if (type == SOCK_STREAM) {
    checked(listen(server.get(), 8), "listen");
  }
  return server;
}

pid_t parentOf(pid_t process) {
  std::string status;
  std::getline(std::ifstream(fmt::format("/proc/{}/stat", process)), status);
  return parseNumber<pid_t>(words(status).at(3)).value();
}

bool hasEnded(pid_t process) {
  std::string status;
  std::getline(std::ifstream(fmt::format("/proc/{}/stat", process)), status);
  return status.empty() || contains(status, ") Z ");
}

TEST_P(Contained, TheNetworkIsOutOfReach) {
  for (const int type : {SOCK_STREAM, SOCK_DGRAM}) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const auto server = serve(AF_INET, type, address);
    expectRefused(
        fmt::format("import _socket\ns = _socket.socket({}, {})\n"
                    "s.connect(('127.0.0.1', {}))\ns.send(b'x')",
                    AF_INET, type, ntohs(address.sin_port)));
  }
  const auto path = outside() / "socket";
  sockaddr_un address{.sun_family = AF_UNIX};
  path.copy(address.sun_path, sizeof address.sun_path - 1);
  const auto server = serve(AF_UNIX, SOCK_DGRAM, address);
  std::filesystem::permissions(path, std::filesystem::perms::all);
  expectRefused(
      fmt::format("import _socket\na, b = _socket.socketpair({}, {})\na.sendto(b'x', '{}')",
                  AF_UNIX, static_cast<int>(SOCK_DGRAM), path));
}

TEST_P(Contained, NothingOutlivesItsTest) {
  const auto name = uniqueName();
  const auto request = python(takeName(name) + R"(
done, tell = os.pipe()
if os.fork() == 0:
  try: os.setsid()
  except OSError: pass
  if os.fork() == 0:
    os.write(tell, b'x')
    time.sleep(20)
  os._exit(0)
os.read(done, 1)
os.wait())");
  auto open = box();
  EXPECT_TRUE(open.run(request).succeeded());
  EXPECT_THAT(processesNamed(name), testing::IsEmpty());

  EXPECT_TRUE(control().run(request).succeeded());
  const auto survivors = processesNamed(name);
  ASSERT_EQ(survivors.size(), 1);
  kill(survivors.front(), SIGKILL);
  EXPECT_TRUE(eventually([&] { return hasEnded(survivors.front()); }));
}

TEST_P(Contained, NothingOutlivesTheGrader) {
  const auto name = uniqueName();
  writeEchoProblem(outside().path(), "{time: 60s}");
  outside().write("class/sleeper/echo.py",
                  takeName(name) + "import os, time\nos.fork()\ntime.sleep(90)");
  for (const int signal : {SIGINT, SIGKILL}) {
    test::Running grader(gradeCommand(isolation()), "/");
    ASSERT_TRUE(eventually([&] { return processesNamed(name).size() == 2; }));
    auto family = processesNamed(name);
    const auto scratch = std::filesystem::read_symlink(fmt::format("/proc/{}/cwd", family.front()));
    for (auto parent = parentOf(family.front()); parent != grader.pid();
         parent = parentOf(parent)) {
      family.push_back(parent);
    }
    const bool isTemporary = isolation() == Isolation::Landlock;
    EXPECT_TRUE(!isTemporary || exists(scratch));

    kill(grader.pid(), signal);
    EXPECT_NE(grader.wait().code, 0);
    EXPECT_TRUE(eventually([&] { return std::ranges::all_of(family, hasEnded); }));
    EXPECT_FALSE(isTemporary && exists(scratch.parent_path()));
  }
}

TEST_P(Contained, TheSupervisorCannotBeDisturbed) {
  for (const std::string signal : {"9", "15"}) {
    const auto request = python("os.kill(os.getppid(), " + signal + ")\ntime.sleep(0.02)");
    auto one = box();
    EXPECT_EQ(one.run(request).ending, Ending::Exited);
    EXPECT_EQ(one.run(python("print('next')")).out, "next\n");
  }
  expectRefused(
      "import resource\nresource.prlimit(os.getppid(), resource.RLIMIT_NOFILE, (99, 99))");
  expectRefused("os.setpriority(os.PRIO_PROCESS, os.getppid(), 19)");
  expectRefused("os.sched_setaffinity(os.getppid(), os.sched_getaffinity(0))");
  const auto peek = box().run(python("open('/proc/%d/mem' % os.getppid())"));
  EXPECT_THAT(peek.err, testing::HasSubstr("PermissionError"));

  // The control's supervisor is killed before it can remove its folder.
  auto free = control();
  const std::filesystem::path scratch = free.run(python("print(os.getcwd(), end='')")).out;
  EXPECT_THROW(free.run(python("os.kill(os.getppid(), 9)")), DiagnosticError);
  ASSERT_THAT(scratch.string(), testing::StartsWith("/tmp/grader-box-"));
  std::filesystem::remove_all(scratch.parent_path());
}

TEST_P(Contained, AnotherBoxCannotBeReached) {
  const auto name = uniqueName();
  auto other = box({{"work.txt", "mine"}});
  auto running = std::async(std::launch::async,
                            [&] { return other.run(python(takeName(name) + "time.sleep(15)")); });
  ASSERT_TRUE(eventually([&] { return processesNamed(name).size() == 1; }));
  const auto victim = processesNamed(name).front();

  expectRefused(fmt::format("os.kill({}, 0)", victim));
  expectRefused(fmt::format("open('/proc/{}/cwd/../box/work.txt')", victim));
  expectRefused(fmt::format("open('/proc/{}/fd/1', 'w')", victim));
  kill(victim, SIGTERM);
  EXPECT_EQ(running.get().code, SIGTERM);
}

TEST_P(Contained, OnlyItsOwnStreamsAndEnvironmentAreInherited) {
  const Descriptor inheritable(checked(dup(STDERR_FILENO), "dup"));
  setenv("GRADER_TEST_TOKEN", "secret", 1);
  const auto request =
      python("print(sorted(os.listdir('/proc/self/fd')), 'GRADER_TEST_TOKEN' in os.environ)");
  const auto* expected = "['0', '1', '2', '3', '4'] False\n";  // The last is the listing's own.
  EXPECT_EQ(box().run(request).out, expected);
  auto command = request.command;
  command.front() = findCommand("python3").value();
  EXPECT_THAT(test::run(command, "/").out, testing::HasSubstr("True"));
}

}  // namespace
}  // namespace grader::sandbox
