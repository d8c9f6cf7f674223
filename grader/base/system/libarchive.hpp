#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <memory>
#include <string>

#include "grader/base/text/strings.hpp"

// What every use of libarchive needs.
namespace grader::libarchive {

using Handle = std::unique_ptr<archive, decltype(&archive_free)>;

/// libarchive converts names to the thread's locale, and in the default one only ASCII survives.
class Utf8Names {
 public:
  Utf8Names() {
    static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    previous_ = uselocale(utf8);
  }
  Utf8Names(const Utf8Names&) = delete;
  Utf8Names& operator=(const Utf8Names&) = delete;
  ~Utf8Names() { uselocale(previous_); }

 private:
  locale_t previous_;
};

inline std::string lastError(archive* handle) {
  const auto* text = archive_error_string(handle);
  return text != nullptr ? std::string(trimmed(text)) : "it ends too soon";
}

}  // namespace grader::libarchive
