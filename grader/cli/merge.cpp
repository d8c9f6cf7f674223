#include <CLI/CLI.hpp>

#include "grader/base/system/parallel.hpp"
#include "grader/cli/options.hpp"
#include "grader/cli/record_run.hpp"
#include "grader/run/shards.hpp"
#include "grader/store/stored_results.hpp"

namespace grader::cli {
namespace {

struct MergeArguments {
  std::vector<std::string> folders;
  std::string out;
};

Exit merge(const MergeArguments& arguments) {
  std::vector<ShardResults> shards;
  for (const std::filesystem::path folder : arguments.folders) {
    std::error_code absent;
    if (equivalent(folder, arguments.out, absent)) {
      throw InputError(Message("is a shard, and would be overwritten; give another --out"),
                       {folder});
    }
    shards.push_back({folder, loadStoredResults(folder)});
  }
  const auto results = mergeShards(std::move(shards));
  OutputFolder out(arguments.out);
  return recordRun(results, out, availableProcessors());
}

}  // namespace

Command addMerge(CLI::App& app) {
  auto arguments = std::make_shared<MergeArguments>();
  auto* command = app.add_subcommand("merge", "Join the shards of `grade --shard` into one result");
  command->add_option("DIR", arguments->folders, "The output folder of each shard")->required();
  addResultsFolderOption(*command, arguments->out);
  command->footer("Example:\n  grader merge shards/* --out reports");
  return {command, [arguments] { return merge(*arguments); }};
}

}  // namespace grader::cli
