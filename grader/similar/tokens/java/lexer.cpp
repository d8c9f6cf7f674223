#include "grader/similar/tokens/java/lexer.hpp"

#include <string>

#include "grader/languages/java/commands.hpp"

namespace grader::similar {

LexerTool javaLexer() {
  auto command = javaToolCommand(Limits(), "ReadTokens");
  for (const std::string package : {"api", "parser", "util"}) {
    command.insert(command.begin() + 1,
                   "--add-exports=jdk.compiler/com.sun.tools.javac." + package + "=ALL-UNNAMED");
  }
  // It ends before the optimising compiler would pay.
  command.insert(command.begin() + 1, "-XX:TieredStopAtLevel=1");
  return {command, withJavaTools({})};
}

}  // namespace grader::similar
