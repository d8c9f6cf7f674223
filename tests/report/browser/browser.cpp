#include "tests/report/browser/browser.hpp"

#include <sys/stat.h>

#include <chrono>
#include <csignal>
#include <map>
#include <stdexcept>
#include <string_view>
#include <thread>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace grader::test {
namespace {

using Json = nlohmann::json;

// Chromium's own sandbox cannot start in most containers, and the pages are ours.
constexpr const char* launch =
    "exec 3<commands 4>replies; exec chromium --headless --no-sandbox --disable-gpu "
    "--disable-dev-shm-usage --disable-background-networking --no-first-run "
    "--host-resolver-rules='MAP * ~NOTFOUND, EXCLUDE 127.0.0.1' --user-data-dir=profile "
    "--remote-debugging-pipe";

std::string literal(const std::string& text) {
  return Json(text).dump();
}

bool isStray(const Json& request, const std::string& page) {
  const auto url = request.at("request").value("url", "");
  const bool followsLink = request.value("type", "") == "Document" && url.starts_with("file:");
  return !url.starts_with(page) && !followsLink;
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
      event == "Network.requestWillBeSent" && isStray(message["params"], url_);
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

void Browser::open(const std::string& page) {
  constexpr std::string_view scheme = "http://";
  const bool isServed = page.starts_with(scheme);
  url_ = isServed ? page.substr(0, page.find('/', scheme.size()) + 1) : "file://" + page;
  loaded_ = false;
  call("Page.navigate", {{"url", isServed ? page : url_}});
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

void Browser::waitFor(const std::string& expression) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  std::string last;
  while (last != "true") {
    if (std::chrono::steady_clock::now() > deadline) {
      throw std::runtime_error(fmt::format("{} stayed {} on this page:\n{}", expression, last,
                                           evaluate("document.body.innerText")));
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(last.empty() ? 0 : 30));
    try {
      last = evaluate("Boolean(" + expression + ")");
    } catch (const std::runtime_error& betweenPages) {
      last = betweenPages.what();
    }
  }
}

void Browser::click(const std::string& selector) {
  evaluate("document.querySelector(" + literal(selector) + ").click()");
}

void Browser::enter(const std::string& selector, const std::string& value) {
  evaluate("Object.assign(document.querySelector(" + literal(selector) +
           "), {value: " + literal(value) + "}).dispatchEvent(new Event('input'))");
}

void Browser::press(const std::string& key, bool withControl) {
  const std::map<std::string, int> codes{{"Tab", 9}, {"Enter", 13}, {"Escape", 27}};
  const auto text = key == "Enter" ? "\r" : key;
  for (const auto* type : {"keyDown", "keyUp"}) {
    call("Input.dispatchKeyEvent",
         {{"type", type},
          {"key", key},
          {"text", text.size() == 1 && !withControl ? text : ""},
          {"modifiers", withControl ? 2 : 0},
          {"windowsVirtualKeyCode", codes.contains(key) ? codes.at(key) : 0}});
  }
}

void Browser::type(const std::string& text) {
  call("Input.insertText", {{"text", text}});
}

void Browser::upload(const std::string& selector, const std::string& file) {
  const auto field = call("Runtime.evaluate",
                          {{"expression", "document.querySelector(" + literal(selector) + ")"}});
  call("DOM.setFileInputFiles",
       {{"objectId", field.at("result").at("objectId")}, {"files", Json::array({file})}});
}

std::string Browser::texts(const std::string& selector) {
  return evaluate("[...document.querySelectorAll(" + literal(selector) +
                  ")].filter(e => e.checkVisibility({checkVisibilityCSS: true})).map(e => "
                  "e.textContent.trim()).join('|')");
}

}  // namespace grader::test
