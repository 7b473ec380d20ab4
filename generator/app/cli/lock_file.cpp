#include "app/cli/lock_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/common/console.hpp"
#include "app/common/requests.hpp"
#include "core/wording.hpp"
#include "platform/disk_cache.hpp"
#include "project/bundled.hpp"

namespace deckle {
namespace {

Hash last_build_key(const Project& project) {
  return Hash().add("last build").add(path_text(real_path(project.deck().path()))).add(project.translation().tag);
}

/// All that flags decide about the cards, but for their sets.
std::string outcome_of(const Project& project) {
  Hash hash = project.deck()
                  .random_key()
                  .add(Value(project.deck().params).to_json())
                  .add(static_cast<std::uint64_t>(project.print().ink));
  for (const Card& card : project.all_cards()) hash.add(Value(card.fields).to_json());
  return hash.hex();
}

}  // namespace

void write_lock(const std::filesystem::path& deck, const std::function<NewLock(Output&)>& make) {
  const std::filesystem::path path = lock_path(deck);
  NewLock lock;
  try {
    Output output;
    lock = make(output);
    output.add({path}, lock.text);
    output.commit();
  } catch (const Error& error) {
    // An installed game is in a folder that its user cannot write to.
    if (path.parent_path() != bundled_folder() || !std::string_view(error.what()).starts_with("cannot write")) throw;
    throw error.amended([&](Diagnostic& problem) {
      problem.hint =
          "a lock goes beside its deck, so make your own copy: deckle new DIR --like " + path.stem().string();
    });
  }
  lock.report.front() = fmt::format("Wrote {}: {}", path_text(path), lock.report.front());
  for (const std::string& line : lock.report) print_line(printable(line));
}

void remember_build(const Project& project, const Arguments& arguments) {
  const Arguments deciding = arguments.only({"sets", "seed", "param", "fresh", "ink"});
  if (deciding == Arguments()) {
    forget_build(project);
    return;
  }
  const Options options = drawing_options() + print_options({"ink"});
  const std::string command = command_line("lock", options, arguments);
  const std::string flags = command_line("", options, deciding);
  DiskCache().store(last_build_key(project),
                    join({outcome_of(project), join(project.sets(), ","), flags.substr(flags.find('-')), command},
                         std::string(1, '\0')));
}

std::vector<Diagnostic> unlike_last_build(const Project& project) {
  const std::string remembered = DiskCache().find(last_build_key(project)).value_or("");
  const std::vector<std::string_view> parts = split(remembered, '\0');
  if (parts.size() != 4) return {};
  const auto is_selected = [&](std::string_view set) { return project.has_selected(set); };
  if (parts[0] == outcome_of(project) && std::ranges::all_of(split(parts[1], ','), is_selected)) return {};
  return {{project.deck().file,
           fmt::format("the last build had {}, and gave other cards than this lock records", parts[2]),
           fmt::format("if those are the ones that you printed, run: {}", parts[3]), Severity::warning}};
}

void forget_build(const Project& project) {
  DiskCache cache;
  if (!cache.find(last_build_key(project)).value_or("").empty()) cache.store(last_build_key(project), "");
}

}  // namespace deckle
