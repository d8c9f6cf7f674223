#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "grader/languages/calls/call.hpp"

// What a harness reads and writes: lines of words, simple to parse in any language.
//
//   a value   a number, `true`, `false`, `null`, `x` and the bytes of a string or character in hex,
//             or an array's length and then its items
//   an answer a value for each of `Signature::answerTypes`
//   stdin     a line for each call: the function's index, its arguments and, if its answer is what
//             it prints, how many bytes that may be
//   channel   `ready`, then a line for each call:
//               returned ANSWER | changed ANSWER (it also changed arguments that are not inout) |
//               threw STRING | absent STRING (what was found instead) |
//               mistyped PART STRING (what that part of the answer was) | endless COUNT (of items)
//               | verbose (it printed too much) | crashed SIGNAL | exited CODE | slow | idle |
//               memory | lacks STRING (what this machine does not have; a program's launcher may
//               say it too)
//
// After the last call, a harness may write `done` instead of exiting.
// After a call that leaves it unfit, a harness writes `restart` and exits. If it exits without
// that, the next call is to blame. Either way it is started again for the calls that are left.
// A call that meets the limit of memory or threads is made again, as the only one on stdin.
// Expected values never reach it, so forging a line gains nothing over returning the value.
namespace grader::wire {

constexpr const char* endMarker = "\ndone\n";

/// How a harness is told of a function: its name, its result and its parameters, as words.
/// An `inout` parameter starts with `&`.
std::string describe(const Signature& function);

std::string encode(const Call& call);

/// Nothing unless `words` is exactly one value of that type.
std::optional<Value> decode(std::string_view words, Type type);
std::optional<Value> decodeAnswer(std::string_view words, const Signature& function);

}  // namespace grader::wire
