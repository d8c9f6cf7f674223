#include "grader/serve/site.hpp"

#include <cstdio>
#include <utility>

#include <fmt/core.h>

#include "grader/report/wording/wording.hpp"
#include "grader/serve/http/origin.hpp"
#include "grader/serve/http/secret.hpp"

namespace grader::serve {
namespace {

/// Takes the first folder off the request's path.
std::string enterFolder(Request& request) {
  const auto slash = request.path.find('/');
  auto folder = request.path.substr(0, slash);
  request.path.erase(0, slash == std::string::npos ? slash : slash + 1);
  return folder;
}

Response plainRefusal(Status status, const std::string& why) {
  return textResponse(why + "\n", status);
}

Response teachersAnswer(const Site& site, const Request& request, const Wording& say) try {
  if (request.isTooLarge) {
    return plainRefusal(Status::TooLarge,
                        say("At most {} MiB can be sent.", maxRequestBytes >> 20U));
  }
  return site.teacher(request);
} catch (const std::exception& error) {
  return plainRefusal(Status::OurFault, say.described(diagnosticOf(error)));
}

Response studentsAnswer(const Site& site, const Request& request, const Wording& say) try {
  return site.students(request);
} catch (const std::exception& error) {
  const Wording teachers(site.language);
  fmt::print(stderr, "{}\n", teachers("error: {}", teachers.described(diagnosticOf(error))));
  return plainRefusal(Status::OurFault,
                      say("Something went wrong on the server. Try again, or tell your teacher."));
}

}  // namespace

std::string Site::teachersLink() const {
  return address.withoutQuery() + "teacher/" + teachersSecret + "/";
}

std::string Site::studentsLink() const {
  return address.withoutQuery() + "hand-in/";
}

Response Site::answer(Request request) const {
  const Wording say(request.language(language));
  if (!namesThisServer(request, address)) {
    return plainRefusal(
        Status::Forbidden,
        say("This server does not go by that name. The teacher gives it one with --url."));
  }
  if (request.isPost && !comesFromOurPages(request, address)) {
    return plainRefusal(Status::Forbidden, say("That was sent from another site, and is refused."));
  }
  if (request.isCutShort) {
    return plainRefusal(Status::BadRequest,
                        say("The form did not arrive whole. Nothing was kept; send it again."));
  }

  // Pages link to each other relatively, so a link must end with its slash. A form needs none.
  const auto whole = request.path;
  const auto lacksSlash = [&] {
    return request.path.empty() && !whole.ends_with('/') && !request.isPost;
  };
  const auto side = enterFolder(request);
  if (side == "teacher" && isSecret(enterFolder(request), teachersSecret)) {
    return lacksSlash() ? redirect(teachersSecret + "/") : teachersAnswer(*this, request, say);
  }
  if (students && (side == "hand-in" || (whole.empty() && !request.isPost))) {
    return lacksSlash() ? redirect("hand-in/") : studentsAnswer(*this, request, say);
  }
  return plainRefusal(Status::NotFound,
                      say("There is no such page. Use the whole of the link that you were given."));
}

}  // namespace grader::serve
