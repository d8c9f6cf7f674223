#pragma once

#include <string>

namespace grader::native {

/// From a record of probe.h's, that `program` sent, to one of trials/protocol.md.
std::string completed(const std::string& record, const std::string& program);

/// The record for a trial that sent none, from what `waitpid` says.
std::string endingOf(int status);

}  // namespace grader::native
