#include "grader/serve/http/secret.hpp"

#include <openssl/crypto.h>
#include <openssl/rand.h>

#include <array>
#include <stdexcept>

#include <fmt/format.h>

#include "grader/base/system/file.hpp"

namespace grader::serve {

std::string newSecret() {
  std::array<unsigned char, 16> bytes{};
  if (RAND_bytes(bytes.data(), bytes.size()) != 1) {
    throw std::runtime_error("no random numbers");
  }
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

std::string keptSecret(const std::filesystem::path& file) {
  auto secret = newSecret();
  if (exists(file) && file_size(file) == secret.size()) {
    return readFile(file);
  }
  // It gets its permissions in a private folder, so nobody else can ever have opened it.
  create_directories(file.parent_path());
  const TemporaryFolder folder(file.parent_path());
  const auto draft = folder.path() / "secret";
  writeFile(draft, secret);
  permissions(draft, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
  rename(draft, file);
  return secret;
}

bool isSecret(std::string_view guess, std::string_view secret) {
  return guess.size() == secret.size() &&
         CRYPTO_memcmp(guess.data(), secret.data(), secret.size()) == 0;
}

}  // namespace grader::serve
