#pragma once

#include <string>
#include <string_view>
#include <type_traits>

// Values as bytes, for a reader from the same build: nothing is named, and plain values are copied
// as they lie in memory. `Fields()(value, visit)` must call `visit` on each field of a structure.
namespace grader {

/// Lets one list of fields serve for writing, where the structure is const, and for reading.
template <typename Value, typename Of>
concept Holds = std::is_same_v<std::remove_const_t<Value>, Of>;

template <typename Fields>
struct Packer {
  std::string bytes;

  template <typename Value>
  void operator()(const Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (std::is_same_v<Value, std::string>) {
      (*this)(value.size());
      bytes += value;
    } else if constexpr (requires { value.has_value(); }) {
      (*this)(value.has_value());
      if (value) {
        (*this)(*value);
      }
    } else if constexpr (requires { value.size(); }) {
      (*this)(value.size());
      for (const auto& item : value) {
        (*this)(item);
      }
    } else {
      Fields()(value, *this);
    }
  }
};

/// Throws if the bytes end within a plain value.
template <typename Fields>
struct Unpacker {
  std::string_view bytes;

  template <typename Value>
  void operator()(Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
      bytes = bytes.substr(sizeof value);
    } else if constexpr (std::is_same_v<Value, std::string>) {
      const auto size = take<std::size_t>();
      value = bytes.substr(0, size);
      bytes.remove_prefix(value.size());
    } else if constexpr (requires { value.has_value(); }) {
      if (take<bool>()) {
        (*this)(value.emplace());
      }
    } else if constexpr (requires { value.size(); }) {
      value.resize(take<std::size_t>());
      for (auto& item : value) {
        (*this)(item);
      }
    } else {
      Fields()(value, *this);
    }
  }

  template <typename Plain>
  Plain take() {
    Plain value{};
    (*this)(value);
    return value;
  }
};

}  // namespace grader
