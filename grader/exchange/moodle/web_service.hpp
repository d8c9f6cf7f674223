#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include <nlohmann/json_fwd.hpp>

#include "grader/exchange/moodle/transfer.hpp"

// Moodle's web services. All of this throws InputError or ConnectionError, with no secret in it.
namespace grader {

/// As many as a browser would make of one site.
constexpr unsigned moodleRequestsAtOnce = 4;

/// After so many requests have failed to get through, the rest are not tried.
constexpr int mostConnectionErrors = 3;

/// The site answered, but not with what was asked for.
class MoodleRefusal : public InputError {
 public:
  MoodleRefusal(Message message, const MoodleSite& site, std::string code = "")
      : InputError(std::move(message), {site.root()}), code_(std::move(code)) {}

  /// Moodle's own, such as `invalidtoken`; empty if the reply was not Moodle's.
  const std::string& code() const { return code_; }

 private:
  std::string code_;
};

struct MoodleFile {
  std::string folder;  ///< Such as `/` or `/src/`.
  std::string name;
  std::string address;
  std::uint64_t size = 0;
  std::int64_t changedAt = 0;

  bool operator==(const MoodleFile&) const = default;
};

std::string requestMoodleToken(const MoodleSite& site, const std::string& user,
                               const std::string& password);

/// Threads may share one.
class WebService {
 public:
  WebService(MoodleSite site, std::string token)
      : site_(std::move(site)), token_(std::move(token)) {}

  const MoodleSite& site() const { return site_; }

  /// Throws if the site does not know the token.
  void checkToken() const;

  nlohmann::json read(const std::string& function, FormFields arguments) const;

  /// Unlike a read, it is never sent twice.
  void write(const std::string& function, FormFields arguments) const;

  /// Just that file, and never an error in its place.
  std::string download(const MoodleFile& file) const;

  /// Adds a file to a draft, or starts one if `draft` is 0. Returns the draft's number.
  std::int64_t upload(std::int64_t draft, const MoodleFile& file, std::string bytes) const;

 private:
  nlohmann::json call(const std::string& function, FormFields arguments, bool mayRepeat) const;

  MoodleSite site_;
  std::string token_;
};

}  // namespace grader
