#include <fmt/chrono.h>

#include <iostream>

#include "circle/invite.h"
#include "cli/command.h"
#include "cli/shell.h"
#include "cli/table.h"

namespace amble {
namespace {

// The one entry with this name, or whose `id_field` starts so.
Json RequireNamed(const Json& entries, const std::string& typed, const char* id_field) {
  std::vector<Json> found;
  for (const Json& entry : entries) {
    const Json& id = entry[id_field];
    const bool has_id = id.is_string()
                            ? typed.size() >= 4 && id.get<std::string>().starts_with(typed)
                            : ToText(id) == typed;
    if (has_id || entry["name"] == typed) found.push_back(entry);
  }
  if (found.size() == 1) return found[0];
  throw Error(ErrorCode::kNotFound,
              fmt::format("{} {} is called \"{}\". `amble circle list` shows names and ids.",
                          found.empty() ? "No" : "More than one", id_field, typed));
}

Json AllCircles(Shell& shell) { return shell.Ask("circles", {{"all_members", true}})["circles"]; }

Json NamedCircle(Shell& shell) {
  return RequireNamed(AllCircles(shell), shell.Text("CIRCLE"), "circle");
}

Json MembershipFields(const Shell& shell) {
  const std::string folder = shell.Text("--folder");
  const bool is_whole = folder.empty() || folder.starts_with("~/");
  Json fields = {{"folder", is_whole ? folder : std::filesystem::absolute(folder).string()},
                 {"share_events", shell.Has("--events")}};
  if (shell.Has("--as")) fields["member_name"] = shell.Text("--as");
  return fields;
}

void ReportCircleError(Shell& shell, const Json& error) {
  if (error.is_null()) return;
  std::cerr << "amble: " << Printable(error.get<std::string>()) << '\n';
  shell.Fail();
}

void RunCircleCreate(Shell& shell) {
  Json fields = MembershipFields(shell);
  fields["name"] = shell.Text("NAME");
  fields["kind"] = shell.Has("--computers") ? "computers" : "friends";
  const Json created = shell.Ask("circle_create", fields);
  shell.Print(created, [&] {
    std::cout << "Anyone with this invite and the folder can join, so send it privately:\n\n"
              << created["invite"].get<std::string>() << '\n';
  });
  ReportCircleError(shell, created["error"]);
}

void RunCircleJoin(Shell& shell) {
  Json fields = MembershipFields(shell);
  fields["invite"] = shell.Text("INVITE");
  // Someone else's invite of this kind would give them the user's whole history.
  if (ReadInvite(shell.Text("INVITE")).kind == CircleKind::kComputers &&
      !shell.Has("--computers")) {
    throw Error(ErrorCode::kBadValue,
                "That invite links computers, which then share all history and bookmarked sites. "
                "If it is from your own computer, add --computers.");
  }
  const Json joined = shell.Ask("circle_join", fields);
  shell.Print(joined, fmt::format("Joined. `amble circle shared {}` shows what the circle gets.",
                                  ToText(joined["circle"])));
  ReportCircleError(shell, joined["error"]);
}

void RunCircleSync(Shell& shell) {
  const Json synced = shell.Ask("circle_sync");
  shell.Print(synced, fmt::format("Published {} and read {}; {} set aside.",
                                  Counted(synced["published"], "record"), ToText(synced["read"]),
                                  ToText(synced["set_aside"])));
  for (const Json& error : synced["errors"]) ReportCircleError(shell, error);
}

void DescribeCircle(const Json& circle) {
  const Json& synced = circle["last_sync"];
  std::cout << fmt::format("{} ({}, id {})\nFolder: {}\nSynced: {}\n",
                           Printable(circle["name"].get<std::string>()),
                           circle["kind"].get<std::string>(), ToText(circle["circle"]),
                           Printable(circle["folder"].get<std::string>()),
                           synced.is_null() ? "never" : LocalTime(synced));
  if (!circle["error"].is_null()) {
    std::cout << "Error: " << Printable(circle["error"].get<std::string>()) << '\n';
  }
  std::cout << "Invite: " << circle["invite"].get<std::string>() << "\n\n";
  Table members({"Id", ">Searches", ">Likeness", "Name"});
  for (const Json& member : circle["members"]) {
    members.Add({member["member"].get<std::string>().substr(0, 8), ToText(member["searches"]),
                 member["likeness"].is_null() ? "" : Percent(member["likeness"]),
                 member["name"].get<std::string>() + (member["is_self"] ? " (you)" : "") +
                     (member["muted"] ? " (muted)" : "")});
  }
  members.Print();
  for (const Json& file : circle["set_aside"]) {
    std::cout << Printable(fmt::format("Set aside {}: {}", file["file"].get<std::string>(),
                                       file["reason"].get<std::string>()))
              << '\n';
  }
}

void RunCircleList(Shell& shell) {
  const Json circles = AllCircles(shell);
  shell.Print(circles, [&] {
    if (circles.empty()) std::cout << "You are in no circle.\n";
    for (const Json& circle : circles) {
      if (&circle != &circles.front()) std::cout << '\n';
      DescribeCircle(circle);
    }
  });
}

void DescribeSharedDay(const Json& day) {
  std::cout << fmt::format("{:%F}, searches: {}\n", fmt::gmtime(day["day"].get<Millis>() / kSecond),
                           ToText(day["searches"]));
  Table sites({">Shown", ">Approved", ">Score", "Site"});
  for (const Json& site : day["sites"]) {
    sites.Add({ToText(site["shown"]), ToText(site["approved"]),
               site["score"].is_null() ? "" : ToText(site["score"]), site["site"]});
  }
  if (!day["sites"].empty()) sites.Print();
  for (const Json& page : day["pages"]) {
    std::cout << Printable(page["url"].get<std::string>() + "  " + page["title"].get<std::string>())
              << '\n';
  }
  std::cout << '\n';
}

void RunCircleShared(Shell& shell) {
  Json fields = Json::object();
  if (shell.Has("CIRCLE")) fields["circle"] = NamedCircle(shell)["circle"];
  if (shell.Has("--invite")) fields["invite"] = shell.Text("--invite");
  const Json shared = shell.Ask("circle_shared", fields);
  shell.Print(shared, [&] {
    if (shared["kind"] == "computers") {
      std::cout
          << "Linked computers share the whole catalog, bookmarked sites included, all blocks "
             "and history, and with --events all events.\n";
    } else if (shared["days"].empty()) {
      std::cout << "Nothing so far.\n";
    }
    for (const Json& day : shared["days"]) DescribeSharedDay(day);
  });
}

void RunCircleMute(Shell& shell) {
  const Json circle = NamedCircle(shell);
  const Json member = RequireNamed(circle["members"], shell.Text("MEMBER"), "member");
  const bool on = !shell.Has("--undo");
  shell.Print(shell.Ask("circle_mute",
                        {{"circle", circle["circle"]}, {"member", member["member"]}, {"on", on}}),
              member["name"].get<std::string>() + (on ? " is muted." : " is no longer muted."));
}

void RunCircleRekey(Shell& shell) {
  const Json circle = NamedCircle(shell);
  Json without = Json::array();
  for (const std::string& typed : shell.Values("--without")) {
    without.push_back(RequireNamed(circle["members"], typed, "member")["member"]);
  }
  const Json moved =
      shell.Ask("circle_rekey", {{"circle", circle["circle"]}, {"without", without}});
  shell.Print(moved, [&] {
    std::cout << "The other members follow at their next sync. Newcomers need this invite:\n\n"
              << moved["invite"].get<std::string>() << '\n';
  });
}

void RunCircleLeave(Shell& shell) {
  const Json left = shell.Ask("circle_leave", {{"circle", NamedCircle(shell)["circle"]}});
  shell.Print(left, left["error"].is_null()
                        ? "You have left, and your records are out of the folder. Any copies that "
                          "others made of them cannot be taken back."
                        : "You have left, but your records could not be taken out of the folder.");
  ReportCircleError(shell, left["error"]);
}

void RunCircleShare(Shell& shell) {
  const bool on = !shell.Has("--undo");
  shell.Print(shell.Ask("share_page",
                        {{"url", shell.Text("URL")}, {"title", shell.Text("--title")}, {"on", on}}),
              on ? "Your friends get the page at the next sync."
                 : "The page leaves your records at the next sync.");
}

}  // namespace

Commands CircleCommands() {
  using enum Parameter::Kind;
  const Parameter circle{"CIRCLE", kRequired, "Its name or id"};
  const Parameter folder{"--folder", kRequired, "A folder that all members sync"};
  const Parameter as{"--as", kOptional, "The name that the others see"};
  const Parameter computers{"--computers", kFlag,
                            "Link your own computers, which share everything"};
  const Parameter events{"--events", kFlag, "Between linked computers, share events too"};
  return {
      {"circle", "Learn together with friends, or link your computers"},
      {"circle create",
       "Start a circle and print its invite",
       {{"NAME", kRequired, "The circle's name"}, folder, as, computers, events},
       {"amble circle create Readers --folder ~/Sync/readers --as Ada",
        "amble circle create Mine --folder ~/Sync --computers --as Laptop"},
       RunCircleCreate},
      {"circle join",
       "Join a circle, or give one a new folder or key",
       {{"INVITE", kRequired, "From any member"}, folder, as, computers, events},
       {"amble circle join amble1-00c4... --folder ~/Sync/readers --as Ben"},
       RunCircleJoin},
      {"circle sync",
       "Publish your records and read the others'",
       {},
       {"amble circle sync"},
       RunCircleSync},
      {"circle list",
       "Show your circles, their members and the records set aside",
       {},
       {"amble circle list"},
       RunCircleList},
      {"circle shared",
       "Show what a circle gets from you; with --json, the records themselves",
       {{"CIRCLE", kOptional, "Its name or id (default: a new circle of friends)"},
        {"--invite", kOptional, "For a circle that you have not joined yet"}},
       {"amble circle shared Readers", "amble circle shared --invite amble1-00c4..."},
       RunCircleShared},
      {"circle share",
       "Share a page with your circles of friends",
       {{"URL", kRequired, "The page's address"},
        {"--title", kOptional, "What friends can find it by"},
        {"--undo", kFlag, "Stop sharing it, even if you approved it"}},
       {"amble circle share https://example.org/essay --title 'On walking'"},
       RunCircleShare},
      {"circle mute",
       "Stop learning from a member",
       {circle, {"MEMBER", kRequired, "Their name or id"}, {"--undo", kFlag, "Hear them again"}},
       {"amble circle mute Readers Ben"},
       RunCircleMute},
      {"circle rekey",
       "Move a circle to a new key",
       {circle, {"--without", kAnyNumber, "A member to leave out"}},
       {"amble circle rekey Readers --without Ben"},
       RunCircleRekey},
      {"circle leave",
       "Leave, and take your records out of the folder",
       {circle},
       {"amble circle leave Readers"},
       RunCircleLeave},
  };
}

}  // namespace amble
