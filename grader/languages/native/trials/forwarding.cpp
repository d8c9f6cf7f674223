#include "grader/languages/native/trials/forwarding.hpp"

#include <array>
#include <filesystem>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"

namespace grader::native {
namespace {

constexpr std::string_view unregisteredTests = R"(#undef TEST
#undef TEST_F
#undef TEST_P
#undef INSTANTIATE_TEST_SUITE_P
#define TEST(suite, name) __attribute__((unused)) static void graderOwn_##suite##_##name()
#define TEST_F(suite, name) \
  namespace { struct graderOwn_##suite##_##name : suite { void body(); }; } \
  __attribute__((unused)) void graderOwn_##suite##_##name::body()
#define TEST_P TEST_F
#define INSTANTIATE_TEST_SUITE_P(...) static_assert(true, "")
)";

/// What a C header may use that C++ reads otherwise.
constexpr std::array<std::pair<const char*, const char*>, 7> cOnlyWords{
    {{"restrict", "__restrict"},
     {"_Bool", "bool"},
     {"_Static_assert", "static_assert"},
     {"class", "class_"},
     {"delete", "delete_"},
     {"new", "new_"},
     {"this", "this_"}}};

/// Not FAIL or SUCCEED, which students use for constants.
const std::vector<std::string>& frameworkMacros(const Setting& cpp) {
  return cpp.toolchain.madeOnce().get("GoogleTest's macros", [&] {
    const auto outcome = cpp.toolchain.runTool(
        {cpp.dialect.compile.front(), "-E", "-dM", "-o", Toolchain::productPath(), "all.cpp"},
        {{"all.cpp", "#include <gtest/gtest.h>\n"}});
    std::vector<std::string> names{"EXPECT_THAT", "ASSERT_THAT", "EXPECT_CALL"};
    for (const auto line : lines(outcome.collected)) {
      const auto definition = words(line).at(1);
      const auto name = definition.substr(0, definition.find('('));
      for (const auto start : words("ADD_FAILURE ASSERT_ EXPECT_ GTEST_ INSTANTIATE_ RUN_ALL_TESTS "
                                    "TEST TYPED_TEST")) {
        if (name.starts_with(start) && !name.ends_with("_H_")) {
          names.emplace_back(name);
        }
      }
    }
    return names;
  });
}

}  // namespace

std::string guardedInclude(const std::string& file, const std::string& root) {
  return fmt::format(
      "#include \"{0}.grader/before.h\"\n#include \"{0}{1}\"\n#include \"{0}.grader/after.h\"\n",
      root, file);
}

void forward(const std::string& spelling, const std::string& file,
             const std::set<std::string>& folders, Plan& plan) {
  namespace fs = std::filesystem;
  for (const auto& folder : folders) {
    const auto path = (fs::path(folder) / spelling).lexically_normal();
    const auto root = fs::path(".").lexically_relative(path.parent_path()).string() + "/";
    if (!isOurs(path.native()) || plan.find(path.native()) != nullptr) {
      continue;
    }
    if (file.empty()) {
      plan.put({path, ""});
    } else if (isProvided(file)) {
      plan.put({path, fmt::format("#include \"{}{}\"\n", root, file)});
    } else {
      plan.put({path, guardedInclude(file, root)});
    }
  }
}

void allowForwarding(bool isC, const Setting& cpp, Plan& plan) {
  std::string before;
  std::string after;
  const auto keep = [&](std::string_view name) {
    before += fmt::format("#pragma push_macro(\"{}\")\n", name);
    after += fmt::format("#pragma pop_macro(\"{}\")\n", name);
  };
  for (const auto& name : frameworkMacros(cpp)) {
    keep(name);
  }
  keep("main");
  before += "#ifndef main\n#define main graderOwnMain\n#endif\n";
  before += "#ifdef GTEST_TEST\n" + std::string(unregisteredTests) + "#endif\n";
  if (isC) {
    before +=
        "#include <math.h>\n#include <stdlib.h>\nextern \"C\" {\n";  // Those two are C++ here.
    after += "}\n";
    for (const auto& [word, instead] : cOnlyWords) {
      keep(word);
      before += fmt::format("#define {} {}\n", word, instead);
    }
  }
  plan.put({".grader/before.h", before});
  plan.put({".grader/after.h", after});
}

void setOwnTestsAside(Plan& plan) {
  plan.put(
      {".grader/own/gtest/gtest.h", "#pragma GCC system_header\n#include_next <gtest/gtest.h>\n" +
                                        std::string(unregisteredTests)});
  plan.options.emplace_back("-I.grader/own");
}

}  // namespace grader::native
