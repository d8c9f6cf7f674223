#pragma once

// The only two bytes that a box's terminal gives a meaning to, besides the line end.
namespace grader::sandbox {

/// Hands over what has been typed of a line. With nothing typed, that is the end of input.
constexpr char handOverKey = '\x04';

/// Makes the next byte an ordinary one.
constexpr char literalKey = '\x16';

}  // namespace grader::sandbox
