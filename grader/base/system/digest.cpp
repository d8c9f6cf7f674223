#include "grader/base/system/digest.hpp"

#include <openssl/evp.h>

#include <array>
#include <cstdint>
#include <fstream>
#include <stdexcept>

#include <fmt/format.h>

namespace grader {

Digest::Digest() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  // Looking it up costs more than hashing a short text.
  static const auto* const sha256 = EVP_MD_fetch(nullptr, "SHA256", nullptr);
  if (!context_ || EVP_DigestInit_ex(context_.get(), sha256, nullptr) != 1) {
    throw std::runtime_error("OpenSSL has no SHA-256");
  }
}

Digest& Digest::add(std::string_view text) {
  const std::uint64_t size = text.size();
  EVP_DigestUpdate(context_.get(), &size, sizeof size);
  EVP_DigestUpdate(context_.get(), text.data(), text.size());
  return *this;
}

std::string Digest::hex() {
  std::array<unsigned char, 32> bytes{};
  EVP_DigestFinal_ex(context_.get(), bytes.data(), nullptr);
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

std::string digestOfFile(const std::string& path) {
  Digest digest;
  std::ifstream file(path, std::ios::binary);
  for (std::string block(1U << 16U, '\0');
       file.read(block.data(), std::ssize(block)).gcount() > 0;) {
    digest.add(std::string_view(block).substr(0, file.gcount()));
  }
  return digest.hex();
}

}  // namespace grader
