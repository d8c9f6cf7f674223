#include "tests/report/browser/browser.hpp"

#include <sys/stat.h>

#include <csignal>
#include <stdexcept>

#include <nlohmann/json.hpp>

namespace grader::test {
namespace {

using Json = nlohmann::json;

// Chromium's own sandbox cannot start in most containers, and the pages are ours.
constexpr const char* launch =
    "exec 3<commands 4>replies; exec chromium --headless --no-sandbox --disable-gpu "
    "--disable-dev-shm-usage --disable-background-networking --no-first-run "
    "--host-resolver-rules='MAP * ~NOTFOUND' --user-data-dir=profile --remote-debugging-pipe";

std::string literal(const std::string& text) {
  return Json(text).dump();
}

}  // namespace

Browser::Browser() {
  std::signal(SIGPIPE, SIG_IGN);
  mkfifo((folder_ / "commands").c_str(), 0600);
  mkfifo((folder_ / "replies").c_str(), 0600);
  process_.emplace(std::vector<std::string>{"sh", "-c", launch}, folder_.path());
  commands_.open(folder_ / "commands");
  replies_.open(folder_ / "replies");
  const auto tab = call("Target.createTarget", {{"url", "about:blank"}}).at("targetId");
  session_ = call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}}).at("sessionId");
  for (const std::string domain : {"Page", "Runtime", "Log", "Network"}) {
    call(domain + ".enable", Json::object());
  }
  resize(1200, 800);
}

Browser::~Browser() {
  commands_ << R"({"id": 0, "method": "Browser.close"})" << '\0' << std::flush;
  if (process_) {
    process_->wait();
  }
}

Json Browser::receive() {
  std::string text;
  if (!std::getline(replies_, text, '\0')) {
    throw std::runtime_error("chromium has gone; is it installed?");
  }
  auto message = Json::parse(text);
  const auto event = message.value("method", "");
  const bool isStrayRequest =
      event == "Network.requestWillBeSent" && message["params"]["request"]["url"] != url_;
  if (isStrayRequest || event == "Runtime.consoleAPICalled" || event == "Runtime.exceptionThrown" ||
      event == "Log.entryAdded") {
    complaints_.push_back(text);
  }
  loaded_ = loaded_ || event == "Page.loadEventFired";
  return message;
}

Json Browser::call(const std::string& method, const Json& parameters) {
  Json command{{"id", ++lastId_}, {"method", method}, {"params", parameters}};
  if (!session_.empty()) {
    command["sessionId"] = session_;
  }
  commands_ << command.dump() << '\0' << std::flush;
  auto reply = receive();
  while (reply.value("id", 0) != lastId_) {
    reply = receive();
  }
  if (reply.contains("error") || reply["result"].contains("exceptionDetails")) {
    throw std::runtime_error(command.dump() + " failed: " + reply.dump());
  }
  return reply["result"];
}

void Browser::open(const std::string& file) {
  url_ = "file://" + file;
  loaded_ = false;
  call("Page.navigate", {{"url", url_}});
  while (!loaded_) {
    receive();
  }
}

void Browser::resize(int width, int height) {
  call("Emulation.setDeviceMetricsOverride",
       {{"width", width}, {"height", height}, {"deviceScaleFactor", 1}, {"mobile", false}});
}

std::string Browser::evaluate(const std::string& expression) {
  const auto value =
      call("Runtime.evaluate",
           {{"expression", expression}, {"awaitPromise", true}, {"returnByValue", true}})
          .at("result")
          .value("value", Json());
  return value.is_string() ? value.get<std::string>() : value.dump();
}

void Browser::click(const std::string& selector) {
  evaluate("document.querySelector(" + literal(selector) + ").click()");
}

void Browser::enter(const std::string& selector, const std::string& value) {
  evaluate("Object.assign(document.querySelector(" + literal(selector) +
           "), {value: " + literal(value) + "}).dispatchEvent(new Event('input'))");
}

std::string Browser::texts(const std::string& selector) {
  return evaluate("[...document.querySelectorAll(" + literal(selector) +
                  ")].filter(e => e.checkVisibility({checkVisibilityCSS: true})).map(e => "
                  "e.textContent.trim()).join('|')");
}

}  // namespace grader::test
