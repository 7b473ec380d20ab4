#include "app/server/editing/editor.hpp"

#include <fmt/format.h>

#include "app/common/locking.hpp"
#include "app/server/editing/actions.hpp"
#include "app/server/editing/card_table.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

struct Action {
  std::string_view name;
  std::string (*run)(Workbench&);
  /// It changes cards' fields, and no template.
  bool is_of_data = false;
};

constexpr std::array all_actions{Action{"layer", actions::change_layer},
                                 Action{"order-layer", actions::order_layer},
                                 Action{"copy-layer", actions::copy_layer},
                                 Action{"delete-layer", actions::delete_layer},
                                 Action{"replace-picture", actions::replace_picture},
                                 Action{"add-layer", actions::add_layer},
                                 Action{"cells", actions::set_cells, true},
                                 Action{"add-row", actions::add_row, true},
                                 Action{"copy-row", actions::copy_row, true},
                                 Action{"delete-row", actions::delete_row, true},
                                 Action{"add-column", actions::add_column, true},
                                 Action{"delete-column", actions::delete_column, true},
                                 Action{"copy-to-csv", actions::copy_to_csv, true},
                                 Action{"field", actions::set_field, true},
                                 Action{"drop-picture", actions::drop_picture, true},
                                 Action{"deck", actions::change_deck},
                                 Action{"add-group", actions::add_group},
                                 Action{"replace-icon", actions::replace_icon},
                                 Action{"params", actions::save_params},
                                 Action{"print", actions::save_print_settings},
                                 Action{"pull", actions::pull}};

std::string effect_of(const Workbench& bench) {
  const std::size_t changed = bench.changed_cards().size();
  if (bench.lost_cards() > 0) return counted(bench.lost_cards(), "card") + " fewer";
  return changed == 0 ? "no card looks different" : counted(changed, "card") + " changed";
}

Value describe_step(const UndoHistory::Step* step) {
  return step ? Value(Map{{"step", Value(step->number)}, {"name", Value(step->name)}}) : Value();
}

}  // namespace

Value Editor::act(const Arguments& form, std::string_view upload) {
  const std::scoped_lock lock(mutex_);
  const std::string name = form.text("action");
  Workbench bench(deck_, snapshots_, form, upload);
  UndoHistory history(deck_.path(), *deck_.files());
  Map answer{{"note", Value("")}};
  if (name == "undo" || name == "redo") {
    answer.set("note", Value(go(name == "undo" ? UndoHistory::Way::undo : UndoHistory::Way::redo, bench, history)));
  } else if (name == "lock" || name == "restore") {
    answer.set("note", Value(record_lock(bench, history)));
  } else if (!name.empty()) {
    const Action* action = find_by(all_actions, name, &Action::name);
    if (!action) throw Error({}, "there is no action " + quote(name));
    const std::string step = action->run(bench);
    if (!bench.revision().changes().empty()) {
      const std::shared_ptr<const ShownDeck> trial = bench.try_out(action->is_of_data);
      if (name == "drop-picture" && bench.changed_cards().empty()) {
        throw Error({}, "the card would look no different with this picture",
                    "if it has no place for one, open Design, add a picture, and let it show a column");
      }
      snapshots_.keep_trial(trial);
      history.take(step, bench.revision());
      answer.set("note", Value(fmt::format("{}: {}.", step, effect_of(bench))));
      answer.set("cards", Value(bench.changed_cards()));
      if (form.has("group"))
        answer.set("table", CardTable(trial->open.project, form.text("group"), bench.revision()).describe());
    } else if (name == "pull") {
      answer.set("note", Value("The online sheet has not changed."));
    }
  }
  answer.set("undo", describe_step(history.next(UndoHistory::Way::undo)));
  answer.set("redo", describe_step(history.next(UndoHistory::Way::redo)));
  return Value(std::move(answer));
}

std::string Editor::go(UndoHistory::Way way, Workbench& bench, UndoHistory& history) {
  const bool is_undo = way == UndoHistory::Way::undo;
  if (!history.next(way)) throw Error({}, is_undo ? "there is nothing to undo" : "there is nothing to redo");
  const std::string name = history.next(way)->name;
  if (bench.form().has("step") && bench.form().text("step") != std::to_string(history.next(way)->number)) {
    throw Error({}, fmt::format("another tab has gone on, so the next step is now {}", quote(name)),
                "ask again if you mean that one");
  }
  bench.form().has("pass") ? history.forget(way) : history.go(way, bench.revision());
  return fmt::format("{}: {}.", bench.form().has("pass") ? "Passed over" : is_undo ? "Undone" : "Redone", name);
}

std::string Editor::record_lock(Workbench& bench, UndoHistory& history) {
  const Arguments& form = bench.form();
  const bool records = form.text("action") == "lock";
  bench.revision().bytes(lock_path(deck_.path()));
  if (bench.snapshot()->version != form.text("version")) throw changed_meanwhile(deck_.path());
  if (form.has("since") && records)
    throw Error({}, "the page is comparing with an earlier version", "go back to comparing with the lock");
  Output versions;
  NewLock lock;
  if (records) {
    const OpenProject open(bench.options(), deck_.files());
    const LaidOutDeck laid_out(open.project, open.project.cards(), Purpose::lock);
    laid_out.problems().throw_if_errors();
    RecordOptions options;
    if (!form.text("note").empty()) options.note = form.text("note");
    lock = new_lock(laid_out, options, versions);
  } else {
    lock = restored_lock(deck_.path(), form.get_or("number", ""), *deck_.files(), versions);
  }
  versions.commit();
  bench.revision().put(lock_path(deck_.path()), std::move(lock.text));
  if (!bench.revision().changes().empty())
    history.take(records ? "Record the lock" : "Restore a version", bench.revision());
  return (records ? "Recorded " : "Restored ") + join(lock.report, ". ") + ".";
}

}  // namespace deckle
