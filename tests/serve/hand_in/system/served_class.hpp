#pragma once

#include <curl/curl.h>
#include <sys/wait.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "tests/support/command.hpp"

// A server that takes hand-ins, and a script's way of using it. The benchmark shares this.
namespace grader::test::hand_in {

struct Reply {
  long status = 0;  ///< 0 if there was none.
  std::string body;

  /// The first address in it that starts so.
  std::string linkUnder(const std::string& start) const {
    const auto at = body.find(start);
    return at == std::string::npos ? "" : body.substr(at, body.find_first_of("\"\n", at) - at);
  }
};

/// A key such as `file:dadi.tm` sends a file.
using Fields = std::map<std::string, std::string>;

/// With fields, a `multipart/form-data` POST.
inline Reply fetch(const std::string& url, const Fields& fields = {}) {
  const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl(curl_easy_init(),
                                                                 curl_easy_cleanup);
  const std::unique_ptr<curl_mime, decltype(&curl_mime_free)> form(curl_mime_init(curl.get()),
                                                                   curl_mime_free);
  for (const auto& [key, value] : fields) {
    auto* part = curl_mime_addpart(form.get());
    const bool isFile = key.starts_with("file:");
    curl_mime_name(part, isFile ? "file" : key.c_str());
    curl_mime_filename(part, isFile ? key.substr(key.find(':') + 1).c_str() : nullptr);
    curl_mime_data(part, value.data(), value.size());
  }
  if (!fields.empty()) {
    curl_easy_setopt(curl.get(), CURLOPT_MIMEPOST, form.get());
  }
  Reply reply;
  const curl_write_callback keep = [](char* bytes, std::size_t, std::size_t size, void* body) {
    static_cast<std::string*>(body)->append(bytes, size);
    return size;
  };
  curl_easy_setopt(curl.get(), CURLOPT_URL, url.c_str());
  curl_easy_setopt(curl.get(), CURLOPT_PROXY, "");
  curl_easy_setopt(curl.get(), CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl.get(), CURLOPT_WRITEFUNCTION, keep);
  curl_easy_setopt(curl.get(), CURLOPT_WRITEDATA, &reply.body);
  if (curl_easy_perform(curl.get()) == CURLE_OK) {
    curl_easy_getinfo(curl.get(), CURLINFO_RESPONSE_CODE, &reply.status);
  }
  return reply;
}

/// Asks again until the text has `wanted` in it. Throws after two minutes.
inline std::string awaitText(const auto& ask, const std::string& wanted) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  for (std::string text = ask();; text = ask()) {
    if (contains(text, wanted)) {
      return text;
    }
    if (std::chrono::steady_clock::now() > end) {
      throw std::runtime_error(fmt::format("'{}' never came in: {}", wanted, text));
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
}

inline std::string awaitPage(const std::string& url, const std::string& wanted) {
  return awaitText([&] { return fetch(url).body; }, wanted);
}

/// `grader serve reports --hand-in class`. It ends as by `kill -9`.
class ServedClass {
 public:
  ServedClass(const std::filesystem::path& folder, const std::vector<std::string>& options,
              std::vector<std::string> launcher = {})
      : process_(commandOf(std::move(launcher), options), folder) {
    const Reply printed{.body = awaitText([&] { return printedSoFar(); }, "/hand-in/\n")};
    teacher = printed.linkUnder("http://");
    students = printed.linkUnder("students: ").substr(std::string("students: ").size());
    desk = teacher + "hand-ins/";
  }

  /// With the class on a disk of that size, which only the server sees.
  static std::vector<std::string> onSmallDisk(const std::string& size) {
    return {"unshare",
            "--user",
            "--map-root-user",
            "--mount",
            "sh",
            "-c",
            "mkdir class && mount -t tmpfs -o size=" + size + R"( tmpfs class && exec "$@")",
            "sh"};
  }

  std::string errors() const { return process_.errors(); }

  /// Its working folder, as it sees it.
  std::filesystem::path folder() const {
    return "/proc/" + std::to_string(process_.pid()) + "/cwd";
  }

  Reply handIn(const std::string& surname, Fields fields) const {
    fields.insert({{"surname", surname}, {"name", "Ada"}});
    return fetch(students, fields);
  }

  /// The last part of a confirmation's private link, which is the same on any port.
  std::string secretIn(const Reply& confirmation) const {
    return confirmation.linkUnder(students).substr(students.size());
  }

  std::string teacher;
  std::string students;
  std::string desk;

 private:
  std::string printedSoFar() {
    siginfo_t ended{};
    waitid(P_PID, process_.pid(), &ended, WEXITED | WNOHANG | WNOWAIT);
    return ended.si_pid == 0 ? process_.output() : throw std::runtime_error(process_.wait().err);
  }

  static std::vector<std::string> commandOf(std::vector<std::string> command,
                                            const std::vector<std::string>& options) {
    command.insert(command.end(), {graderPath(), "serve", "reports", "--hand-in", "class",
                                   "--listen", "127.0.0.1:0"});
    command.insert(command.end(), options.begin(), options.end());
    return command;
  }

  Running process_;
};

}  // namespace grader::test::hand_in
