#include "grader/serve/http/server.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "grader/base/system/digest.hpp"
#include "grader/base/text/diagnostic.hpp"
#include "tests/support/command.hpp"

namespace grader::serve {
namespace {

class EchoServer : public testing::Test {
 protected:
  static Response echo(const Request& request) {
    auto text = request.isTooLarge ? "too large" : request.path + request.body;
    text += request.isCutShort ? " cut short" : "";
    for (const auto& [name, value] : request.fields) {
      text += fmt::format(" {}={}", name, value);
    }
    for (const auto& upload : request.uploads) {
      text += fmt::format(" {}:{}", upload.name, Digest().add(upload.bytes).hex());
    }
    return textResponse(text);
  }

  std::string curl(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(),
                     {"curl", "-sS", "--noproxy", "*", address.withoutQuery() + "a%20b"});
    const auto finished = test::run(arguments, folder.path());
    return finished.out + finished.err;
  }

  test::Scratch folder;
  Listener listener = listenOn("127.0.0.1:0");
  WebAddress address = listener.address;
  Server server{std::move(listener), echo};
};

TEST_F(EchoServer, FormsArriveByteForByte) {
  std::string bytes;
  for (int i = 0; i < 300'000; ++i) {
    bytes += i % 7 == 0 ? "\r\n--" : std::string(1, static_cast<char>(i));
  }
  folder.write("big.zip", bytes);
  folder.write("empty.c", "");
  const auto big = Digest().add(bytes).hex();
  EXPECT_EQ(curl({"-F", "name=Łucja", "-F", "notes=", "-F", "file=@big.zip", "-F", "file=@big.zip",
                  "-F", "file=@empty.c", "-F", "file=@empty.c;filename="}),
            fmt::format("a b name=Łucja notes= big.zip:{0} big.zip:{0} empty.c:{1}", big,
                        Digest().add("").hex()));
  const std::string code(100'000, '+');
  EXPECT_EQ(curl({"--data-urlencode", "source=" + code, "-d", "x=1+2"}),
            "a b source=" + code + " x=1 2");
  EXPECT_EQ(curl({"--json", "{}"}), "a b{}");
}

TEST_F(EchoServer, WhatIsTooLargeOrCutShortIsNotTakenForAForm) {
  folder.write("big", std::string(maxRequestBytes, 'x'));
  for (const auto* header : {"Expect: 100-continue", "Expect:", "Transfer-Encoding: chunked"}) {
    EXPECT_EQ(curl({"-H", header, "-F", "name=a", "-F", "file=@big"}), "too large") << header;
  }
  EXPECT_EQ(curl({"-H", "Content-Type: multipart/form-data; boundary=edge", "--data-binary",
                  "--edge\r\nContent-Disposition: form-data; name=\"source\"\r\n\r\nint main"}),
            "a b cut short");
}

TEST_F(EchoServer, ATakenPortIsNamed) {
  EXPECT_THAT([&] { listenOn("127.0.0.1:" + address.port); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("already in use")));
  EXPECT_THROW(listenOn("localhost"), InputError);
}

}  // namespace
}  // namespace grader::serve
