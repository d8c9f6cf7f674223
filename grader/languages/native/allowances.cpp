#include "grader/languages/native/allowances.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "grader/base/embedded.hpp"
#include "grader/base/text/strings.hpp"

namespace grader::native {
namespace {

const std::map<std::string, std::string_view>& standIns() {
  constexpr std::string_view precompiled = "#include <stdio.h>\n";
  static const std::map<std::string, std::string_view> all{
      {"alloc.h", "#include <stdlib.h>\n"},
      {"conio.h", ""},
      {"crtdbg.h", ""},
      {"direct.h", "#include <unistd.h>\n"},
      {"dos.h", ""},
      {"fstream.h", "#include <fstream>\n#include <iostream>\nusing namespace std;\n"},
      {"intrin.h", ""},
      {"io.h", "#include <unistd.h>\n"},
      {"iomanip.h", "#include <iomanip>\nusing namespace std;\n"},
      {"iostream.h", "#include <iostream>\nusing namespace std;\n"},
      {"mem.h", "#include <string.h>\n"},
      {"pch.h", precompiled},
      {"process.h", "#include <stdlib.h>\n"},
      {"sdkddkver.h", ""},
      {"stdafx.h", precompiled},
      {"targetver.h", ""},
      {"tchar.h", "#define _tmain main\ntypedef char TCHAR, _TCHAR;\n"},
      {"windows.h", embeddedFile("languages/native/stand_ins/windows.h")}};
  return all;
}

constexpr std::string_view partialHeaders = "crtdbg.h direct.h dos.h intrin.h io.h windows.h";

/// Linux declares these in standard headers, and Windows leaves them to the student.
constexpr std::string_view linuxNames =
    "bcopy bzero drem ffs finite gamma getline getw index j0 j1 jn random rindex select "
    "significand strsep uint ulong ushort y0 y1 yn";

std::string_view windowsFunctions() {
  return embeddedFile("languages/native/stand_ins/functions.h");
}

bool isWindowsName(const std::string& name) {
  return contains(windowsFunctions(), "defined(GRADER_" + name + ")");
}

bool isAboutClash(const Remark& error) {
  return std::ranges::any_of(std::array{"conflicting ", "redeclared as different",
                                        "ambiguating new", "follows non-static"},
                             [&](const char* sign) { return contains(error.text, sign); });
}

constexpr const char* voidMain = "void main";

}  // namespace

bool hasStandIn(const std::string& header) {
  return standIns().contains(header);
}

SourceFile standInFor(const std::string& header, Plan& plan) {
  if (std::ranges::count(words(partialHeaders), header) > 0) {
    plan.partialHeader = header;
  }
  // Its name differs, or our other headers would find it in place of the system's.
  return {".grader/for-" + header,
          fmt::format("#ifndef GRADER_FOR_{0}\n#define GRADER_FOR_{0}\n"
                      "#include \"allowances.h\"\n{1}#endif\n",
                      replaced(header, ".", "_"),
                      header == "stdafx.h"
                          ? std::string(standIns().at(header)).append(standIns().at("tchar.h"))
                          : standIns().at(header))};
}

bool grantAllowances(Plan& plan, const CompilerLog& log) {
  const auto before = plan.allowances.size();
  for (const auto& symbol : log.undefined) {
    if (isWindowsName(symbol)) {
      plan.allowances.insert(symbol);
    }
  }
  for (const auto& error : log.errors) {
    const auto name = error.name();
    if ((error.isAboutUnknownName() && isWindowsName(name)) ||
        (isAboutClash(error) && std::ranges::count(words(linuxNames), name) > 0)) {
      plan.allowances.insert(name);
    } else if (error.text == "'::main' must return 'int'" &&
               contains(plan.lineAt(error.place), "void")) {
      plan.allowances.insert(voidMain);
      plan.hasVoidMain = true;
    }
  }
  return plan.allowances.size() > before;
}

bool translateFormats(Plan& plan, const CompilerLog& log) {
  bool changed = false;
  for (const auto& warning : log.warnings) {
    if (const auto line = plan.lineAt(warning.place);
        warning.text.ends_with("[-Wformat=]") && contains(line, "%I64")) {
      plan.replaceLine(warning.place, replaced(line, "%I64", "%ll"));
      changed = true;
    }
  }
  return changed;
}

SourceFile allowancesHeader(const Plan& plan) {
  std::string hide;
  std::string reveal;
  std::string wanted;
  for (const auto& name : plan.allowances) {
    if (std::ranges::count(words(linuxNames), name) > 0) {
      hide += fmt::format("#define {0} graderLinux_{0}\n", name);
      reveal += fmt::format("#undef {}\n", name);
    } else if (isWindowsName(name)) {
      wanted += fmt::format("#define GRADER_{}\n", name);
    }
  }
  std::string text;
  if (!hide.empty()) {
    text += hide + "#include <math.h>\n#include <stdio.h>\n#include <stdlib.h>\n" +
            "#include <string.h>\n" + reveal;
  }
  if (!wanted.empty()) {
    text += wanted.append(windowsFunctions());
  }
  if (plan.allowances.contains(voidMain)) {
    text += fmt::format(
        "#define main(...) graderMain(__VA_ARGS__) __asm__(\"main\"){}; "
        "void graderMain(__VA_ARGS__)\n",
        plan.firstMainWins ? " __attribute__((weak))" : "");
  }
  return {".grader/allowances.h",
          "#ifndef GRADER_ALLOWANCES\n#define GRADER_ALLOWANCES\n#pragma GCC system_header\n" +
              text + "#endif\n"};
}

}  // namespace grader::native
