#include "grader/explain/native/error_words.hpp"

#include <array>

#include "grader/base/text/printable.hpp"
#include "grader/explain/native/cpp_error_words.hpp"
#include "grader/explain/native/signs.hpp"

namespace grader::native {
namespace {

Message aboutPunctuation(const Remark& error) {
  const auto unclosed =
      Message("a `{}` is missing: a block that was opened above is never closed", "}");
  const auto outside = Message(
      "this is outside any function: there may be one `{}` too many, or a `{}` missing, here or "
      "above",
      "}", "{");
  const auto separator = Message("a `;` or a `,` is missing or misplaced on this line");
  const auto foreign = Message(
      "this line has a character that is not part of the language, such as a curly quote or a dash "
      "from a word processor");
  const std::array<Sign, 28> signs{{
      {"expected declaration or statement at end of input", unclosed},
      {"expected '}' at end of input", unclosed},
      {"function-definition is not allowed here", unclosed},
      {"expected identifier or '(' before '}'", outside},
      {"expected identifier or '(' before 'return'", outside},
      {"expected identifier or '(' before 'if'", outside},
      {"expected identifier or '(' before 'for'", outside},
      {"expected identifier or '(' before 'else'", outside},
      {"expected unqualified-id before 'return'", outside},
      {"expected declaration before '}'", outside},
      {"expected identifier or '(' before 'while'", outside},
      {"expected declaration specifiers or '...' before string constant", outside},
      {"expected unqualified-id before 'if'", outside},
      {"expected unqualified-id before 'for'", outside},
      {"stray '\\", foreign},
      {"extended character", foreign},
      {"stray '", Message("`{}` does not belong here", error.quoted())},
      {"missing terminating", Message("a quote is opened on this line and never closed")},
      {"unterminated comment", Message("this comment is never closed with `*/`")},
      {"expected ';' before ')'", Message("a `;` is missing, or there is one `)` too many")},
      {"expected ';'", Message("a `;` is missing on this line")},
      {"expected ',' or ';'", separator},
      {"expected '=', ',', ';'", separator},
      {"expected expression before",
       Message("something is missing, or out of place, before `{}`", error.quoted())},
      {"expected ')'", Message("a `)` or a `,` is missing on this line")},
      {"expected ']'", Message("a `]` is missing on this line")},
      {"expected '('", Message("a `(` is missing on this line")},
      {"without a previous 'if'",
       Message(
           "this `else` has no `if`: look for a `;` after the condition, or for missing braces")},
  }};
  return plainly(error.text, signs);
}

Message aboutMeaning(const Remark& error) {
  const auto name = excerpt(error.name(), 80);
  const auto again = Message("`{}` is declared a second time here", name);
  const auto remainder = Message("`%` works only on whole numbers; for others, use `fmod`");
  const std::array<Sign, 13> signs{{
      {"too few arguments to function", Message("`{}` is called with too few arguments", name)},
      {"too many arguments to function", Message("`{}` is called with too many arguments", name)},
      {"no matching function for call",
       Message("no `{}` takes the arguments that it is given here", name)},
      {": No such file or directory",
       Message("there is no header called `{}`",
               excerpt(error.text.substr(0, error.text.find(':')), 80))},
      {"redeclaration of", again},
      {"redefinition of", again},
      {"lvalue required as left operand",
       Message("what is left of this `=` cannot be assigned to; a comparison is written `==`")},
      {"invalid operands to binary % ", remainder},
      {"to binary 'operator%'", remainder},
      {"assignment to expression with array type",
       Message(
           "an array cannot be assigned as a whole: copy its elements, or a text with `strcpy`")},
      {"did you mean to use '->'",
       Message("this is a pointer, so its members are reached with `->`, not `.`")},
      {"maybe you meant to use '->'",
       Message("this is a pointer, so its members are reached with `->`, not `.`")},
      {"has no member named", Message("`{}` has no member called `{}`", excerpt(error.quoted(), 80),
                                      quotedAfter(error.text, "has no member named"))},
  }};
  return plainly(error.text, signs);
}

}  // namespace

Message unknownName(const std::string& name, const std::string& meant) {
  return meant.empty()
             ? Message("`{}` is not declared: check its spelling, and that it is declared above",
                       excerpt(name, 80))
             : Message("`{}` is not declared; did you mean `{}`?", excerpt(name, 80), meant);
}

Message errorInPlainWords(const Remark& error) {
  if (auto plain = aboutCpp(error); !plain.empty()) {
    return plain;
  }
  if (error.isAboutUnknownName() && !contains(error.text, "template type")) {
    return unknownName(error.quoted(), quotedAfter(error.text, "did you mean"));
  }
  for (const auto& plain : {aboutPunctuation(error), aboutMeaning(error)}) {
    if (!plain.empty()) {
      return plain;
    }
  }
  return Message("the compiler says: {}", excerpt(error.text, 300));
}

}  // namespace grader::native
