#include "grader/exchange/moodle/web_service.hpp"

#include <nlohmann/json.hpp>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

/// Turns what a site sent into an error that does not repeat the secret which it was sent.
class ReplyCheck {
 public:
  ReplyCheck(const MoodleSite& site, std::string secret)
      : site_(site), secret_(std::move(secret)) {}

  /// Moodle sends its errors as JSON, with the status of a success.
  void refuseError(const nlohmann::json& reply) const {
    const auto text = [&](const char* key) {
      return reply.contains(key) && reply[key].is_string() ? reply[key].get<std::string>() : "";
    };
    const auto code = text("errorcode") + text("errortype");
    const auto said = text("message") + text("error");
    if (!code.empty() || !text("exception").empty() || !text("error").empty()) {
      throw MoodleRefusal(explained(code, said), site_, code.empty() ? "error" : code);
    }
  }

  void refuseStatus(const SiteReply& reply) const {
    if (!reply.redirect.empty()) {
      throw MoodleRefusal(Message("redirects to {}, which is not followed",
                                  shown(reply.redirect.substr(0, reply.redirect.find('?')))),
                          site_);
    }
    if (reply.status != 200) {
      throw MoodleRefusal(Message("answered with HTTP status {}; is this Moodle's own address, and "
                                  "are its web services on?",
                                  reply.status),
                          site_);
    }
  }

  nlohmann::json parsed(const SiteReply& reply) const {
    auto value = nlohmann::json::parse(reply.body, nullptr, false);
    refuseError(value);
    refuseStatus(reply);
    if (value.is_discarded()) {
      refuseAsForeign();
    }
    return value;
  }

  [[noreturn]] void refuseAsForeign() const {
    throw MoodleRefusal(Message("did not answer as Moodle's web services do"), site_);
  }

 private:
  std::string shown(const std::string& text) const {
    constexpr std::size_t longest = 300;
    return excerpt(secret_.empty() ? text : replaced(text, secret_, "***"), longest);
  }

  Message explained(const std::string& code, const std::string& said) const {
    if (code == "invalidtoken") {
      return Message("does not accept the token; run `grader moodle login {}`", site_.root());
    }
    if (code == "invalidlogin") {
      return Message(
          "does not accept this name and password; with single sign-on, use --paste-token");
    }
    if (code == "enablewsdescription" || code == "servicenotavailable") {
      return Message(
          "has its mobile web service off; ask its administrator, or use `grader export moodle`");
    }
    if (code == "invalidrecordunknown") {
      return Message("has no such assignment; copy its address from the browser");
    }
    if (code == "userisfilteredout") {
      return Message(
          "hides some students' deadlines; clear the filters on the assignment's Submissions "
          "page, and try again");
    }
    return Message("Moodle says: {} ({})", shown(said), shown(code));
  }

  const MoodleSite& site_;
  std::string secret_;
};

}  // namespace

std::string requestMoodleToken(const MoodleSite& site, const std::string& user,
                               const std::string& password) {
  const ReplyCheck check(site, password);
  // Each wrong try counts towards locking the account.
  const auto reply = check.parsed(transfer(
      site,
      {.address = site.root() + "/login/token.php",
       .fields = {{"username", user}, {"password", password}, {"service", "moodle_mobile_app"}},
       .mayRepeat = false}));
  if (!reply.contains("token") || !reply["token"].is_string()) {
    check.refuseAsForeign();
  }
  return reply["token"].get<std::string>();
}

void WebService::checkToken() const {
  try {
    read("core_webservice_get_site_info", {});
  } catch (const MoodleRefusal& refusal) {
    // A service that was made for grading need not offer this function.
    if (refusal.code().empty() || refusal.code() == "invalidtoken") {
      throw;
    }
  }
}

nlohmann::json WebService::call(const std::string& function, FormFields arguments,
                                bool mayRepeat) const {
  arguments.insert(arguments.begin(),
                   {{"wstoken", token_}, {"wsfunction", function}, {"moodlewsrestformat", "json"}});
  return ReplyCheck(site_, token_)
      .parsed(transfer(site_, {.address = site_.root() + "/webservice/rest/server.php",
                               .fields = std::move(arguments),
                               .mayRepeat = mayRepeat}));
}

nlohmann::json WebService::read(const std::string& function, FormFields arguments) const {
  return call(function, std::move(arguments), true);
}

void WebService::write(const std::string& function, FormFields arguments) const {
  call(function, std::move(arguments), false);
}

std::string WebService::download(const MoodleFile& file) const {
  constexpr int mostRedirects = 3;
  SiteRequest request{SiteRequest::Method::Get, file.address, {{"token", token_}}};
  auto reply = transfer(site_, request);
  for (int count = 0; count < mostRedirects && site_.own(reply.redirect); ++count) {
    request.address = reply.redirect;
    reply = transfer(site_, request);
  }
  const ReplyCheck check(site_, token_);
  check.refuseStatus(reply);
  // A student's own file may look like an error, but it comes as an attachment of the right size.
  if (!reply.isAttachment || reply.body.size() != file.size) {
    if (const auto body = nlohmann::json::parse(reply.body, nullptr, false);
        body.contains("errorcode")) {
      check.refuseError(body);
    }
  }
  if (reply.body.size() != file.size) {
    throw MoodleRefusal(Message("sent {} bytes for a file of {}", reply.body.size(), file.size),
                        site_);
  }
  return std::move(reply.body);
}

std::int64_t WebService::upload(std::int64_t draft, const MoodleFile& file,
                                std::string bytes) const {
  const ReplyCheck check(site_, token_);
  const auto reply = check.parsed(transfer(site_, {SiteRequest::Method::Upload,
                                                   site_.root() + "/webservice/upload.php",
                                                   {{"token", token_},
                                                    {"filearea", "draft"},
                                                    {"itemid", std::to_string(draft)},
                                                    {"filepath", file.folder}},
                                                   draft == 0,
                                                   file.name,
                                                   std::move(bytes)}));
  if (!reply.is_array() || reply.empty()) {
    check.refuseAsForeign();
  }
  check.refuseError(reply[0]);
  if (!reply[0].contains("itemid") || !reply[0]["itemid"].is_number_integer()) {
    check.refuseAsForeign();
  }
  return reply[0]["itemid"].get<std::int64_t>();
}

}  // namespace grader
