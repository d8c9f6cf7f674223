#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace grader::serve::marking {

/// Puts `text`, which is UTF-8 with Unix line ends, in place of some characters.
struct Splice {
  std::size_t from = 0;
  std::size_t to = 0;
  std::string text;
};

/// A YAML file as the grader reads it, and where each of those characters lies among its bytes.
class SavedText {
 public:
  /// `bytes` must outlive it. Throws InputError.
  SavedText(std::string_view bytes, const std::string& fileName);

  const std::u32string& characters() const { return characters_; }

  /// Every other byte stays. New text gets the file's encoding and line ends; what that encoding
  /// lacks is written as an escape, so it must be within double quotes. None may overlap.
  std::string with(std::vector<Splice> splices) const;

 private:
  enum class Encoding { Utf8, Windows, LittleEndian, BigEndian };

  std::string encoded(std::u32string_view text) const;

  std::string_view bytes_;
  Encoding encoding_ = Encoding::Utf8;
  std::string lineEnd_ = "\n";
  std::u32string characters_;
  std::vector<std::size_t> offsets_;  ///< One more than the characters.
};

}  // namespace grader::serve::marking
