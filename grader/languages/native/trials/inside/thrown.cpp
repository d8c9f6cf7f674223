// Remembers what C++ last threw, and where: a handler can no longer see the stack.

#include <cxxabi.h>
#include <dlfcn.h>

#include <algorithm>
#include <cstdlib>
#include <string>
#include <typeinfo>

#include "probe.h"

namespace {

thread_local const std::type_info* thrownType = nullptr;
thread_local GraderFrames thrownFrom;

/// As one word.
std::string nameOf(const std::type_info& type) {
  if (type == typeid(std::string)) {
    return "std::string";
  }
  if (type == typeid(const char*)) {
    return "char* constchar*";
  }
  char* demangled = abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr);
  std::string name = demangled != nullptr ? demangled : type.name();
  std::free(demangled);
  for (const std::string unwritten : {"(anonymous namespace)::", "__cxx11::", "[abi:cxx11]"}) {
    for (auto at = name.find(unwritten); at != std::string::npos; at = name.find(unwritten)) {
      name.erase(at, unwritten.size());
    }
  }
  name.erase(std::remove(name.begin(), name.end(), ' '), name.end());
  return name;
}

/// The type, and each ancestor that a handler could catch it by.
std::string lineageOf(const std::type_info& type) {
  auto names = nameOf(type);
  if (const auto* single = dynamic_cast<const abi::__si_class_type_info*>(&type)) {
    names += " " + lineageOf(*single->__base_type);
  } else if (const auto* several = dynamic_cast<const abi::__vmi_class_type_info*>(&type)) {
    const auto* bases = several->__base_info;
    for (unsigned i = 0; i < several->__base_count; ++i) {
      names += bases[i].__is_public_p() ? " " + lineageOf(*bases[i].__base_type) : "";
    }
  }
  return names;
}

}  // namespace

/// Stands before the library's own, which `vector::at` and its like call too.
extern "C" void graderThrow(void* object, const std::type_info* type,
                            void (*destroy)(void*)) __asm__("__cxa_throw");

void graderThrow(void* object, const std::type_info* type, void (*destroy)(void*)) {
  static const auto real =
      reinterpret_cast<decltype(&graderThrow)>(dlsym(RTLD_NEXT, "__cxa_throw"));
  thrownType = type;
  graderTakeFrames(&thrownFrom);
  real(object, type, destroy);
}

void graderSendThrown(const char* message) {
  // What is being handled may have been thrown before the latest, or in another thread.
  const auto* handled = abi::__cxa_current_exception_type();
  const auto* type = handled != nullptr ? handled : thrownType;
  if (type != thrownType) {
    thrownFrom.count = 0;
  }
  graderBegin("threw");
  graderAddText(type != nullptr ? lineageOf(*type).c_str() : "exception");
  graderAddText(message);
  graderAddFrames(&thrownFrom);
  graderSend();
}
