#include "tests/collect/classroom.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/collect/downloads/collector.hpp"
#include "grader/languages/table.hpp"
#include "reference/builtin.hpp"

namespace grader::test {

std::string pack(const std::vector<Packed>& entries, const std::string& format,
                 const std::string& password) {
  std::string bytes;
  auto* writer = archive_write_new();
  EXPECT_EQ(archive_write_set_format_filter_by_ext(writer, ("a." + format).c_str()), ARCHIVE_OK);
  if (!password.empty()) {
    archive_write_set_options(writer, "zip:encryption=zipcrypt");
    archive_write_set_passphrase(writer, password.c_str());
  }
  archive_write_set_bytes_in_last_block(writer, 1);
  const auto append = [](archive*, void* to, const void* data, std::size_t size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    return static_cast<la_ssize_t>(size);
  };
  archive_write_open(writer, &bytes, nullptr, append, nullptr);
  for (const auto& entry : entries) {
    auto* header = archive_entry_new();
    archive_entry_set_pathname(header, entry.path.c_str());
    archive_entry_set_mode(header, (entry.linkTarget.empty() ? AE_IFREG : AE_IFLNK) | 0644);
    archive_entry_set_size(header, std::ssize(entry.bytes));
    if (!entry.linkTarget.empty()) {
      archive_entry_set_symlink(header, entry.linkTarget.c_str());
    }
    archive_write_header(writer, header);
    archive_write_data(writer, entry.bytes.data(), entry.bytes.size());
    archive_entry_free(header);
  }
  archive_write_free(writer);
  return bytes;
}

Summary filesByProblem(const Submission& submission) {
  Summary summary;
  for (const auto& [id, entry] : submission.entries) {
    if (const auto* solution = std::get_if<Solution>(&entry)) {
      std::vector<std::string> names;
      names.reserve(solution->files.size());
      for (const auto& file : solution->files) {
        names.push_back(file.name);
      }
      summary[id] = joined(names);
    } else {
      summary[id] = "? " + describe(std::get<Diagnostic>(entry));
    }
  }
  if (!submission.unmatched.empty()) {
    summary["unmatched"] = joined(submission.unmatched);
  }
  return summary;
}

std::string errorOf(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

Classroom::Classroom() : languages(builtinLanguages()) {
  choose({});
  source.jobs = 2;
}

void Classroom::choose(const std::vector<std::string>& only) {
  catalog = loadCatalog(problemsFolder, only, reference::builtins());
}

void Classroom::handIn(const Files& files) {
  for (const auto& [path, bytes] : files) {
    scratch.write("class/" + path, bytes);
  }
}

void Classroom::adjust(const std::string& yaml) {
  source.adjustments = parseAdjustments(yaml, "adjustments.yaml", markSchemes(catalog));
}

ClassWork Classroom::read(const std::string& path) {
  source.path = scratch / path;
  return readClass(source, Matcher(catalog, languages));
}

std::map<std::string, Summary> Classroom::summaries(const std::string& path) {
  std::map<std::string, Summary> all;
  for (const auto& submission : read(path).submissions) {
    EXPECT_TRUE(all.emplace(submission.id, filesByProblem(submission)).second) << submission.id;
  }
  return all;
}

Submission Classroom::submit(const Files& files, const std::string& adjustments) {
  HandIn handIn{{"rossi", "rossi"}};
  Collector collector(handIn);
  for (const auto& [path, bytes] : files) {
    collector.add({path, bytes});
  }
  adjust("rossi: {" + adjustments + "}");
  return Matcher(catalog, languages).match(handIn, source.adjustments.at("rossi"));
}

Summary Classroom::match(const Files& files, const std::string& adjustments) {
  return filesByProblem(submit(files, adjustments));
}

ProgrammingClass::ProgrammingClass() {
  problemsFolder = scratch / "problems";
  for (const std::string id : {"double", "triple", "twice", "thrice"}) {
    const auto kind =
        id.ends_with("ice") ? "function\nfunctions: [int " + id + "(int n)]" : "program";
    scratch.write("problems/" + id + "/problem.yaml",
                  fmt::format("title: {}\npoints: 1\nkind: {}\n", id, kind));
  }
  choose({});
}

}  // namespace grader::test
