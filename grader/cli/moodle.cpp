#include "grader/app/moodle.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <iostream>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/time/time_zone.hpp"
#include "grader/cli/commands.hpp"
#include "grader/cli/progress.hpp"
#include "grader/exchange/moodle/tokens.hpp"
#include "grader/report/console.hpp"

namespace grader::cli {
namespace {

struct LoginArguments {
  std::string site;
  std::string user;
  bool pastesToken = false;
};

enum class Typing { Shown, Hidden };

/// From the terminal, or else the next line of the standard input.
std::string askFor(const std::string& what, Typing typing) {
  const auto prompt = what + ": ";
  std::string line;
  if (typing == Typing::Hidden && isTerminal(stdin)) {
    const char* typed = getpass(prompt.c_str());
    line = typed != nullptr ? typed : "";
  } else {
    std::fputs(isTerminal(stdin) ? prompt.c_str() : "", stderr);
    std::getline(std::cin, line);
  }
  if (trimmed(line).empty()) {
    throw InputError(Message("nothing was given for '{}'", what));
  }
  return std::string(withoutLastLineEnds(line));
}

Exit moodleLogin(const LoginArguments& arguments, const Wording& say) {
  const MoodleSite site(arguments.site);
  MoodleLogin login;
  if (arguments.pastesToken) {
    login.token = trimmed(askFor(say("Token"), Typing::Hidden));
  } else if (arguments.user.empty() && !tokenInEnvironment().empty()) {
    login.token = tokenFor(site);
  } else {
    login.user = arguments.user.empty() ? askFor(say("User name"), Typing::Shown) : arguments.user;
    login.password = askFor(say("Password"), Typing::Hidden);
  }
  fmt::print("{}\n", say("Logged in to {}. The token is in {}", site.root(),
                         logInToMoodle(site, login).string()));
  return Exit::Done;
}

/// What a teacher would want to know before grading; empty for most students.
std::string remarksOn(const Receipt& receipt, const Wording& say) {
  const auto zone = TimeZone::local();
  std::vector<std::string> remarks;
  const auto addExtension = [&](const std::optional<ClockTime>& end, const std::string& whose) {
    if (end) {
      remarks.push_back(say("extension until {}", zone.text(zone.instantOf(*end)) + whose));
    }
  };
  if (receipt.isLate && receipt.time) {
    remarks.push_back(say("late: {}", zone.text(zone.instantOf(*receipt.time))));
  }
  if (receipt.isDraft) {
    remarks.push_back(say("a draft"));
  }
  addExtension(receipt.extension, "");
  for (const auto& member : receipt.members) {
    addExtension(member.extension, " (" + member.name + ")");
  }
  return joined(remarks, "; ");
}

Exit moodlePull(const PullRequest& request, const Wording& say) {
  using enum Pulled::State;
  const auto pulled = [&] {
    ProgressBar bar(say);
    return pullFromMoodle(request, std::bind_front(&ProgressBar::show, &bar));
  }();
  std::vector<TableRow> rows;
  for (const auto& [student, state] : pulled.entries) {
    if (const auto remarks = remarksOn(student.receipt, say); !remarks.empty()) {
      rows.push_back({{student.id}, {remarks, Tone::Attention}});
    }
  }
  printWarnings(pulled.warnings, say);
  fmt::print(
      "{}\n{}{}\n", printable(pulled.title), layOut(rows, Palette(stdout), "  "),
      say("Fetched: {}. Unchanged: {}. Nothing handed in: {}. Failed: {}.", pulled.count(Fetched),
          pulled.count(Unchanged), pulled.count(Empty), pulled.count(Failed)));
  return pulled.count(Failed) == 0 ? Exit::Done : Exit::NotGraded;
}

/// With what tells them from a namesake.
std::string nameIn(const Push& push, const GradeChange& change) {
  const auto& who = change.participant;
  if (std::ranges::count(push.assignment.participants, who.name, &Participant::name) == 1) {
    return who.name;
  }
  return fmt::format("{} ({})", who.name, who.email.empty() ? std::to_string(who.user) : who.email);
}

TableRow rowOf(const Push& push, const GradeChange& change, const Wording& say) {
  const bool isSent = change.state == GradeChange::State::ToSend;
  return {{nameIn(push, change)},
          {change.before ? say.number(*change.before) : "-", Tone::Faint, true},
          {isSent ? "→" : ""},
          {isSent ? say.number(parseNumber<double>(change.offer.grade).value()) : "", Tone::Strong,
           true},
          {change.remark.empty() ? "" : say.described({change.remark}), Tone::Attention}};
}

void printPlan(const Push& push, const Wording& say) {
  using enum GradeChange::State;
  std::vector<TableRow> rows;
  for (const auto state : {ToSend, Held}) {
    for (const auto& change : push.changes) {
      if (change.state == state) {
        rows.push_back(rowOf(push, change, say));
      }
    }
  }
  printWarnings(push.warnings, say);
  fmt::print("{}\n{}\n{}{}\n",
             say("{}, out of {}: {}", printable(push.assignment.title),
                 say.number(push.assignment.maximum), printable(push.assignment.address)),
             say("Grades for: {}", printable(joined(push.problems))),
             layOut(rows, Palette(stdout), "  "),
             say("To send: {}. Already there: {}. Left as they are: {}.", push.count(ToSend),
                 push.count(Unchanged), push.count(Held)));
  std::fflush(stdout);
}

Exit moodlePush(const PushRequest& request, const Wording& say) {
  using enum GradeChange::State;
  auto push = [&] {
    ProgressBar bar(say);
    return pushToMoodle(
        request, [&](const Push& planned) { printPlan(planned, say); },
        std::bind_front(&ProgressBar::show, &bar), sayWaitingFor(request.reports, say));
  }();
  for (const auto& change : push.changes) {
    if (change.state == Failed) {
      push.warnings.push_back({change.remark, {nameIn(push, change)}});
    }
  }
  printWarnings(push.warnings, say);
  if (push.count(ToSend) > 0) {
    fmt::print("{}\n", say("Nothing was sent. Add --yes to send it."));
  } else if (push.count(Failed) > 0) {
    fmt::print("{}\n", say("Sent and read back: {}. Not confirmed: {}. It is safe to push again.",
                           push.count(Confirmed), push.count(Failed)));
    return Exit::NotGraded;
  } else if (push.count(Confirmed) > 0) {
    fmt::print("{}\n", say("Sent and read back: {}.", push.count(Confirmed)));
  }
  return Exit::Done;
}

void addMoodleLogin(CLI::App& moodle, Commands& commands) {
  auto [command, arguments] =
      commands.add(moodle, "login", "Get a token from the site, and keep it", moodleLogin);
  command.add_option("SITE", arguments.site, "The address of your Moodle")->required();
  auto* user =
      command.add_option("--user", arguments.user, "Your user name; otherwise it is asked")
          ->type_name("NAME");
  command
      .add_flag("--paste-token", arguments.pastesToken,
                "Ask for a token instead, as with single sign-on")
      ->excludes(user);
  command.footer("Example:\n  grader moodle login https://moodle.example.org");
}

void addMoodlePull(CLI::App& moodle, Commands& commands) {
  auto [command, request] =
      commands.add(moodle, "pull", "Fetch an assignment's work, as a class to grade", moodlePull);
  command.add_option("ASSIGNMENT_URL", request.address, "The address of the assignment's page")
      ->required();
  command.add_option("FOLDER", request.folder, "A new folder, or that of an earlier pull")
      ->required();
  command.footer(
      "Example:\n  grader moodle pull 'https://moodle.example.org/mod/assign/view.php?id=6' week1");
}

void addMoodlePush(CLI::App& moodle, Commands& commands) {
  auto [command, request] =
      commands.add(moodle, "push", "Send grades, comments and feedback pages", moodlePush);
  commands.worksOnResultsIn([&folder = request.reports] { return folder; });
  command.add_option("DIR", request.reports, "The output of `grader grade`")->required();
  command.add_flag("--yes", request.send, "Send the changes; without this they are only listed");
  command.add_flag("--overwrite", request.overwrite,
                   "Replace your own grades and comments, and do not wait for deadlines");
  command.footer("Example:\n  grader moodle push reports --yes");
}

}  // namespace

void addMoodleCommands(CLI::App& app, Commands& commands) {
  auto* moodle = app.add_subcommand("moodle", "Fetch work from Moodle, and send grades back");
  moodle->require_subcommand(1);
  for (const auto add : {addMoodleLogin, addMoodlePull, addMoodlePush}) {
    add(*moodle, commands);
  }
}

}  // namespace grader::cli
