#include "grader/explain/native/cpp_error_words.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/explain/native/signs.hpp"

namespace grader::native {
namespace {

/// The type in the first quotes after `lead`, as a student would write it.
std::string typeAfter(std::string_view text, std::string_view lead) {
  auto type = quotedAfter(text, lead);
  if (type.starts_with("const char [") || type == "const char*") {
    return "const char*";
  }
  for (const auto* noise : {"std::", "__cxx11::", "const "}) {
    type = replaced(type, noise, "");
  }
  return excerpt(replaced(type, "basic_string<char>", "string"), 80);
}

/// From `no match for 'operator<' (operand types are 'T' {aka 'U'} and 'V')`.
Message aboutOperator(const Remark& error) {
  const auto sign = replaced(error.quoted(), "operator", "");
  const auto left = typeAfter(error.text, "operand types are");
  const auto right = typeAfter(error.text, " and ");
  const bool isInput = contains(left, "istream") || contains(left, "ifstream");
  const bool isOutput = contains(left, "ostream") || contains(left, "ofstream");
  if ((isInput && sign == "<<") || (isOutput && sign == ">>")) {
    return Message("`cin` reads with `>>`, and `cout` prints with `<<`");
  }
  if (isInput && (right == "const char*" || contains(right, "overloaded"))) {
    return Message("`>>` reads only into variables: a text or `endl` is printed with `cout`");
  }
  if (isOutput && sign == "<<" && right == "void") {
    return Message("this prints the result of a function that returns nothing");
  }
  if (contains(right, "overloaded")) {
    return {};
  }
  if (isOutput && sign == "<<") {
    return Message("`<<` cannot print a whole `{}`: print its parts one by one", right);
  }
  if (isInput && sign == ">>") {
    return Message("`>>` cannot read a whole `{}`: read its parts one by one", right);
  }
  if (sign == "<" && left == right) {
    return Message(
        "this has to put values of type `{}` in order: give that type an `operator<`, or pass a "
        "function that compares them",
        left);
  }
  if (left == "string" && right == "char") {
    return Message(
        "a `string` cannot be compared with a character: use double quotes, or an index");
  }
  return left.empty()
             ? Message()
             : Message("`{}` does not work between the types `{}` and `{}`", sign, left, right);
}

/// Of the names whose header GCC does not suggest.
Message aboutHeader(const Remark& error) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> headers{{
      {"iomanip", "setprecision setw setfill"},
      {"numeric", "accumulate iota"},
      {"sstream", "stringstream istringstream ostringstream"},
      {"fstream", "fstream ifstream ofstream"},
      {"queue", "priority_queue"},
  }};
  const bool isIncomplete =
      contains(error.text, "incomplete type") && contains(error.text, "std::");
  const auto quoted = replaced(error.quoted(), "std::", "");
  const auto name = quoted.substr(0, quoted.find(' '));
  // GCC suggests `std::` where the header is there.
  const bool isUnknown = error.isAboutUnknownName() && !contains(error.text, "mean 'std::");
  for (const auto& [header, names] : headers) {
    if ((isIncomplete || isUnknown) && std::ranges::count(words(names), name) > 0) {
      return Message("`{}` needs `{}` at the top of the file", name,
                     "#include <" + std::string(header) + ">");
    }
  }
  return {};
}

Message aboutClass(const Remark& error) {
  const auto name = excerpt(error.name(), 80);
  const auto brackets = Message("`{}` is a method: it is called with `()` after its name", name);
  const auto unlike = Message(
      "the class declares no `{}` like this one: compare the name, the types and any `const`",
      name);
  const auto abstract =
      Message("this class leaves a pure virtual method undefined, so it can have no objects");
  const std::array<Sign, 10> signs{{
      {"is private within this context",
       Message("`{}` is private, so only the methods of its class may use it", name)},
      {"invalid use of member function", brackets},
      {"invalid use of non-static member function", brackets},
      {"no declaration matches", unlike},
      {"definition of implicitly-declared", unlike},
      {"as 'this' argument discards qualifiers",
       Message("this calls a method that is not marked `const`, on an object that is `const`")},
      {"base operand of '->' has non-pointer type",
       Message("this is no pointer, so its members are reached with `.`, not `->`")},
      {"without object",
       Message("`{}` is a method, so it is called on an object of its class", name)},
      {"to be of abstract type", abstract},
      {"of abstract class type", abstract},
  }};
  return plainly(error.text, signs);
}

Message aboutTypes(const Remark& error) {
  const auto& text = error.text;
  if (text.starts_with("conversion from") || text.starts_with("cannot convert") ||
      text.starts_with("invalid conversion from")) {
    const auto wanted = typeAfter(text, " to ");
    const auto given = typeAfter(text, "");
    return wanted.empty() || wanted == given
               ? Message()
               : Message("this gives a value of type `{}` where one of type `{}` is needed", given,
                         wanted);
  }
  if (text.starts_with("invalid operands of types 'const char") && text.ends_with("'operator+'")) {
    return Message("`+` cannot join these: one side must be a `string`, or print each with `<<`");
  }
  if (text.starts_with("no matching function for call")) {
    const auto call = error.quoted();
    const auto name = error.name();
    if (call == name + "::" + name + "()") {
      return Message("this needs a constructor of `{}` that takes no arguments, and there is none",
                     excerpt(name, 80));
    }
  }
  return {};
}

}  // namespace

Message aboutCpp(const Remark& error) {
  if (error.text.starts_with("no match for 'operator")) {
    return aboutOperator(error);
  }
  if (error.isAboutUnknownName() && error.quoted() == "end1") {
    return Message("`{}` is not declared; did you mean `{}`?", "end1", "endl");
  }
  for (const auto& plain : {aboutHeader(error), aboutClass(error), aboutTypes(error)}) {
    if (!plain.empty()) {
      return plain;
    }
  }
  return {};
}

}  // namespace grader::native
