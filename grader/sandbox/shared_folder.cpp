#include "grader/sandbox/shared_folder.hpp"

#include "grader/sandbox/launch.hpp"
#include "grader/sandbox/process.hpp"

namespace grader::sandbox {

SharedFolder::SharedFolder(std::string name, const std::vector<SourceFile>& files)
    : name_(std::move(name)),
      keeper_(std::make_unique<Process>(bareLaunch(files, {}))),
      path_(keeper_->replaceFiles({})) {}

SharedFolder::~SharedFolder() = default;

}  // namespace grader::sandbox
