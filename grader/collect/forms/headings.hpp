#pragma once

#include <string>
#include <string_view>

#include "grader/base/text/pattern.hpp"

namespace grader {

/// A heading as the patterns expect it: `E-mail address:` is `E MAIL ADDRESS`.
std::string spacedWords(std::string_view heading);

/// How forms and teachers word their headings.
struct FormHeadings {
  // The forms' own columns.
  Pattern googlesTime;
  Pattern microsoftsTime;
  Pattern editTime;
  Pattern account;
  Pattern quizTotal;
  Pattern quizMark;  ///< For the heading as it is written.

  // Who the student is.
  Pattern email;
  Pattern number;
  Pattern surname;
  Pattern givenName;
  Pattern name;
  Pattern bothNames;

  // Whose name or number is asked for.
  Pattern ofAThing;
  Pattern ofTheStudent;
  Pattern teacher;
  Pattern partner;

  // The work.
  Pattern which;
  Pattern problem;
  Pattern language;
  Pattern notes;
  Pattern code;
};

const FormHeadings& knownHeadings();

}  // namespace grader
