#include "grader/languages/resident_compilers.hpp"

#include "grader/languages/calls/wire.hpp"
#include "grader/languages/support.hpp"

namespace grader {

std::unique_ptr<sandbox::Box> ResidentCompilers::take(const std::string& key,
                                                      std::vector<SourceFile> files,
                                                      const sandbox::SharedFolders& shared) {
  const std::lock_guard lock(lock_);
  auto idle = idle_.extract(key);
  return idle ? std::move(idle.mapped())
              : std::make_unique<sandbox::Box>(sandbox_, std::move(files), shared);
}

sandbox::Outcome ResidentCompilers::compile(const Language& language,
                                            const std::vector<std::string>& arguments,
                                            const std::vector<SourceFile>& sources,
                                            const sandbox::Quota& quota,
                                            const sandbox::SharedFolders& shared) {
  Value::Array texts;
  for (const auto& argument : arguments) {
    texts.push_back({argument});
  }
  for (const auto& [name, bytes] : sources) {
    texts.insert(texts.end(), {Value{name}, Value{bytes}});
  }
  auto compiler = supportOf(language).compilerProgram();
  sandbox::Request request{.command = std::move(compiler.command),
                           .input = wire::encode({.arguments = {Value{std::move(texts)}}}),
                           .quota = quota,
                           .resident = true};
  request.quota.output = sandbox::scratchSize;

  auto key = language.name;
  for (const auto& folder : shared) {
    key += folder->path();
  }
  auto box = take(key, std::move(compiler.files), shared);
  auto outcome = box->run(request);
  if (outcome.ending == sandbox::Ending::Exited) {
    outcome.code = -1;  // Whatever it says, the source is not to blame.
  }
  if (outcome.ending != sandbox::Ending::Replied) {
    return outcome;
  }
  const auto reply = std::string_view(outcome.channel).substr(outcome.channel.find('\n') + 1);
  outcome.ending = sandbox::Ending::Exited;
  outcome.code = reply.front() - '0';
  (outcome.code == 0 ? outcome.collected : outcome.err) = reply.substr(1);
  const std::lock_guard lock(lock_);
  idle_.emplace(key, std::move(box));
  return outcome;
}

}  // namespace grader
