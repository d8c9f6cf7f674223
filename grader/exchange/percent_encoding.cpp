#include "grader/exchange/percent_encoding.hpp"

#include <curl/curl.h>

#include <memory>
#include <new>

namespace grader {

std::string percentEncoded(std::string_view text) {
  // With a length of 0, libcurl looks for the end of the text itself.
  const std::string whole(text);
  const std::unique_ptr<char, decltype(&curl_free)> encoded(
      curl_easy_escape(nullptr, whole.c_str(), static_cast<int>(whole.size())), curl_free);
  return encoded ? encoded.get() : throw std::bad_alloc();
}

}  // namespace grader
