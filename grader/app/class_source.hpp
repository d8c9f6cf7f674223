#pragma once

#include "grader/app/grade.hpp"
#include "grader/collect/read_class.hpp"

// What a request to grade names, read from the disk. All of it throws InputError.
namespace grader {

Course courseFor(const GradeRequest& request);

/// Empty if the request names no file, and its folder has none.
Adjustments adjustmentsFor(const GradeRequest& request, const Course& course);

/// The whole class, whatever the shard.
ClassSource classSourceFor(const GradeRequest& request, const Course& course);

}  // namespace grader
