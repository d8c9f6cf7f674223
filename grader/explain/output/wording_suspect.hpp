#pragma once

#include <memory>
#include <optional>

#include "grader/explain/editor.hpp"
#include "grader/explain/examiner.hpp"
#include "grader/model/evidence.hpp"

namespace grader {

struct Miswording {
  Suspect suspect;
  bool isAllThatIsWrong = false;  ///< Every value is right, and none is missing or extra.
};

using EditorMaker = std::unique_ptr<Editor> (*)(const Subject&);

/// The statement that printed the first wrong character, or the last before what is missing, if its
/// own wording is to blame: not a value that it was given, nor the choice to run it. Wrong words
/// that are spelt elsewhere are blamed there; an editor is made only if the source must be read.
std::optional<Miswording> miswordingIn(const Subject& subject, const Failure& failure,
                                       const Watched& watched, const Evidence& evidence,
                                       EditorMaker makeEditor);

}  // namespace grader
