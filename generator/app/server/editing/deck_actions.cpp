#include <fmt/format.h>

#include "app/common/requests.hpp"
#include "app/common/typed_values.hpp"
#include "app/server/describe.hpp"
#include "app/server/editing/actions.hpp"
#include "app/server/editing/card_table.hpp"
#include "app/server/editing/draws.hpp"
#include "core/length.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"
#include "input/encoding.hpp"
#include "input/yaml/parser.hpp"
#include "input/yaml/writing.hpp"
#include "project/online/pull.hpp"
#include "scaffold/looks.hpp"

namespace deckle::actions {
namespace {

namespace fs = std::filesystem;

/// It may be too broken to be a project.
void change_deck_file(Workbench& bench, const std::function<void(YamlFile&)>& change) {
  const SourcePtr source = decode_text(bench.deck().path(), bench.revision().bytes(bench.deck().path()).value_or(""));
  if (stamp_of(*source) != bench.form().text("stamp")) throw changed_meanwhile(source->path);
  bench.revision().change_yaml(*source, change);
}

std::string way_from_deck(const Workbench& bench, const fs::path& file) {
  return yaml_text(path_text(way_between(real_path(bench.deck().path().parent_path()), real_path(file))));
}

}  // namespace

std::string change_deck(Workbench& bench) {
  const Setting changes = bench.json("changes");
  change_deck_file(bench, [&](YamlFile& file) {
    for (const Value& each : changes.list()) {
      const Map change = changes.part(each).map();
      const List steps = changes.part(change.find("path") ? *change.find("path") : Value()).list();
      if (steps.empty()) throw changes.mismatch("a list of changes with paths", "");
      const YamlPath path = mapped(steps, [&](const Value& step) {
        return step.text() ? YamlPath::value_type(*step.text()) : changes.part(step).count(0, limits::values);
      });
      if (const Value* value = change.find("value")) {
        file.assign(followed(file.root(), path), *parse_value("value", yaml_literal(*value)));
      } else if (const Value* yaml = change.find("yaml")) {
        file.set(path, yaml->to_text());
      } else if (const Value* expression = change.find("expression")) {
        file.set(path, yaml_string(expression->to_text()));
      } else {
        file.remove({followed(file.root(), parent_of(path)) / path.back()});
      }
    }
  });
  return printable(bench.form().text("name"));
}

std::string add_group(Workbench& bench) {
  const Arguments& form = bench.form();
  const std::string name = lower(id_part(form.text("name")));
  const Cut cut{form.get_or("size", "poker").size(face_sizes()),
                form.get_or("shape", "rect").choice<CardShape>(card_shape_names)};
  const Set& set = *find_by(bench.project().deck().sets, bench.project().sets().at(0), &Set::name);
  if (trim(form.text("name")).empty() || find_by(set.groups, name, &Group::name))
    throw Error({}, "the group needs a name that no other has");
  const auto add_file = [&](const fs::path& folder, const std::string& file, const std::string& bytes) {
    const fs::path path = bench.revision().free_path(folder / portable_name(file));
    bench.revision().put(path, bytes);
    return way_from_deck(bench, path);
  };
  const auto [front, back] = plain_piece(name, cut, set.groups.size() + 1);
  std::string group =
      fmt::format("\nsize: {}\nshape: {}\nfront: {}\nback: {}\n", yaml_text(form.get_or("size", "poker").text()),
                  name_of(cut.shape, card_shape_names), add_file(bench.root() / "templates", name + ".yaml", front),
                  add_file(bench.root() / "templates", name + "-back.yaml", back));
  group += form.has("generated")
               ? "count: 12\nfields:\n  name: {pick: [Wood, Stone, Grain]}"
               : fmt::format("from: {}\ncopies: $qty", add_file(bench.deck().path().parent_path(), name + ".csv",
                                                                "Name,Qty,Text\nFirst,1,\nSecond,1,\n"));
  // In a set that is there, the newcomers would take part in its draws, and so change the other cards.
  const Deck& deck = bench.project().deck();
  const bool stands_apart = !(set.fields.empty() && deck.fields.empty()) && !find_by(deck.sets, name, &Set::name);
  change_deck_file(
      bench, [&](YamlFile& file) { file.set(groups_path(file.root(), stands_apart ? name : set.name) / name, group); });
  return "Add the group " + name;
}

std::string replace_icon(Workbench& bench) {
  const std::string icon = bench.form().text("icon");
  const std::string file = way_from_deck(bench, bench.keep_picture(bench.art_folder()));
  change_deck_file(bench, [&](YamlFile& deck) { deck.set({"icons", icon}, file); });
  return fmt::format("Give the icon {{{}}} a picture", printable(icon));
}

std::string save_params(Workbench& bench) {
  const Arguments controls = controls_in(bench.form());
  const Arguments started = bench.deck().arguments(Arguments());
  const auto overruled = [](const std::string& flag) {
    return Error({}, "the server was started with " + flag + ", which would overrule the saved value",
                 "start it without that flag");
  };
  if (controls.has("--seed") && started.has("--seed")) throw overruled("--seed");
  change_deck_file(bench, [&](YamlFile& file) {
    const auto save = [&](const YamlPath& path, std::string_view typed) {
      const NodePtr wanted = parse_value("--param", typed);
      if (wanted->plain && wanted->to_value().text() && wanted->text != trim(typed))
        throw Error({}, fmt::format("YAML reads {} as {}", quote(typed), quote(wanted->text)), "put it in quotes");
      if (const Node* old = node_at(file.root(), path); old && !Expr(*old, "").constant())
        throw Error(old->where, "this is an expression, so it was not overwritten", "change it in your editor");
      file.assign(path, *wanted);
    };
    for (const std::string& param : controls.all("--param")) {
      const auto [name, typed] = split_assignment(param);
      for (const std::string& other : started.all("--param")) {
        if (split_assignment(other).first == name) throw overruled("--param " + other);
      }
      save({"params", name}, typed.value_or(""));
    }
    if (controls.has("--seed")) save({"seed"}, controls.text("--seed"));
  });
  return "Save the params";
}

std::string save_print_settings(Workbench& bench) {
  const Arguments controls = controls_in(bench.form());
  change_deck_file(bench, [&](YamlFile& file) {
    for (const Key& key : print_keys().keys) {
      const auto chosen = controls.get(flag_for(key.name));
      if (chosen)
        file.set({"print", std::string(key.name)}, key.type == Key::Type::flag
                                                       ? Value(chosen->text() != "false").to_text()
                                                       : yaml_for_cell(chosen->text(), nullptr, true));
    }
  });
  return "Keep the print settings";
}

std::string pull(Workbench& bench) {
  const auto files = bench.deck().files();
  const NodePtr deck = read_yaml(*files, bench.deck().path(), "the deck", {});
  const std::vector<RemoteFile> remote = read_remote_files(*deck);
  pull_sheets(remote, bench.revision(), *files);
  Names copies;
  for (const auto& change : bench.revision().changes()) {
    if (!find_by(remote, change.first, [](const RemoteFile& file) { return absolute_path(file.path); }))
      copies.push_back(printable(change.first.filename().string()));
  }
  return "Pull the online sheet" + (copies.empty() ? "" : ", and keep your own edits as " + enumerate(copies, "and"));
}

}  // namespace deckle::actions
