#pragma once

#include <memory>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace grader {

/// SHA-256 of a sequence of texts. Where one ends and the next begins is part of it.
class Digest {
 public:
  Digest();

  Digest& add(std::string_view text);

  /// Ends the digest.
  std::string hex();

 private:
  std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

/// Of what could be read; a file of any size takes little memory.
std::string digestOfFile(const std::string& path);

}  // namespace grader
