#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "grader/app/publish.hpp"
#include "grader/base/text/translator.hpp"
#include "grader/run/course.hpp"

namespace grader {

struct GradeRequest {
  std::string submissions;
  std::string roster;
  std::string adjustments;  ///< Empty for the one in `out`, if there is one.
  std::string out;
  Scoring scoring = Scoring::Groups;
  std::optional<Shard> shard;
  bool noCache = false;
  bool search = false;  ///< For inputs outside the suite that accepted solutions fail.
  bool similar = false;
  Depth explain = Depth::Quick;
  PresentationChanges presentation;
  CourseSettings course;
  bool keepsLastPresentation = false;  ///< Rather than the record's.
  bool isStillOpen = false;            ///< Work is being handed in; see `ClassSource`.
  JobLimit* jobLimit = nullptr;        ///< A server's, which has other work too.
};

/// Collects, runs, marks and publishes. `onWaiting` is called if another run holds the folder.
Published gradeClass(GradeRequest request, const Progress& progress = {},
                     const std::function<void()>& onWaiting = {});

struct Matching {
  ClassWork classWork;
  std::string listing;  ///< Which file answers what.
};

/// Only collects.
Matching matchClass(const GradeRequest& request, const Translator& translate = &Message::text);

struct CheckRequest {
  std::string problem;
  std::vector<std::string> files;
  Options options;
  Depth explain = Depth::Deep;
  Scoring scoring = Scoring::Groups;
  PresentationChanges presentation;
  CourseSettings course;
};

/// Results with one student and one problem. Nothing is written.
Results checkSolution(CheckRequest request);

}  // namespace grader
