#include "app/server/editor.hpp"

#include <fmt/format.h>

#include "app/common/locking.hpp"
#include "app/common/typed_values.hpp"
#include "app/server/describe.hpp"
#include "app/server/face_layers.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"
#include "input/encoding.hpp"
#include "input/yaml/parser.hpp"
#include "platform/output.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

Error changed_meanwhile(const fs::path& file,
                        const std::string& hint = "look at it again, and then repeat the change") {
  return {Location::of_file(file), "this file has changed on disk meanwhile, so it was left as it is", hint};
}

/// As it is now, if it is there.
std::optional<std::string> bytes_of(const ServedDeck& deck, const fs::path& file) {
  const auto files = deck.files();
  return files->exists(file) ? std::optional(files->read(file, "the file", limits::asset_bytes, {})) : std::nullopt;
}

std::string bytes_with_stamp(const ServedDeck& deck, const fs::path& file, const std::string& stamp) {
  const std::optional<std::string> bytes = bytes_of(deck, file);
  if (!bytes || stamp_of(*decode_text(file, *bytes)) != stamp) throw changed_meanwhile(file);
  return *bytes;
}

void replace_file(const ServedDeck& deck, const fs::path& file, const std::optional<std::string>& before,
                  const std::optional<std::string>& after) {
  Output output;
  after ? output.add({file, file != lock_path(deck.path())}, *after) : output.remove(file);
  // As late as can be, since writing takes a while.
  if (bytes_of(deck, file) != before) throw changed_meanwhile(file);
  output.commit();
}

/// What `deckle check` would find.
Diagnostics problems_of(const DeckOptions& options, Files& files) {
  Diagnostics problems;
  problems.attempt([&] {
    const Project project(options, files);
    problems = check_all(project);
    if (!problems.has_errors()) check_other_languages(project, problems);
  });
  return problems;
}

/// Throws unless, with this deck file, the deck builds as the tab has it, and still builds wherever it does now.
void require_buildable(const ServedDeck& deck, const Arguments& controls, const std::string& bytes) {
  const auto trial = deck.files();
  trial->lay_over(deck.path(), bytes);
  ShownDeck(deck.options(controls), trial).laid_out.problems().throw_if_errors();
  // The tab's other controls and the server's flags are not saved, and may hide a fault.
  for (const Names& sets : {Names(), Names{"all"}}) {
    const DeckOptions options{.deck = deck.path(), .sets = {sets}, .will_draw = true};
    const Diagnostics problems = problems_of(options, *trial);
    if (problems.has_errors() && !problems_of(options, *deck.files()).has_errors()) problems.throw_if_errors();
  }
}

}  // namespace

Value Editor::act(const Arguments& form) {
  constexpr std::size_t most_steps = 500;
  const std::scoped_lock lock(mutex_);
  const std::string action = form.text("action");
  std::string note;
  if (action == "undo" || action == "redo") {
    std::vector<Step>& from = action == "undo" ? done_ : undone_;
    if (from.empty()) throw Error({}, "there is nothing to " + action);
    Step& step = from.back();
    // The step stays, so that pressing again cannot take back an older one in its place.
    if (bytes_of(deck_, step.file) != step.after) {
      throw changed_meanwhile(step.file,
                              fmt::format("to {} {}, first take that change back in your editor", action, step.label));
    }
    replace_file(deck_, step.file, step.after, step.before);
    note = fmt::format("{} {}{}.", action == "undo" ? "Undid" : "Redid", step.label,
                       step.before ? "" : ", which removed the file");
    std::swap(step.before, step.after);
    (action == "undo" ? undone_ : done_).push_back(std::move(step));
    from.pop_back();
  } else if (!action.empty()) {
    if (!has({"layer", "params", "lock", "restore"}, action)) throw Error({}, "there is no action " + quote(action));
    Step step = action == "layer" ? change_layer(form) : action == "params" ? save_params(form) : record_lock(form);
    note = step.note;
    if (step.before != step.after) {
      replace_file(deck_, step.file, step.before, step.after);
      done_.push_back(std::move(step));
      if (done_.size() > most_steps) done_.erase(done_.begin());
      undone_.clear();
    }
  }
  const auto next = [](const std::vector<Step>& steps) { return Value(steps.empty() ? "" : steps.back().label); };
  return Value(Map{{"undo", next(done_)}, {"redo", next(undone_)}, {"note", Value(note)}});
}

