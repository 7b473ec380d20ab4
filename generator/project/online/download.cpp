#include "project/online/download.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/diagnostic.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"
#include "platform/child.hpp"

namespace deckle {
namespace {

/// The address of a Google sheet, in its parts.
struct SheetAddress {
  /// Up to the end of its id.
  std::string start;
  /// What follows that, such as `edit`.
  std::string view;
  bool is_published = false;
  /// Of one of its tabs; may be empty.
  std::string gid{};
};

std::optional<SheetAddress> sheet_address(const std::string& address) {
  const std::vector<std::string_view> parts =
      split(std::string_view(address).substr(0, address.find_first_of("?#")), '/');
  const auto part = [&](std::size_t index) { return index < parts.size() ? parts[index] : ""; };
  // An account's number, as in /u/1/, may stand before the id.
  std::size_t id = part(4) == "u" ? 7 : 5;
  if (part(3) != "spreadsheets" || part(id - 1) != "d" || part(id).empty()) return std::nullopt;
  const bool is_published = part(id) == "e";
  id += is_published ? 1 : 0;
  SheetAddress sheet{fmt::format("{}//{}/spreadsheets/d/{}{}", part(0), part(2), is_published ? "e/" : "", part(id)),
                     std::string(part(id + 1)), is_published};
  // The one after the # is the tab that was open last.
  if (const std::size_t at = address.rfind("gid="); at != nowhere)
    sheet.gid = address.substr(at + 4, address.find_first_not_of("0123456789", at + 4) - at - 4);
  return sheet;
}

std::string direct_address(const Located<std::string>& address, const std::string& ending) {
  const auto sheet = sheet_address(address.value);
  const bool names_form = address.value.find("format=") != nowhere || address.value.find("output=") != nowhere;
  if (!sheet || sheet->view == "gviz" || names_form) return address.value;
  if (!is_among(ending, ".xlsx .ods .csv .tsv"))
    throw Error(address.where, "a Google sheet cannot be had as a " + ending + " file", "name its file cards.xlsx");
  const bool is_one_tab = is_among(ending, ".csv .tsv") && !sheet->gid.empty();
  return sheet->start + (sheet->is_published ? "/pub?output=" : "/export?format=") + ending.substr(1) +
         (is_one_tab ? "&gid=" + sheet->gid : "");
}

/// What curl's exit status means.
std::pair<std::string, std::string> reason_for(int status) {
  const char* check = "check the address and your connection";
  switch (status) {
    case 1: return {"it leads on to something other than a web address, or to one less secure", "check the address"};
    case 3: return {"it is not well formed", "copy all of it from your browser"};
    case 5:
    case 6: return {"its server was not found", check};
    case 7: return {"its server does not answer", check};
    case 18: return {"the answer was cut short", "try again"};
    case 28: return {"it took too long", check};
    case 35:
    case 60: return {"no secure connection to its server could be made", "check the address, and this computer's date"};
    case 47: return {over_limit("it is", limits::pull_redirects, "redirects"), "check the address"};
    case 63:
      return {over_limit("it is", limits::pull_bytes / limits::megabyte, "MB"), "take the pictures out of the sheet"};
    default: return {fmt::format("curl failed with status {}", status), check};
  }
}

}  // namespace

std::string sharing_hint(const std::string& address) {
  return sheet_address(address)
             ? "if the sheet is private, choose Share in Google Sheets, and let anyone with the link view it"
             : "the address must give the file itself, to someone who is not signed in";
}

std::string download(const Located<std::string>& address, const std::string& ending) {
  constexpr std::size_t code_size = 3;
  constexpr int too_large = 63;
  std::string direct;
  for (const char c : direct_address(address, ending)) direct += c == ' ' ? "%20" : std::string(1, c);
  // Without -q it would follow the user's own settings, which may hold a password.
  auto result = run_child("curl",
                          {"-q",
                           "--silent",
                           "--globoff",
                           "--location",
                           "--proto",
                           "=http,https",
                           "--proto-redir",
                           lower(direct).starts_with("https:") ? "=https" : "=http,https",
                           "--max-redirs",
                           std::to_string(limits::pull_redirects),
                           "--connect-timeout",
                           "20",
                           "--max-time",
                           std::to_string(limits::pull_seconds),
                           "--max-filesize",
                           std::to_string(limits::pull_bytes),
                           "--write-out",
                           "%{http_code}",
                           "--url",
                           direct},
                          limits::pull_bytes + code_size);
  const auto failure = [&](const std::string& reason, std::string hint) {
    return Error(address.where, "cannot fetch this address: " + reason, std::move(hint));
  };
  if (!result) throw failure("the program curl is not installed", "install curl, or download the sheet yourself");
  std::string& bytes = result->output;
  if (const int status = result->status.value_or(bytes.size() > limits::pull_bytes ? too_large : -1); status != 0) {
    const auto [reason, hint] = reason_for(status);
    throw failure(reason, hint);
  }
  const std::size_t size = bytes.size() - std::min(bytes.size(), code_size);
  const std::string code = bytes.substr(size);
  if (code == "401" || code == "403")
    throw failure(fmt::format("it is not open to everyone (status {})", code), sharing_hint(address.value));
  if (code == "404" || code == "410")
    throw failure(fmt::format("there is nothing there (status {})", code), "check the address");
  if (code == "400" && direct.find("gid=") != nowhere)
    throw failure("the sheet has no such tab (status 400)", "open the tab with the cards, and copy the address again");
  if (code != "200") throw failure("its server gave the status " + code, "check the address, or try again later");
  bytes.resize(size);
  return std::move(bytes);
}

}  // namespace deckle
