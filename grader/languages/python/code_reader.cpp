#include "grader/languages/python/code_reader.hpp"

#include "grader/languages/rules/code_reader.hpp"

namespace grader {
namespace {

class PythonCodeReader : public CodeReader {
 public:
  CodeOutline read(const Problem& /*problem*/, const Language& /*language*/, const CodeFiles& files,
                   Toolchain& toolchain) const override {
    return outlineByScript("languages/python/reader/read_python.py", files, {}, toolchain);
  }
};

}  // namespace

const CodeReader* pythonCodeReader() {
  static const PythonCodeReader reader;
  return &reader;
}

}  // namespace grader
