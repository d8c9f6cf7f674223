#include "grader/sandbox/shared_folder.hpp"

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/sandbox/launch.hpp"
#include "grader/sandbox/process.hpp"

namespace grader::sandbox {

SharedFolder::SharedFolder(std::string name, const std::vector<SourceFile>& files)
    : name_(std::move(name)), keeper_(std::make_unique<Process>(bareLaunch(files, {}))) {
  const Quota roomy{Duration(5000), Duration(20'000), mebibytes(64), kibibytes(8)};
  const auto reply = keeper_->ask({.command = {"pwd"}, .quota = roomy, .folder = filesFolder});
  path_ = trimmed(reply.outcome.out);
  if (!path_.is_absolute()) {
    throw DiagnosticError(Message("the sandbox failed: {}", reply.outcome.err));
  }
}

SharedFolder::~SharedFolder() = default;

}  // namespace grader::sandbox