Editor::Step Editor::change_layer(const Arguments& form) {
  FaceLayers layers(snapshots_.latest(controls_in(form))->shown, form);
  const PlacedLayer& layer = layers.layer(form.text("layer"));
  const Source& source = *layer.layer->where.source;
  // Another file may have changed, so that the number now stands for another layer.
  if (stamp_of(source) != form.text("stamp") || std::to_string(layer.layer->where.line) != form.text("line"))
    throw changed_meanwhile(source.path);
  const std::string bytes = bytes_with_stamp(deck_, source.path, stamp_of(source));
  std::map<std::string, std::string> wanted;
  Names names;
  for (const std::string& assignment : form.all("set")) {
    const auto [name, value] = split_assignment(assignment);
    wanted[names.emplace_back(name)] = value.value_or("");
  }
  return {fmt::format("{} at {}:{}", enumerate(names, "and"), source.path.filename().string(), layer.layer->where.line),
          source.path, bytes, with_changes(source.path, bytes, layers.properties_of(layer).changes_for(wanted))};
}

Editor::Step Editor::save_params(const Arguments& form) const {
  const Arguments controls = controls_in(form);
  const std::string bytes = bytes_with_stamp(deck_, deck_.path(), form.text("stamp"));
  const NodePtr root = parse_yaml(decode_text(deck_.path(), bytes));
  std::vector<YamlChange> changes;
  const auto add = [&](const YamlPath& path, std::string_view typed) {
    const NodePtr wanted = parse_value("--param", typed);
    if (wanted->plain && wanted->to_value().text() && wanted->text != trim(typed))
      throw Error({}, fmt::format("YAML reads {} as {}", quote(typed), quote(wanted->text)), "put it in quotes");
    for (YamlChange& change : changes_to(*root, path, *wanted)) {
      const Node* old = node_at(*root, change.path);
      if (old && !Expr(*old, "").constant())
        throw Error(old->where, "this is an expression, so it was not overwritten", "change it in your editor");
      changes.push_back(std::move(change));
    }
  };
  const Arguments started = deck_.arguments(Arguments());
  const auto overruled = [](const std::string& flag) {
    return Error({}, "the server was started with " + flag + ", which would overrule the saved value",
                 "start it without that flag");
  };
  if (controls.has("--seed") && started.has("--seed")) throw overruled("--seed");
  for (const std::string& param : controls.all("--param")) {
    const auto [name, typed] = split_assignment(param);
    for (const std::string& other : started.all("--param")) {
      if (split_assignment(other).first == name) throw overruled("--param " + other);
    }
    add({"params", name}, typed.value_or(""));
  }
  if (controls.has("--seed")) add({"seed"}, controls.text("--seed"));
  const std::string changed = with_changes(deck_.path(), bytes, changes);
  Diagnostics refusal;
  refusal.add({Location::of_file(deck_.path()), "with these values the deck would not build, so they were not saved"});
  if (!refusal.attempt([&] { require_buildable(deck_, controls, changed); })) refusal.throw_if_errors();
  return {"the params in " + deck_.path().filename().string(), deck_.path(), bytes, changed};
}

Editor::Step Editor::record_lock(const Arguments& form) {
  const fs::path file = lock_path(deck_.path());
  const Bytes before = bytes_of(deck_, file);
  if (snapshots_.latest(controls_in(form))->version != form.text("version")) throw changed_meanwhile(deck_.path());
  if (form.has("since") && form.text("action") == "lock")
    throw Error({}, "the page is comparing with an earlier version", "go back to comparing with the lock");
  Output versions;
  NewLock lock;
  if (form.text("action") == "restore") {
    lock = restored_lock(deck_.path(), form.get_or("number", ""), *deck_.files(), versions);
  } else {
    const OpenProject open(deck_.options(controls_in(form)), deck_.files());
    const LaidOutDeck laid_out(open.project, open.project.cards(), Purpose::lock);
    laid_out.problems().throw_if_errors();
    RecordOptions options;
    if (!form.text("note").empty()) options.note = form.text("note");
    lock = new_lock(laid_out, options, versions);
  }
  versions.commit();
  const bool records = form.text("action") == "lock";
  return {(records ? "recording " : "restoring ") + file.filename().string(), file, before, std::move(lock.text),
          (records ? "Recorded " : "Restored ") + join(lock.report, ". ") + "."};
}

}  // namespace deckle
