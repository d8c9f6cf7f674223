#include "grader/explain/java/error_sentences.hpp"

#include <map>
#include <string_view>

#include "grader/base/text/strings.hpp"

namespace grader::explain_java {
namespace {

using Sentences = std::map<std::string_view, Message>;

Sentences syntaxSentences(const JavacError& error) {
  const Message outside(
      "this is outside any method: there may be one `{}` too many above, or a `{}` missing", "}",
      "{");
  const Message unclosed("a quote is opened on this line and is not closed");
  const Message letter("single quotes hold just one character; a text goes in double quotes");
  return {
      {"unclosed.block", Message("the `{}` on this line is never closed", "{")},
      {"premature.eof", Message("the file ends too soon: a `{}` is missing here or above", "}")},
      {"illegal.start.of.expr",
       Message("Java does not expect this here: something is missing from this line, or a `{}` "
               "above it",
               "}")},
      {"illegal.start.of.type", outside},
      {"unclosed.str.lit", unclosed},
      {"unclosed.char.lit", letter},
      {"empty.char.lit", letter},
      {"unclosed.comment", Message("this comment has no `*/` to close it")},
      {"illegal.char",
       Message("this line has a character that Java does not know, such as a curly quote")},
      {"else.without.if",
       Message("no `if` goes with this `else`: look for a `;` after the condition, or for missing "
               "braces")},
      {"foreign", Message("Java writes `{}`, not `{}`", error.meant, error.name)},
      {"bare.condition", Message("the condition of an `if` or a `while` goes in parentheses")},
      {"commas.in.for", Message("the three parts of a `for` have `;` between them")},
      {"missing.plus", Message("a `+` is missing between a text and what is joined to it")},
      {"semicolon.after.heading",
       Message("the `;` after this heading cuts the method off from its body")},
      {"not.stmt", Message("this is not a whole statement: it neither assigns nor calls anything")},
      {"invalid.meth.decl.ret.type.req",
       Message(
           "a method needs a result type, such as `void`, and a constructor needs the very name "
           "of its class")},
  };
}

Sentences meaningSentences(const JavacError& error) {
  const auto& [code, message, name, meant] = error;
  const Message arguments("the arguments of this call do not fit the method's parameters");
  return {
      {"cant.resolve",
       meant.empty() ? Message("`{}` is not declared anywhere", name)
                     : Message("Java does not know `{}` here; did you mean `{}`?", name, meant)},
      {"no.such.member", Message("what comes before the dot has no `{}`", name)},
      {"out.of.scope",
       Message("`{}` does not exist here: a variable lasts only from its declaration to the end of "
               "its block",
               name)},
      {"missing.new", Message("`{}` is a class: an object of it is made with `new`", name)},
      {"missing.call", Message("`{}` is a method, so it needs `()` after it", name)},
      {"void.returns", Message("this returns a value, but the method is declared `void`")},
      {"missing.import", Message("`{}` needs `import {};` at the top of the file", name, meant)},
      {"var.might.not.have.been.initialized",
       Message("`{}` may have no value yet on this line: give it one where it is declared", name)},
      {"non-static.cant.be.ref",
       Message("`{}` is not static, so it cannot be used here without an object", name)},
      {"unreported.exception.need.to.catch.or.throw",
       Message("this may throw an exception that must be caught, or declared with `throws`")},
      {"already.defined", name.empty() ? Message("this method is declared twice")
                                       : Message("`{}` has already been declared", name)},
      {"assignment.as.condition", Message("`=` assigns a value; to compare, write `==`")},
      {"lossy.conversion",
       Message("a value of type `{}` does not fit in `{}` without a cast", name, meant)},
      {"prob.found.req", Message("a value here is of the wrong type ({})", message)},
      {"missing.ret.stmt",
       Message("the method can get to its end, on this line, without a `return`")},
      {"unreachable.stmt",
       Message("this can never run: it comes after a `return`, a `break` or an endless loop")},
      {"cant.apply.symbol", arguments},
      {"cant.apply.symbols", arguments},
      {"cant.deref", Message("a number, a `char` or a `boolean` has no methods or fields")},
      {"array.req.but.found",
       Message("`[]` works only on an array; a text has `charAt`, and a list has `get`")},
  };
}

}  // namespace

Message sentenceFor(const JavacError& error) {
  auto sentences = syntaxSentences(error);
  sentences.merge(meaningSentences(error));
  if (const auto found = sentences.find(error.code); found != sentences.end()) {
    return found->second;
  }
  if (error.code == "expected" && !error.name.empty()) {
    return Message("Java expects a `{}` on this line", error.name);
  }
  if (error.code.starts_with("expected") && error.message.starts_with("class, ")) {
    return Message(
        "this is outside any class: the `class` line may be missing, or there may be one `{}` too "
        "many above",
        "}");
  }
  if (error.code == "expected" && contains(error.message, "<identifier>")) {
    return Message("a name or a type is missing here, or this statement is outside any method");
  }
  return Message("the compiler says: {}", error.message);
}

}  // namespace grader::explain_java
