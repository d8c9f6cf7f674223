#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "grader/model/result.hpp"

namespace grader {

/// Reads `K/N`. Throws InputError.
Shard parseShard(std::string_view text);

/// It depends on the id alone, so a student stays in one shard as the class changes.
bool belongsTo(const Shard& shard, std::string_view studentId);

struct ShardResults {
  std::string source;  ///< Its folder, for messages.
  Results results;
};

/// The results that a single run would give, once they are marked. Throws InputError, naming the
/// shards, if any is missing, doubled or from another run.
Results joinShards(std::vector<ShardResults> shards);

}  // namespace grader
