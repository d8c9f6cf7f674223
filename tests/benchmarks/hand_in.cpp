// 300 students who hand in from one address.

#include <future>
#include <mutex>
#include <optional>

#include <fmt/core.h>

#include "grader/base/system/parallel.hpp"
#include "tests/benchmarks/measure.hpp"
#include "tests/serve/hand_in/system/served_class.hpp"

namespace grader::benchmark {
namespace {

using test::hand_in::fetch;
using test::hand_in::ServedClass;

constexpr std::size_t studentsHandingIn = 300;
const std::vector<std::string> handInOptions{"--only", "dadi,mastermind", "--jobs", "2"};

std::string sampleOf(const std::string& path) {
  return readFile(test::inRepository("problems/" + path));
}

/// Every third hands in MasterMind, and the others Dadi. Half are right, and no two are alike.
test::hand_in::Fields workOf(std::size_t student) {
  const bool isRight = student % 2 == 0;
  const bool isJava = student % 3 == 0;
  const auto source =
      isJava ? sampleOf(isRight ? "mastermind/solutions/accepted/MasterMind.java"
                                : "mastermind/solutions/wrong/counts-strikes-as-balls.java")
             : sampleOf(isRight ? "dadi/solutions/accepted/dadi.tm"
                                : "dadi/solutions/wrong/pays-for-one-die.tm");
  return {{"problem", isJava ? "mastermind" : "dadi"},
          {"surname", fmt::format("s{}", student)},
          {"name", "ada"},
          {"source", fmt::format("{}\n{} {}\n", source, isJava ? "//" : "#", student)}};
}

/// Throws unless the class holds the work of each of these students.
void expectKept(const std::filesystem::path& folder, const std::vector<std::size_t>& confirmed) {
  for (const auto student : confirmed) {
    auto work = workOf(student);
    const auto kept = folder / "class" / fmt::format("s{}-ada", student) / work["problem"];
    if (readFile(listFolder(kept).at(0)) != work["source"]) {
      throw std::runtime_error(kept.string() + " is not what was confirmed");
    }
  }
}

/// Eight at a time. Returns who was confirmed.
std::vector<std::size_t> rush(const std::string& link, std::size_t first,
                              const std::function<void(std::size_t confirmed)>& onConfirmed) {
  std::mutex noting;
  std::vector<std::size_t> confirmed;
  inParallel(studentsHandingIn, 8, [&](std::size_t index) {
    if (fetch(link, workOf(first + index)).status == 200) {
      const std::lock_guard lock(noting);
      confirmed.push_back(first + index);
      onConfirmed(confirmed.size());
    }
  });
  return confirmed;
}

std::size_t confirmedAcrossKills() {
  constexpr std::size_t kills = 5;
  const test::Scratch folder;
  std::size_t count = 0;
  for (std::size_t round = 0; round < kills; ++round) {
    std::optional<ServedClass> server(std::in_place, folder.path(), handInOptions);
    const auto link = server->students;
    const auto confirmed = rush(link, round * studentsHandingIn, [&](std::size_t sofar) {
      if (sofar == studentsHandingIn / kills) {
        server.reset();
      }
    });
    expectKept(folder.path(), confirmed);
    count += confirmed.size();
  }
  return count;
}

std::size_t confirmedOnAFullDisk() {
  const test::Scratch folder;
  const ServedClass server(folder.path(), handInOptions, ServedClass::onSmallDisk("6m"));
  const auto confirmed = rush(server.students, 0, [](std::size_t /*sofar*/) {});
  if (confirmed.empty() || confirmed.size() == studentsHandingIn) {
    throw std::runtime_error("the disk did not fill up during the hand-ins");
  }
  expectKept(server.folder(), confirmed);
  return confirmed.size();
}

/// One more student, who sends a different endless loop every three seconds.
void sendLoops(const ServedClass& server) {
  for (int round = 0; round < 20; ++round) {
    server.handIn("looper", {{"problem", "mastermind"},
                             {"source", fmt::format(R"(class MasterMind {{
      int contaStrike(int[] a, int[] b) {{ while (true) {{}} }}
      int contaBall(int[] a, int[] b) {{ while (true) {{}} }} }} // {})",
                                                    round)}});
    std::this_thread::sleep_for(std::chrono::seconds(3));
  }
}

}  // namespace

Timing handingIn() {
  const test::Scratch folder;
  const ServedClass server(folder.path(), handInOptions);
  auto looper = std::async(std::launch::async, [&] { sendLoops(server); });
  std::vector<double> confirmations(studentsHandingIn);
  std::vector<double> feedback(studentsHandingIn);
  const auto start = std::chrono::steady_clock::now();
  inParallel(studentsHandingIn, studentsHandingIn, [&](std::size_t student) {
    const auto work = workOf(student);
    std::this_thread::sleep_until(start + std::chrono::milliseconds(200) * student);
    test::hand_in::Reply reply;
    confirmations[student] = secondsOf([&] { reply = fetch(server.students, work); });
    if (reply.status != 200) {
      throw std::runtime_error("a hand-in was refused: " + reply.body);
    }
    feedback[student] = secondsOf(
        [&] { test::hand_in::awaitPage(reply.linkUnder(server.students) + "?progress", "done"); });
  });
  looper.get();
  return {"the slowest confirmation", "a second", std::ranges::max(confirmations), 1,
          fmt::format("median {:.0f} ms; feedback after {:.1f} s, at worst {:.1f} s",
                      median(confirmations) * 1000, median(feedback), std::ranges::max(feedback))};
}

Timing handingInThroughTrouble() {
  std::size_t acrossKills = 0;
  const auto seconds = secondsOf([&] { acrossKills = confirmedAcrossKills(); });
  const auto onAFullDisk = confirmedOnAFullDisk();
  return {"five servers, each ended by kill -9", "a minute", seconds, 60,
          fmt::format("none lost of {} confirmed, nor of {} before a disk was full", acrossKills,
                      onAFullDisk)};
}

}  // namespace grader::benchmark
