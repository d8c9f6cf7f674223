#pragma once

#include <optional>
#include <string>

#include "grader/serve/hand_in/pages/page.hpp"

// `sender` is the holder of the private link that the page is under, if any.
namespace grader::serve::hand_in {

/// The statement and the form; or the list of problems, with a form for any of them. After a
/// refusal it says why, and the form holds what was typed.
Response formPage(const Page& page, const std::optional<Sender>& sender,
                  const std::optional<Diagnostic>& refusal = {}, Status status = Status::Ok);

/// The form alone, for any of the problems. It starts with this one chosen.
std::string formToHandInAgain(const Page& page, const Sender& sender, const std::string& problem);

/// Links to the statements, the ranking and the sender's own work, and the deadline.
std::string signposts(const Page& page, const std::optional<Sender>& sender);

}  // namespace grader::serve::hand_in
