#pragma once

#include <string>

#include "grader/languages/calls/call.hpp"

namespace grader {

/// The languages that functions are graded in.
enum class Syntax { C, Cpp, Java, Python };

/// An array is a bare list of items, as it stands after `=` in a declaration.
std::string literalOf(const Value& value, Type type, Syntax syntax);

/// The usual spelling. Python has none, and that of C is for one item.
std::string typeNameOf(Type type, Syntax syntax);

}  // namespace grader
