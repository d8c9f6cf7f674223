#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <utility>
#include <vector>

#include "grader/base/text/message.hpp"
#include "grader/serve/marking/entry.hpp"

namespace grader::serve::marking {

/// One thing that a marker did, to one answer or to many.
struct Action {
  Message title;
  std::vector<EntryChange> changes;
  std::size_t undoes = 0;  ///< The number of the action that this takes back, if any.
  std::int64_t time = 0;   ///< Milliseconds since 1970.
};

/// Every action, in a file with a line for each, so that undoing outlasts the server. They are
/// numbered from 1. A line that a crash cut short is passed over.
class History {
 public:
  explicit History(std::filesystem::path file) : file_(std::move(file)) {}

  /// With those that another server has added.
  const std::vector<Action>& actions();

  /// Throws InputError.
  void add(const Action& action);

 private:
  std::filesystem::path file_;
  std::vector<Action> actions_;
  std::uintmax_t bytesRead_ = 0;
};

}  // namespace grader::serve::marking
