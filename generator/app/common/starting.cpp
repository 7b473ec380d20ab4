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

TableRequest table_request(const Arguments& arguments, const std::filesystem::path& file) {
  TableRequest request{file,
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
  const auto from = arguments.get("--from");
  if (!from) return example_starter(name, folder, options, files);
  if (is_web_address(from->text())) {
    const OnlineSheet sheet = fetch_sheet({std::string(trim(from->text())), from->where()}, files);
    Files with_sheet(files);
    with_sheet.lay_over(folder / sheet.file, sheet.bytes);
    Starter starter =
        starter_from_table(name, folder, table_request(arguments, folder / sheet.file), options, with_sheet);
    set_up_pulling(starter, sheet);
    return starter;
  }
  if (!files.is_folder(from->text()))
    return starter_from_table(name, folder, table_request(arguments, from->text()), options, files);
  for (const char* flag : {"--sheet", "--at", "--encoding", "--as", "--no-header", "--look", "--playtest"}) {
    if (arguments.has(flag))
      throw Error(Location::of_flag(flag), "this does not apply to a folder of finished pictures", "leave it out");
  }
  return starter_from_pictures(name, folder, {from->text(), from->where()}, options.size, files);
}

}  // namespace deckle
