#pragma once

#include <string>

#include "grader/exchange/web_address.hpp"
#include "grader/serve/http/request.hpp"

namespace grader::serve {

/// Whether `Host` names this server. Any other name may be a stranger's that was pointed here.
bool namesThisServer(const Request& request, const WebAddress& ours);

/// False if a browser says that another site's page sent it. Scripts say nothing, and pass.
bool comesFromOurPages(const Request& request, const WebAddress& ours);

/// What other machines call this one.
std::string machineName();

}  // namespace grader::serve
