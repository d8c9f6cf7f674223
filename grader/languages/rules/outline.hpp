#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "grader/model/rule.hpp"

namespace grader {

/// What rules need to know of a program, in any language.
struct CodeOutline {
  /// Also a variable's initialiser, or the statements outside any function.
  struct Function {
    std::string name;  ///< With the classes and functions around it: `Tree.size.count`.
    std::size_t file = 0;
    std::size_t line = 0;
    bool isPrivate = false;
  };

  struct Site {
    std::size_t function = 0;
    std::size_t file = 0;
    std::size_t line = 0;
    bool isDead = false;  ///< After a `return`, or under `if (false)`.
  };

  /// The student has the benefit of any doubt: what is only possible meets a requirement, and
  /// breaks no ban.
  enum class Certainty {
    Indirect,  ///< It may lead there through a library, which never counts as recursion.
    Possible,
    Sure
  };

  /// Of a construct. Calls are here if they leave the outline's functions.
  struct Use {
    Site site;
    Construct construct = Construct::Loops;
    std::vector<std::string> names;  ///< All that a teacher may call it.
    Certainty certainty = Certainty::Sure;
  };

  struct Call {
    Site site;
    std::size_t callee = 0;
    Certainty certainty = Certainty::Sure;
  };

  /// A name or keyword in code that the parser could not make sense of.
  struct Unread {
    Site site;
    std::string word;
  };

  std::vector<Function> functions;
  std::vector<Use> uses;
  std::vector<Call> calls;
  std::vector<Unread> unread;
};

}  // namespace grader
