#include "app/server/snapshot.hpp"

#include <algorithm>

#include "app/common/typed_values.hpp"
#include "app/server/describe.hpp"
#include "input/yaml/writing.hpp"
#include "platform/shell.hpp"
#include "project/deck_files.hpp"

namespace deckle {
namespace {

/// For the user to copy.
std::string command_to_build(const Arguments& arguments) {
  std::string line = "deckle build";
  for (const Option& option : drawing_options() + print_options()) {
    for (const std::string& value : arguments.all(option.name)) {
      const std::string flag = option.name.starts_with('-') ? " " + option.name : "";
      const bool is_switch = option.value.empty() && !flag.empty();
      line += is_switch ? flag : flag + (value.starts_with('-') && !flag.empty() ? "=" : " ") + shell_quoted(value);
    }
  }
  return line;
}

}  // namespace

Arguments controls_in(const Arguments& form) {
  Arguments controls = form.only(
      {"param", "seed", "sets", "lang", "ink", "paper", "margin", "layout", "flip", "bleed", "marks", "pack", "color"});
  for (const std::string& assignment : form.all("text")) {
    const auto [name, text] = split_assignment(assignment);
    controls.add("param", name + "=" + yaml_text(text.value_or("")));
  }
  return controls;
}

ServedDeck::ServedDeck(Arguments arguments)
    : arguments_(std::move(arguments)), path_(read_deck_options(arguments_, files_).deck) {
  confined(files_, {path_});
}

Arguments ServedDeck::arguments(const Arguments& controls) const {
  Arguments all = arguments_;
  for (const auto& [name, value] : controls.values()) {
    Names kept = name == "param" ? all.all(name) : Names();
    std::erase_if(kept, [param = split_assignment(value).first](const auto& other) {
      return split_assignment(other).first == param;
    });
    kept.push_back(value);
    all.set(name, kept);
  }
  return all;
}

DeckOptions ServedDeck::options(const Arguments& controls) const {
  DeckOptions options = read_deck_flags(arguments(controls));
  options.deck = path_;
  // Requests overlap, and the console has one bar.
  options.progress = {};
  options.will_draw = true;
  return options;
}

SnapshotPtr ServedDeck::snapshot(const Arguments& controls, std::shared_ptr<const ShownDeck> last_good) const {
  const auto files = this->files();
  // Even a deck that is gone must be watched, to see it come back.
  files->note(path_);
  Diagnostics problems;
  std::shared_ptr<const ShownDeck> shown;
  problems.attempt([&] {
    DeckOptions chosen = options(controls);
    if (last_good) chosen.earlier_assets = last_good->open.project.assets().loaded();
    const auto deck = std::make_shared<ShownDeck>(std::move(chosen), files);
    problems = deck->laid_out.problems();
    if (std::ranges::none_of(deck->laid_out.faces(), [](const Faces& faces) { return faces.front.has_value(); }))
      return;
    describe(*deck);
    shown = deck;
  });

  const bool is_broken = !shown;
  if (is_broken) shown = std::move(last_good);
  Map page{{"identity", Value(Hash().add(absolute_path(path_).string()).hex())},
           {"command", Value(command_to_build(arguments(controls)))},
           {"broken", Value(is_broken)},
           {"problems", describe(problems.all())},
           {"deck", shown ? shown->description : Value()}};
  const std::string version = Hash().add(Value(page).to_json()).hex();
  page.set("version", Value(version));
  return std::make_shared<const Snapshot>(
      Snapshot{controls, files->stamps(), problems.all(), is_broken, shown, Value(page).to_json(), version});
}

}  // namespace deckle
