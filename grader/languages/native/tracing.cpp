#include "grader/languages/native/tracing.hpp"

#include "grader/base/embedded.hpp"
#include "grader/base/text/strings.hpp"

namespace grader::native {
namespace {

constexpr const char* wrappedByTracer =
    "printf fprintf scanf __isoc99_scanf __isoc23_scanf strcpy strcat "
    "_ZNSt8ios_base15sync_with_stdioEb "
    "_ZNSirsERi _ZNSirsERl _ZNSirsERx _ZNSirsERf _ZNSirsERd _ZNSi7getlineEPcl "
    "_ZSt7getlineIcSt11char_traitsIcESaIcEERSt13basic_istreamIT_T0_ES7_"
    "RNSt7__cxx1112basic_stringIS4_S5_T1_EE "
    "_ZSt7getlineIcSt11char_traitsIcESaIcEERSt13basic_istreamIT_T0_ES7_"
    "RNSt7__cxx1112basic_stringIS4_S5_T1_EES4_ "
    "_ZSt18_Rb_tree_incrementPSt18_Rb_tree_node_base "
    "_ZSt18_Rb_tree_incrementPKSt18_Rb_tree_node_base";

}  // namespace

std::vector<std::string> tracingOptions(Plan& plan) {
  const std::string tracer = ".grader/tracer.o";
  plan.put({tracer, std::string(embeddedFile("tracer.o"))});
  // GCC would turn some calls of `printf` into `puts` or `putchar`, which know no format. It checks
  // the formats of a function that is not built in only if it is told to.
  const std::string formats = ".grader/formats.h";
  plan.put({formats, R"(#pragma GCC system_header
#ifndef __ASSEMBLER__
#ifdef __cplusplus
extern "C"
#endif
int printf(const char*, ...) __attribute__((__format__(__printf__, 1, 2)));
#endif
)"});
  std::vector<std::string> options{"-O0",
                                   "-fno-builtin-printf",
                                   "-include",
                                   formats,
                                   "-gdwarf-4",
                                   "-g1",
                                   "-fno-omit-frame-pointer",
                                   "-no-pie",
                                   "-fno-wrapv",
                                   "-fsanitize-coverage=trace-pc,trace-cmp",
                                   "-fsanitize=kernel-address",
                                   "-fno-sanitize-address-use-after-scope",
                                   "-fasan-shadow-offset=0x1000000000",
                                   "--param=asan-stack=1",
                                   "--param=asan-globals=1",
                                   "--param=asan-instrument-allocas=1",
                                   "--param=asan-instrumentation-with-call-threshold=0",
                                   "-D_GLIBCXX_ASSERTIONS",
                                   "-Xlinker",
                                   tracer};
  // Past the driver, which would link their library.
  for (const std::string check :
       {"bounds", "vla-bound", "signed-integer-overflow", "integer-divide-by-zero",
        "float-divide-by-zero", "float-cast-overflow", "return"}) {
    options.push_back("-Wp,-fsanitize=" + check);
  }
  for (const auto function : words(wrappedByTracer)) {
    options.push_back("-Wl,--wrap=" + std::string(function));
  }
  return options;
}

std::string earlyInstantiations() {
  return R"(#if defined _BASIC_STRING_H && __cpp_lib_constexpr_string >= 201907L
static_assert([](auto... letters) {
  return ([](auto letter) {
    const decltype(letter) text[2]{letter};
    std::basic_string<decltype(letter)> one(text), two(text, 1), three(1, letter), copy(one);
    copy = one + two;
    copy = three;
    return !copy.insert(0, text).append(text, 1).empty();
  }(letters) && ...);
}('a', L'a', u8'a', u'a', U'a'));
#endif
)";
}

}  // namespace grader::native
