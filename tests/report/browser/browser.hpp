#pragma once

#include <fstream>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "tests/support/command.hpp"

namespace grader::test {

/// Headless Chromium with one tab, driven over its DevTools pipe.
class Browser {
 public:
  Browser();
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;
  ~Browser();

  /// A file's path, or an address on 127.0.0.1. Returns when the page has loaded.
  void open(const std::string& page);
  void resize(int width, int height);

  /// The value of a JavaScript expression, or of its promise, as text.
  std::string evaluate(const std::string& expression);

  /// Returns once the expression is true, even if that is on a later page. Throws after a minute.
  void waitFor(const std::string& expression);

  void click(const std::string& selector);

  /// Sets a field's value, as a user's typing or dragging does.
  void enter(const std::string& selector, const std::string& value);

  /// As a keyboard does: one character, or `Enter`, `Escape` or `Tab`.
  void press(const std::string& key, bool withControl = false);
  /// Into the field that has the focus.
  void type(const std::string& text);
  void upload(const std::string& selector, const std::string& file);

  /// The texts of the rendered elements that match, with `|` between them.
  std::string texts(const std::string& selector);

  /// Console messages, exceptions, and requests for anything but the page or its server.
  const std::vector<std::string>& complaints() const { return complaints_; }

 private:
  nlohmann::json call(const std::string& method, const nlohmann::json& parameters);
  nlohmann::json receive();

  Scratch folder_;
  std::optional<Running> process_;
  std::ofstream commands_;
  std::ifstream replies_;
  int lastId_ = 0;
  std::string session_;
  std::string url_;  ///< Of the file, or of the server.
  bool loaded_ = false;
  std::vector<std::string> complaints_;
};

}  // namespace grader::test
