#include "app/server/snapshot.hpp"

#include <algorithm>

#include "app/common/locking.hpp"
#include "app/common/typed_values.hpp"
#include "app/server/describe.hpp"
#include "input/yaml/writing.hpp"
#include "project/deck_files.hpp"

namespace deckle {
Arguments controls_in(const Arguments& form) {
  Names names{"param", "seed", "sets", "lang", "since"};
  for (const Key& key : print_keys().keys) {
    if (key.type != Key::Type::file) names.push_back(flag_for(key.name).substr(2));
  }
  Arguments controls = form.only(names);
  for (const std::string& assignment : form.all("text")) {
    const auto [name, text] = split_assignment(assignment);
    controls.add("param", name + "=" + yaml_text(text.value_or("")));
  }
  return controls;
}

ServedDeck::ServedDeck(Arguments arguments, bool is_in_studio)
    : arguments_(std::move(arguments)), path_(read_deck_options(arguments_, files_).deck), is_in_studio_(is_in_studio) {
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
  options.will_draw = options.as_printed = true;
  return options;
}

std::string ServedDeck::command_for(const Arguments& form, const ShownDeck* shown) const {
  Arguments all = arguments(controls_in(form));
  // The page opens on the lock's sets and ink, which not every command does.
  if (const Project* project = shown ? &shown->open.project : nullptr; project && project->lock()) {
    const Deck& deck = project->deck();
    const auto is_usual = [&](const Set& set) { return set.optional != project->has_selected(set.name); };
    if (!all.has("--sets") && !std::ranges::all_of(deck.sets, is_usual)) all.add("--sets", join(project->sets(), ","));
    if (!all.has("--ink") && (project->print().ink != Ink::full || (deck.print && deck.print->find("ink"))))
      all.add("--ink", name_of(project->print().ink, ink_names));
  }
  const std::string what = form.text("what");
  const auto with_switch = [&](const std::string& name, const Options& options) {
    all.add(name, "true");
    return options + Options{{name, "", ""}};
  };
  const Options since{{"--since", "V", ""}};
  if (what == "sheet")
    return command_line("diff", with_switch("--sheet", drawing_options() + print_options({"paper"}) + since), all);
  if (what == "box") {
    const Options options = drawing_options() + box_print_options();
    return command_line("box", form.has("sleeved") ? with_switch("--sleeved", options) : options, all);
  }
  if (form.text("to") == "cricut" && what != "document") {
    all.add("--to", "cricut");
    if (what == "selection") all.add("--only", join(form.all("card"), ","));
    return command_line(
        "export", drawing_options() + print_options({"ink"}) + Options{{"--to", "TARGET", ""}, {"--only", "GLOB", ""}},
        all);
  }
  const Options options = drawing_options() + print_options();
  if (what == "changed") return command_line("build", with_switch("--changed", options + since), all);
  if (what == "selection") all.add("--only", join(form.all("card"), ","));
  return command_line("build", options + Options{{"--only", "GLOB", ""}}, all);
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
    if (last_good && last_good->controls == controls && last_good->open.project.has_current_cards(*files))
      chosen.earlier_cards = last_good->open.project.options_to_vary().earlier_cards;
    const auto deck = std::make_shared<ShownDeck>(std::move(chosen), files);
    deck->controls = controls;
    problems = deck->laid_out.problems();
    if (std::ranges::none_of(deck->laid_out.faces(), [](const Faces& faces) { return faces.front != nullptr; })) return;
    describe(*deck);
    shown = deck;
  });

  const bool is_broken = !shown;
  if (is_broken) shown = std::move(last_good);
  Map page{{"identity", Value(Hash().add(path_text(absolute_path(path_))).hex())},
           {"command", Value(command_for(controls, is_broken ? nullptr : shown.get()))},
           {"broken", Value(is_broken)},
           {"problems", describe(problems.all())},
           {"deck", shown ? shown->description : Value()}};
  const std::string version = Hash().add(Value(page).to_json()).hex();
  page.set("version", Value(version));
  return std::make_shared<const Snapshot>(
      Snapshot{controls, files->stamps(), problems.all(), is_broken, shown, Value(page).to_json(), version});
}

}  // namespace deckle
