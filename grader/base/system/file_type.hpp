#pragma once

#include <filesystem>
#include <string_view>

namespace grader {

enum class FileType {
  Other,
  Pdf,
  Rtf,
  OldOffice,
  OpenDocument,
  Zip,
  OtherArchive,
  Picture,
  Program,
  Database
};

/// By content. `Zip` includes the documents and libraries that are zips inside, but for
/// OpenDocument.
FileType typeOf(std::string_view bytes);

/// libmagic's database, which must travel with it.
std::filesystem::path fileTypesDatabase();

}  // namespace grader
