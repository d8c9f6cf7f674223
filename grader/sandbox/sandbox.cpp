#include "grader/sandbox/sandbox.hpp"

#include <unistd.h>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/sandbox/box.hpp"

namespace grader::sandbox {

std::optional<Diagnostic> Sandbox::trouble(Isolation isolation) {
  try {
    const Quota roomy{Duration(5000), Duration(20'000), mebibytes(64), kibibytes(1)};
    const auto outcome = Box(*this, {}, isolation).run({.command = {"true"}, .quota = roomy});
    if (outcome.succeeded()) {
      return std::nullopt;
    }
    return Diagnostic{Message("a trivial program fails in it"), {}, outcome.err};
  } catch (const std::exception& error) {
    return diagnosticOf(error);
  }
}

void Sandbox::choose() {
  const auto options = settings_.isolation == Isolation::Automatic
                           ? std::vector{Isolation::Bubblewrap, Isolation::Landlock}
                           : std::vector{settings_.isolation};
  refusal_.message = Message("no sandbox works on this machine; see `grader doctor`");
  for (const auto option : options) {
    const auto cause = trouble(option);
    if (!cause) {
      chosen_ = option;
      return;
    }
    refusal_.log += fmt::format("{}: {}\n", nameOf(option), cause->message.text());
    refusal_.message.causes.push_back(cause->message);
  }
}

Isolation Sandbox::isolation() {
  std::call_once(choosing_, [this] { choose(); });
  if (!chosen_) {
    throw DiagnosticError(refusal_);
  }
  return *chosen_;
}

void Sandbox::alone(const std::function<void()>& work) {
  const std::lock_guard first(entry_);
  const std::lock_guard only(running_);
  threadAlone_ = std::this_thread::get_id();
  try {
    work();
  } catch (...) {
    threadAlone_ = std::thread::id();
    throw;
  }
  threadAlone_ = std::thread::id();
}

std::shared_lock<std::shared_mutex> Sandbox::takeTurn() {
  if (threadAlone_ == std::this_thread::get_id()) {
    return {};
  }
  const std::lock_guard inOrder(entry_);
  return std::shared_lock(running_);
}

std::optional<std::filesystem::path> findCommand(const std::string& name) {
  const auto folders = replaced(commandFolders, ":", " ");
  for (const auto folder : words(folders)) {
    if (auto path = std::filesystem::path(folder) / name; access(path.c_str(), X_OK) == 0) {
      return path;
    }
  }
  return std::nullopt;
}

}  // namespace grader::sandbox
