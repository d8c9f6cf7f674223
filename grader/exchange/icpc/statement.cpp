#include "grader/exchange/icpc/statement.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader::icpc {
namespace {

namespace fs = std::filesystem;

constexpr auto absent = std::string::npos;

struct Markup {
  std::string_view command;
  std::string_view before;
  std::string_view after;
};

constexpr auto latexCommands = std::to_array<Markup>({
    {"\\section*{", "\n## ", "\n"},
    {"\\section{", "\n## ", "\n"},
    {"\\subsection*{", "\n### ", "\n"},
    {"\\subsection{", "\n### ", "\n"},
    {"\\emph{", "*", "*"},
    {"\\textit{", "*", "*"},
    {"\\textbf{", "**", "**"},
    {"\\texttt{", "`", "`"},
    {"\\url{", "<", ">"},
});

constexpr auto latexWords = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"``", "“"},
    {"''", "”"},
    {"\\begin{Input}", "\n## Input\n"},
    {"\\begin{Output}", "\n## Output\n"},
    {"\\end{Input}", ""},
    {"\\end{Output}", ""},
    {"\\begin{itemize}", ""},
    {"\\end{itemize}", ""},
    {"\\begin{enumerate}", ""},
    {"\\end{enumerate}", ""},
    {"\\item", "-"},
    {"\\noindent", ""},
    {"\\nextsample", ""},
    {"\\remainingsamples", ""},
});

/// Takes out `command` with its argument, and returns that and where it was.
std::optional<std::pair<std::size_t, std::string>> takeCommand(std::string& text,
                                                               std::string_view command) {
  const auto start = text.find(command);
  if (start == absent) {
    return std::nullopt;
  }
  const auto first = start + command.size();
  int depth = 1;
  for (auto i = first; i < text.size(); i += text[i] == '\\' ? 2 : 1) {
    depth += static_cast<int>(text[i] == '{') - static_cast<int>(text[i] == '}');
    if (depth == 0) {
      auto argument = text.substr(first, i - first);
      text.erase(start, i + 1 - start);
      return std::pair(start, std::move(argument));
    }
  }
  return std::nullopt;
}

std::string statementFolder(const Package& package) {
  return package.has("statement") ? "statement" : "problem_statement";
}

bool isPicture(const fs::path& file) {
  return std::ranges::count(std::array{".png", ".jpg", ".jpeg", ".svg", ".pdf"}, file.extension()) >
         0;
}

/// Copies the pictures that `text` names, and links those that it does not link yet.
void addPictures(const FileTree& sources, std::string& text, FileTree& files) {
  std::string links;
  for (const auto& [path, bytes] : sources) {
    const bool isLinked = contains(text, "](" + path);
    const auto stem = fs::path(path).replace_extension().string();
    if (isPicture(path) &&
        (isLinked || contains(text, "{" + path + "}") || contains(text, "{" + stem + "}"))) {
      files[path] = bytes;
      links += isLinked ? "" : fmt::format("\n[{0}]({0})\n", path);
    }
  }
  text += links;
}

/// Converts the commonest markup. Formulas and all else stay as they are.
std::string markdownFromLatex(std::string_view latex) {
  std::string text;
  bool isVerbatim = false;
  for (const auto line : lines(latex)) {
    const auto content = trimmed(line);
    if (content == (isVerbatim ? "\\end{verbatim}" : "\\begin{verbatim}")) {
      isVerbatim = !isVerbatim;
      text += "\n";
    } else if (isVerbatim) {
      text += fmt::format("    {}\n", line);
    } else if (!content.starts_with('%')) {
      // Comments go, since authors keep notes on the solution in them.
      const auto comment = content.find(" %");
      text += fmt::format("{}\n", content.substr(0, comment));
    }
  }
  takeCommand(text, "\\problemname{");
  for (const auto& [word, markdown] : latexWords) {
    text = replaced(text, word, markdown);
  }
  for (const auto& [command, before, after] : latexCommands) {
    while (const auto found = takeCommand(text, command)) {
      text.insert(found->first, fmt::format("{}{}{}", before, found->second, after));
    }
  }
  while (contains(text, "\n\n\n")) {
    text = replaced(text, "\n\n\n", "\n\n");
  }
  return std::string(trimmed(text)) + "\n";
}

}  // namespace

FileTree statementsOf(const Package& package, Notes& notes) {
  const auto folder = statementFolder(package);
  const auto sources = within(package.files(), folder);
  FileTree files;
  for (const auto* type : {".md", ".tex", ".pdf"}) {
    for (const auto& [name, bytes] : sources) {
      const fs::path path = name;
      const auto language = path.stem().has_extension() ? path.stem().extension().string() : ".en";
      const auto target = "statement" + language + ".md";
      if (path.has_parent_path() || path.stem().stem() != "problem" || path.extension() != type ||
          files.contains(target)) {
        continue;
      }
      auto text = path.extension() == ".pdf"
                      ? fmt::format("[The statement]({})\n", name)
                      : package.withConstants(withUnixLineEnds(decodeText(bytes)));
      if (path.extension() == ".tex") {
        text = markdownFromLatex(text);
        notes.push_back(Message("{}/{}: formulas, tables and rarer commands stay LaTeX in {}",
                                folder, name, target));
      }
      text = replaced(replaced(text, "{{nextsample}}", ""), "{{remainingsamples}}", "");
      addPictures(sources, text, files);
      files[target] = std::move(text);
    }
  }
  return files;
}

std::string titleOf(const Package& package) {
  const auto* name = package.metadata().find("name");
  if (name != nullptr && !name->isText() && !name->members().empty()) {
    name = name->find("en") != nullptr ? name->find("en") : &name->members().front();
  }
  if (name != nullptr && name->isText() && !name->text().empty()) {
    return name->text();
  }
  for (auto& [path, text] : within(package.files(), statementFolder(package))) {
    const auto found = path.ends_with(".tex") ? takeCommand(text, "\\problemname{") : std::nullopt;
    if (found && !found->second.empty()) {
      return found->second;
    }
  }
  return package.name();
}

}  // namespace grader::icpc
