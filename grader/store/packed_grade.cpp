#include "grader/store/packed_grade.hpp"

#include "grader/sandbox/packing.hpp"
#include "grader/store/fields.hpp"

namespace grader {
namespace {

template <typename Visit>
struct WithoutKeys {
  Visit& visit;

  void always(const char* /*key*/, auto& value) { visit(value); }
  void operator()(const char* /*key*/, auto& value) { visit(value); }
  void message(auto& message) {
    visit(message.pattern);
    visit(message.values);
  }
};

struct StoredFields {
  template <typename Visit>
  void operator()(auto& value, Visit& visit) const {
    WithoutKeys<Visit> io{visit};
    record::fields(value, io);
  }
};

}  // namespace

std::string packGrade(const Grade& grade) {
  Packer<StoredFields> packer;
  packer(grade);
  return std::move(packer.bytes);
}

Grade unpackGrade(std::string_view bytes) {
  Grade grade;
  Unpacker<StoredFields>{bytes}(grade);
  return grade;
}

}  // namespace grader
