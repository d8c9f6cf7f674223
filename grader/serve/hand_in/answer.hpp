#pragma once

#include <string>

#include "grader/base/system/file_tree.hpp"
#include "grader/collect/matching/matcher.hpp"
#include "grader/serve/hand_in/keeping/ledger.hpp"

// What the grader makes of one hand-in's files. These throw Refusal.
namespace grader::serve::hand_in {

/// With archives opened, as `grader grade` finds them under `folder`.
HandIn unpacked(const FileTree& files, const std::string& folder = "");

/// The version as the only work of a student.
Submission submissionOf(const Version& version, const FileTree& files, const Matcher& matcher);

/// Refuses files that would not count for the problem, while the student can still put that right.
/// The options and notes of a `submission.yaml` among them complete those of `version`.
void checkAnswer(const Problem& problem, const FileTree& files, const Matcher& matcher,
                 Version& version);

}  // namespace grader::serve::hand_in
