#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "grader/model/solution.hpp"
#include "grader/model/units.hpp"

namespace grader::sandbox {

/// A box has two folders side by side: its read-only files, and scratch space that is empty at the
/// start of every run. These paths lead to them from either one.
constexpr const char* filesFolder = "../box";
constexpr const char* scratchFolder = "../tmp";

/// What lies here among the files is copied to the scratch folder for every run.
constexpr const char* dataFolder = ".data";

inline std::string pathIn(const char* folder, const std::string& name) {
  return std::string(folder) + "/" + name;
}

/// A third output, for results that prints must not disturb.
constexpr int channelDescriptor = 3;

constexpr Bytes scratchSize = mebibytes(128);
constexpr std::size_t maxTasks = 64;  ///< Processes and threads together.

constexpr int maxOpenFiles = 256;

/// A word of a command, which no argument can equal. The words before it start an interpreter that
/// is kept, and forks for each run; see supervisor/warm_interpreter.hpp.
inline const std::string forkMark("\0fork", 5);

/// Stands for a command's process id in its seccomp filter, until that is known.
constexpr std::uint32_t ownIdPlaceholder = 0x7E57'1D00;

struct Quota {
  Duration cpu;
  Duration wall;  ///< Time spent waiting for a processor does not count.
  Bytes memory;
  Bytes output;  ///< For stdout, and again for the channel.
};

/// How a command gets its input.
enum class Typing {
  None,      ///< All at once, as from a file.
  Lines,     ///< On a terminal, a line whenever it waits for one, and then the end of input.
  Dialogue,  ///< The same, but it is stopped if it still waits after the last line.
};

struct Request {
  std::vector<std::string> command;  ///< A bare name is looked up in the system's own folders.
  std::string input;
  Quota quota;
  std::string folder = scratchFolder;
  std::string collect;  ///< A file to bring back.
  /// For a tool of ours that is slow to start. Once it has written a line with a length and then
  /// that many bytes to the channel, it stays to read the input of the box's next request.
  bool resident = false;
  /// For a runtime that is slow to exit. Writing this last to the channel counts as exiting with 0.
  std::string endMarker;

  Typing typing = Typing::None;
  std::vector<SourceFile> files;         ///< Put in the scratch folder for this run, over any data.
  std::vector<std::string> wantedFiles;  ///< To bring back from the scratch folder.
  /// For a compiler or the like, whose use of its quota need be looked at less often.
  bool isTool = false;
};

/// How a process ended, which is not yet how it is judged.
enum class Ending {
  Exited,
  Signalled,
  Replied,
  Waiting,  ///< For more input than a dialogue has.
  CpuTime,
  WallTime,
  Memory,
  Output,
  Tasks,
  Disk,
  NotStarted
};

struct Outcome {
  Ending ending = Ending::NotStarted;
  int code = 0;  ///< The exit code, the signal, or the errno that kept it from starting.
  std::chrono::microseconds cpu{0};
  Bytes memory;
  std::string out;
  std::string err;  ///< Its last part, if it was long.
  std::string channel;
  std::string collected;
  std::vector<std::optional<std::string>> wantedFiles;  ///< Nothing for one that is not there.
  /// How much of `out` had been printed each time that it waited for a line, or for the end.
  std::vector<std::size_t> waits;

  bool succeeded() const { return ending == Ending::Exited && code == 0; }
};

}  // namespace grader::sandbox
