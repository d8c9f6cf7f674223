#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "grader/exchange/moodle/pull.hpp"
#include "grader/exchange/moodle/push.hpp"

// These throw InputError, or ConnectionError if the site cannot be reached.
namespace grader {

struct MoodleLogin {
  std::string user;
  std::string password;
  std::string token;  ///< In place of the other two.
};

/// Returns the file that now has the site's token.
std::filesystem::path logInToMoodle(const MoodleSite& site, const MoodleLogin& login);

struct PullRequest {
  std::string address;  ///< The assignment's.
  std::string folder;
};

Pulled pullFromMoodle(const PullRequest& request, const Progress& progress = {});

struct PushRequest {
  std::string reports;
  bool send = false;
  bool overwrite = false;
};

/// `onPlanned` is called before anything is sent, and `onWaiting` if another run holds the folder.
Push pushToMoodle(const PushRequest& request, const std::function<void(const Push&)>& onPlanned,
                  const Progress& progress = {}, const std::function<void()>& onWaiting = {});

}  // namespace grader
