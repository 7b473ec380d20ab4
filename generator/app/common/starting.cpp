#include "app/common/starting.hpp"

#include <algorithm>

#include "app/common/typed_values.hpp"
#include "core/length.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

PartChoice part_choice(const std::string& assignment) {
  const Location where = Location::of_flag("--as");
  const auto [written, column] = split_assignment(assignment);
  if (!column)
    throw Error(where, quote(assignment) + " has no =", "write it as --as title=Nickname, or --as art= for none");
  std::string part = lower(written);
  std::ranges::replace_if(
      part, [](char c) { return c == '-' || c == '_'; }, ' ');
  part = part == "color" ? "colour" : part == "flavour" ? "flavor" : part;
  return {Setting(Value(part), where, "part").choice<Role>(part_names), std::string(trim(*column))};
}

TableRequest table_request(const Arguments& arguments) {
  TableRequest request{arguments.text("--from"),
                       {arguments.all("--sheet"), Location::of_flag("--sheet")},
                       {arguments.all("--at"), Location::of_flag("--at")},
                       {std::nullopt, Location::of_flag("--encoding")},
                       {arguments.has("--no-header"), Location::of_flag("--no-header")},
                       {mapped(arguments.all("--as"), part_choice), Location::of_flag("--as")}};
  if (const auto encoding = arguments.get("--encoding")) request.encoding.value = encoding->text();
  return request;
}

}  // namespace

Starter starter_for(const Arguments& arguments, const std::filesystem::path& folder, Files& files) {
  for (const char* flag : {"--from", "--playtest", "--look", "--size"}) arguments.forbid_together(flag, "--like");
  for (const char* flag : {"--sheet", "--at", "--encoding", "--as", "--no-header"}) {
    if (arguments.has(flag) && !arguments.has("--from"))
      throw Error(Location::of_flag(flag), "this is about a data file", "name one with --from");
  }
  if (const auto like = arguments.get("--like")) return starter_like(like->text(), like->where(), files);
  StarterOptions options{.playtest = arguments.has("--playtest")};
  if (const auto look = arguments.get("--look")) options.look = look->choice<StarterLook>(look_names);
  if (const auto size = arguments.get("--size")) options.size = size->size(face_sizes());
  const std::string name = printable(absolute_path(folder).filename().string());
  return arguments.has("--from") ? starter_from_table(name, folder, table_request(arguments), options, files)
                                 : example_starter(name, folder, options, files);
}

}  // namespace deckle
