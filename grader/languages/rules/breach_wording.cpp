#include "grader/languages/rules/breach_wording.hpp"

namespace grader::rules {

Message banWording(Construct construct, const std::string& name) {
  switch (construct) {
    case Construct::Loops:
      return Message("a loop is not allowed here");
    case Construct::Recursion:
      return Message("recursion is not allowed here");
    case Construct::Goto:
      return Message("goto is not allowed here");
    case Construct::Globals:
      return Message("the global variable {} is not allowed", name);
    case Construct::Calls:
      return Message("calling {} is not allowed here", name);
    case Construct::Imports:
      break;
  }
  return Message("using {} is not allowed", name);
}

Message demandWording(Construct construct, const std::string& where, const std::string& name) {
  switch (construct) {
    case Construct::Loops:
      return Message("{} must use a loop", where);
    case Construct::Recursion:
      return Message("{} must use recursion", where);
    case Construct::Globals:
      return Message("{} must use a global variable", where);
    case Construct::Calls:
      return Message("{} must call {}", where, name);
    case Construct::Goto:
    case Construct::Imports:
      break;
  }
  return Message("{} must use {}", where, construct == Construct::Goto ? "goto" : name);
}

}  // namespace grader::rules
