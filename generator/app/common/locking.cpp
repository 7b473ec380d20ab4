#include "app/common/locking.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/wording.hpp"
#include "platform/shell.hpp"

namespace deckle {
namespace {

std::string way_back(const std::filesystem::path& deck, const Archive& archive, std::size_t number) {
  return fmt::format("deckle versions {} --restore {}", shell_quoted(path_text(deck)),
                     shell_quoted(archive.versions().spelling_of(number)));
}

}  // namespace

NewLock new_lock(const LaidOutDeck& laid_out, const RecordOptions& options, Output& output, const Progress& progress) {
  const Project& project = laid_out.project();
  const Deck& deck = project.deck();
  const LockRecord record = make_lock(laid_out, options);
  NewLock made{to_text(record.lock), {}};
  Archive archive(project.files(), deck.path(), output);
  const std::size_t earlier = project.whole_lock() ? archive.keep_earlier(*project.whole_lock()) : 0;
  archive.keep(record, made.text, laid_out, options.note, progress);

  Names& lines = made.report;
  lines.push_back(fmt::format("{} of {}{}", counted(project.cards().size(), "card"), enumerate(project.sets(), "and"),
                              deck.version.empty() ? "" : ", as version " + deck.version));
  if (!record.kept_sets.empty())
    lines.push_back(fmt::format("It still counts {} as printed", enumerate(record.kept_sets, "and")));
  if (!record.forgotten_sets.empty())
    lines.push_back(fmt::format("The lock no longer counts {} as printed", enumerate(record.forgotten_sets, "or")));
  for (const LockedParam& param : deck.changed_params)
    lines.push_back(fmt::format("{}={} is in force until you edit that param in the deck", param.name, param.typed));
  if (record.replaced > 0)
    lines.push_back(fmt::format("It replaces {}; to go back: {}", counted(record.replaced, "printed card"),
                                way_back(deck.path(), archive, earlier)));
  return made;
}

NewLock restored_lock(const std::filesystem::path& deck, const Setting& version, Files& files, Output& output) {
  Archive archive(files, deck, output);
  const Version& wanted = archive.versions().find(version);
  NewLock made{to_text(archive.versions().lock_of(wanted)),
               {fmt::format("{}, with {}", wanted.title(), counted(wanted.cards, "card"))}};
  const std::optional<Lock> earlier = read_lock(files, lock_path(deck));
  if (const std::size_t number = earlier ? archive.keep_earlier(*earlier) : wanted.number; number != wanted.number)
    made.report.push_back("The deck's own files are as they were; to go back: " + way_back(deck, archive, number));
  return made;
}

std::string compared_with(const Project& project) { return project.since() ? project.since()->title() : "the lock"; }

std::string unprinted_backs(const Project& project, const Changes& changes) {
  const auto backs = static_cast<std::size_t>(std::ranges::count_if(changes.print, &Changes::Print::only_back));
  if (backs == 0 || project.print().layout != SheetLayout::fronts) return "";
  return fmt::format("On {} only the back has changed, and this layout prints no backs", counted(backs, "card"));
}

std::string command_line(const std::string& command, const Options& options, const Arguments& arguments) {
  std::string line = "deckle " + command;
  for (const Option& option : options) {
    for (const std::string& value : arguments.all(option.name)) {
      const std::string flag = option.is_flag() ? " " + option.name : "";
      line += !option.is_switch() ? flag + (value.starts_with('-') && !flag.empty() ? "=" : " ") + shell_quoted(value)
              : value == "false"  ? " " + option.opposite()
                                  : flag;
    }
  }
  return line;
}

}  // namespace deckle
