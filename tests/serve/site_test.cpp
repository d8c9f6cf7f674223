#include "grader/serve/site.hpp"

#include <gmock/gmock.h>

#include "grader/base/system/file.hpp"
#include "grader/serve/http/secret.hpp"
#include "tests/support/scratch.hpp"

namespace grader::serve {
namespace {

using Headers = std::map<std::string, std::string>;

class ServedSite : public testing::Test {
 protected:
  Response ask(const std::string& path, Headers headers = {}, bool isPost = false) const {
    headers.emplace("host", "127.0.0.1:8080");
    return site.answer({.isPost = isPost, .path = path, .headers = headers});
  }

  Status post(const Headers& headers) const { return ask("teacher/abc/", headers, true).status; }

  Site site{
      .address = WebAddress::parse("https://Lab.example/week1/").value(),
      .teachersSecret = "abc",
      .teacher = [](const Request& request) { return textResponse("teacher " + request.path); },
      .students = [](const Request& request) { return textResponse("form " + request.path); }};
};

TEST_F(ServedSite, TheTeachersPagesNeedTheWholeSecret) {
  EXPECT_EQ(site.teachersLink(), "https://lab.example/week1/teacher/abc/");
  EXPECT_EQ(ask("teacher/abc/students/a.html").body, "teacher students/a.html");
  EXPECT_EQ(ask("teacher/abc").headers.at("Location"), "abc/");
  for (const auto* path : {"teacher", "teacher/", "teacher//", "teacher/ab/", "teacher/abcd/",
                           "teacher/ABC/", "abc/", "index.html", "/teacher/abc/"}) {
    EXPECT_EQ(ask(path).status, Status::NotFound) << path;
  }
  EXPECT_EQ(ask("hand-in/../teacher/abc/").body, "form ../teacher/abc/");
}

TEST_F(ServedSite, AFormThatIsCutShortIsRefusedInTheSendersLanguage) {
  for (const auto* path : {"hand-in/", "teacher/abc/"}) {
    const auto reply = site.answer({.isPost = true,
                                    .path = path,
                                    .headers = {{"host", "localhost"}, {"accept-language", "it"}},
                                    .isCutShort = true});
    EXPECT_EQ(reply.status, Status::BadRequest);
    EXPECT_THAT(reply.body, testing::HasSubstr("non è arrivato per intero"));
  }
}

TEST_F(ServedSite, TheBareAddressLeadsToTheFormIfThereIsOne) {
  EXPECT_EQ(ask("").headers.at("Location"), "hand-in/");
  EXPECT_EQ(ask("hand-in", {}, true).body, "form ");
  site.students = nullptr;
  EXPECT_EQ(ask("").status, Status::NotFound);
  EXPECT_EQ(ask("hand-in/").status, Status::NotFound);
}

TEST_F(ServedSite, AStrangersNameForThisMachineIsRefused) {
  for (const auto* host : {"localhost:9000", "192.0.2.7", "[::1]:80", "LAB.example"}) {
    EXPECT_EQ(post({{"host", host}}), Status::Ok) << host;
  }
  for (const auto* host : {"", "other.example", "127.0.0.1.other.example",
                           "localhost@other.example", "lab.example.other.example"}) {
    EXPECT_EQ(post({{"host", host}}), Status::Forbidden) << host;
  }
}

TEST_F(ServedSite, OnlyOurOwnPagesAndScriptsMayWrite) {
  EXPECT_EQ(post({}), Status::Ok);
  for (const auto* origin : {"http://127.0.0.1:8080", "https://lab.example"}) {
    EXPECT_EQ(post({{"origin", origin}}), Status::Ok) << origin;
  }
  for (const auto* origin :
       {"null", "", "https://other.example", "http://127.0.0.1:8081", "http://lab.example"}) {
    EXPECT_EQ(post({{"origin", origin}}), Status::Forbidden) << origin;
  }
  EXPECT_EQ(post({{"sec-fetch-site", "cross-site"}}), Status::Forbidden);
  EXPECT_EQ(ask("hand-in/", {{"sec-fetch-site", "cross-site"}}).status, Status::Ok);
}

TEST_F(ServedSite, OnlyTheTeacherReadsWhatWentWrong) {
  site.teacher = site.students = [](const Request&) -> Response {
    throw InputError(Message("the hidden answer is 42"));
  };
  EXPECT_THAT(ask("teacher/abc/").body, testing::HasSubstr("42"));
  const auto told = ask("hand-in/", {{"accept-language", "de, it-IT;q=0.8, en;q=0.5"}});
  EXPECT_EQ(told.status, Status::OurFault);
  EXPECT_THAT(told.body,
              testing::AllOf(testing::HasSubstr("Riprova"), Not(testing::HasSubstr("42"))));
}

TEST(KeptSecret, LastsAndIsForItsOwnerAlone) {
  const test::Scratch folder;
  const auto file = folder.path() / "private" / "link";
  const auto secret = keptSecret(file);
  EXPECT_THAT(secret, testing::MatchesRegex("[0-9a-f]{32}"));
  EXPECT_EQ(keptSecret(file), secret);
  using std::filesystem::perms;
  EXPECT_EQ(status(file).permissions(), perms::owner_read | perms::owner_write);
  writeFile(file, "");
  EXPECT_THAT(keptSecret(file), testing::AllOf(testing::SizeIs(32), testing::Ne(secret)));
}

}  // namespace
}  // namespace grader::serve
