#include "grader/exchange/moodle/transfer.hpp"

#include <curl/curl.h>

#include <chrono>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <thread>

#include "grader/base/text/strings.hpp"
#include "grader/collect/downloads/hand_in.hpp"
#include "grader/exchange/web_address.hpp"

namespace grader {
namespace {

using Method = SiteRequest::Method;

/// One for each thread, which keeps its connection open from one request to the next.
CURL* blankHandle() {
  static std::once_flag started;
  std::call_once(started, curl_global_init, CURL_GLOBAL_DEFAULT);
  thread_local const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle(curl_easy_init(),
                                                                                curl_easy_cleanup);
  curl_easy_reset(handle.get());
  return handle.get();
}

std::string formText(const FormFields& fields) {
  std::vector<std::string> pairs;
  for (const auto& [name, value] : fields) {
    pairs.push_back(percentEncoded(name) + "=" + percentEncoded(value));
  }
  return joined(pairs, "&");
}

void fillUpload(curl_mime* form, const SiteRequest& request) {
  const auto add = [&](const std::string& name, const std::string& bytes) {
    auto* part = curl_mime_addpart(form);
    curl_mime_name(part, name.c_str());
    curl_mime_data(part, bytes.data(), bytes.size());
    return part;
  };
  for (const auto& [name, value] : request.fields) {
    add(name, value);
  }
  curl_mime_filename(add("file", request.fileBytes), request.fileName.c_str());
}

std::size_t keepBody(char* bytes, std::size_t /*one*/, std::size_t count, void* reply) {
  auto& body = static_cast<SiteReply*>(reply)->body;
  return body.append(bytes, count).size() > maxHandInSize.count ? 0 : count;
}

std::size_t noteHeader(char* bytes, std::size_t /*one*/, std::size_t count, void* reply) {
  if (asciiLowerCased({bytes, count}).starts_with("content-disposition: attachment")) {
    static_cast<SiteReply*>(reply)->isAttachment = true;
  }
  return count;
}

void setLimits(CURL* curl, const MoodleSite& site) {
  constexpr long secondsToConnect = 20;
  constexpr long secondsOfSilence = 120;
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, secondsToConnect);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, secondsOfSilence);
  if (site.isOnThisMachine()) {
    // A proxy could read plain HTTP.
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
  }
}

CURLcode tryTransfer(const MoodleSite& site, std::string address, const SiteRequest& request,
                     SiteReply& reply) {
  auto* curl = blankHandle();
  const std::unique_ptr<curl_mime, decltype(&curl_mime_free)> upload(curl_mime_init(curl),
                                                                     curl_mime_free);
  const auto form = formText(request.fields);
  if (request.method == Method::Upload) {
    fillUpload(upload.get(), request);
    curl_easy_setopt(curl, CURLOPT_MIMEPOST, upload.get());
  } else if (request.method == Method::Post) {
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, form.c_str());
  } else {
    address += (contains(address, "?") ? "&" : "?") + form;
  }
  setLimits(curl, site);
  if (const char* authorities = std::getenv("SSL_CERT_FILE");
      authorities != nullptr && *authorities != 0) {
    curl_easy_setopt(curl, CURLOPT_CAINFO, authorities);
  }
  curl_easy_setopt(curl, CURLOPT_URL, address.c_str());
  curl_easy_setopt(curl, CURLOPT_USERAGENT, "grader");
  curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
  // On a connection that it has used before, libcurl sends a request again by itself.
  curl_easy_setopt(curl, CURLOPT_FRESH_CONNECT, request.mayRepeat ? 0L : 1L);
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, keepBody);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &reply);
  curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, noteHeader);
  curl_easy_setopt(curl, CURLOPT_HEADERDATA, &reply);
  const auto outcome = curl_easy_perform(curl);

  char* redirect = nullptr;
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply.status);
  curl_easy_getinfo(curl, CURLINFO_REDIRECT_URL, &redirect);
  reply.redirect = redirect != nullptr ? redirect : "";
  return outcome;
}

bool isBusy(long status) {
  return status == 429 || (status >= 502 && status <= 504);
}

}  // namespace

SiteReply transfer(const MoodleSite& site, const SiteRequest& request) {
  constexpr int mostTries = 3;
  const auto address = site.own(request.address);
  if (!address) {
    throw InputError(Message("gave an address outside the site, where the token is never sent"),
                     {site.root()});
  }
  for (int tries = 1;; ++tries) {
    SiteReply reply;
    const auto outcome = tryTransfer(site, *address, request, reply);
    if (outcome == CURLE_OK && !isBusy(reply.status)) {
      return reply;
    }
    if (outcome == CURLE_WRITE_ERROR) {
      throw InputError(Message("sent a reply of more than {}", toText(maxHandInSize)),
                       {site.root()});
    }
    if (outcome == CURLE_PEER_FAILED_VERIFICATION) {
      throw ConnectionError(
          Message("its certificate is not trusted, so nothing was sent; if your institution signs "
                  "its own, name its authority's file in SSL_CERT_FILE"),
          {site.root()});
    }
    if (!request.mayRepeat || tries == mostTries || outcome == CURLE_OPERATION_TIMEDOUT) {
      const auto cause = outcome == CURLE_OK ? "HTTP " + std::to_string(reply.status)
                                             : curl_easy_strerror(outcome);
      throw ConnectionError(Message("the connection failed: {}", cause), {site.root()});
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(200) * tries * tries);
  }
}

}  // namespace grader
