#include "deck/deck_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "deck/data_files.hpp"
#include "deck/deck_keys.hpp"
#include "input/encoding.hpp"
#include "input/expr/lua.hpp"
#include "input/yaml/syntax_hints.hpp"

namespace deckle {
namespace {

SourcePtr read_script(const Keys& keys, Files& files, Diagnostics& problems) {
  SourcePtr script;
  const auto expr = keys.expr("script");
  if (!expr) return script;
  problems.attempt([&] {
    const auto name = expr->constant();
    if (!name) throw Error(expr->where(), "'script' cannot be an expression", "write the file's name");
    script = decode_text(name->path(), files.read(name->path(), "the script", limits::yaml_bytes, name->where()));
  });
  return script;
}

/// One test, or a list of them.
std::vector<Expr> read_tests(const Node& node) {
  if (node.kind != Node::Kind::list) return {Expr(node, "require")};
  return mapped(node.items, [](const NodePtr& test) { return Expr(*test, "require"); });
}

Edit read_edit(const Node::Entry& entry) {
  const Node& node = *entry.value;
  if (node.kind == Node::Kind::scalar && node.text == "drop") return {entry.key, entry.key_location, {}, true};
  if (node.kind != Node::Kind::map || node.entries.empty())
    throw Error(node.where, "an edit is a map of fields, or the word drop", "write it as base/unit/3: {cost: 2}");
  return {entry.key, entry.key_location, read_definitions(node, "an edit")};
}

void check_corner(Group& group) {
  Cut& cut = group.look.cut;
  if (cut.shape == CardShape::round) cut.corner = 0;
  if (2 * cut.corner <= cut.size.upright().width + tolerance_mm) return;
  throw Error(group.where,
              fmt::format("a 'corner' of {} mm is more than half of {}, the size of the group {}",
                          format_rounded(cut.corner), to_string(cut.size), quote(group.name)),
              "give this group a smaller 'corner'; playing cards have about 3 mm");
}

class DeckReader {
 public:
  DeckReader(Deck& deck, Files& files, Diagnostics& problems)
      : deck_(deck), files_(files), problems_(problems), lua_(deck.script), scope_(lua_, deck.globals, Hash()) {}

  void read(const Node& root, const Keys& keys, const Overrides& overrides) {
    const auto folder = absolute_path(deck_.path()).parent_path();
    deck_.globals.set(std::string(reserved_name), Value(Map{{"dir", Value(path_text(folder))}}));
    // The seed may read a param, and a param may be random, so such a deck has its params read twice.
    if (const auto seed = keys.expr("seed"); seed && !seed->constant()) read_globals(keys, overrides);
    keys.read("seed", scope_, [&](const Setting& seed) { deck_.seed = seed.integer(-largest_seed, largest_seed); });
    deck_.written_seed = deck_.seed;
    deck_.seed = seed_in_force(deck_, keys.expr("seed"), overrides, notes_);
    read_globals(keys, overrides);
    problems_.attempt([&] { lua_.check_script(scope_); });

    deck_.name = deck_.path().stem().string();
    keys.read("name", scope_, [&](const Setting& name) { deck_.name = name.text(); });
    keys.read("version", scope_, [&](const Setting& version) { deck_.version = version.text(); });
    problems_.attempt([&] { deck_.remote = read_remote_files(root); });
    if (const Node* rules = keys.node("rules")) problems_.attempt([&] { read_document("rules", *rules); });
    if (const Node* more = keys.node("documents")) problems_.attempt([&] { read_documents(*more); });
    if (const Node* box = keys.node("box")) problems_.attempt([&] { read_box(*box); });
    keys.read("fonts", scope_, [&](const Setting& fonts) {
      for (const Value& font : fonts.value().text() ? List{fonts.value()} : fonts.list()) {
        deck_.fonts.push_back(fonts.part(font));
      }
    });
    for (const Expr& icon : keys.definitions("icons")) {
      problems_.attempt([&] { deck_.icons.push_back(icon.read(scope_)); });
    }
    keys.read("language", scope_, [&](const Setting& language) { deck_.language = language_tag(language); });
    for (const Expr& other : keys.definitions("languages")) {
      problems_.attempt([&] {
        const std::string tag = language_tag({Value(other.key()), other.where(), "languages"});
        deck_.languages.emplace_back(other.evaluate(scope_), other.where(), tag);
      });
    }
    if (const Node::Entry* styles = root.find("styles")) deck_.styles = styles->value;
    if (const Node::Entry* print = root.find("print")) deck_.print = print->value;
    if (keys.node("release")) deck_.release = root.find("release")->value;
    if (const Node::Entry* playtest = root.find("playtest")) deck_.playtest = playtest->value;

    Look look;
    look.size_at = root.where;
    problems_.attempt([&] { read_sets(root, keys, read_look(keys, look)); });
    deck_.fields = read_fields(keys);
    if (const Node* edits = keys.node("edits")) {
      for (const Node::Entry& edit : edits->as_map("'edits'"))
        problems_.attempt([&] { deck_.edits.push_back(read_edit(edit)); });
    }

    if (const Node* checks = keys.node("checks")) {
      for (const NodePtr& check : checks->as_list("'checks'")) problems_.attempt([&] { read_check(*check); });
    }
    if (const Node* tune = keys.node("tune")) {
      for (const NodePtr& entry : tune->as_list("'tune'")) problems_.attempt([&] { read_tunable(*entry); });
    }
    for (const SourcePtr& file : {deck_.file.source, deck_.script})
      notes_.add_unless(deck_.allowed, encoding_doubt(file));
    deck_.notes = notes_.all();
  }

 private:
  void read_globals(const Keys& keys, const Overrides& overrides) {
    const RootScope scope(lua_, deck_.globals, deck_.random_key());
    for (const Expr& param : params_in_force(deck_, keys, overrides, notes_)) {
      problems_.attempt([&] {
        deck_.params.set(param.key(), param.evaluate(scope));
        deck_.globals.set(param.key(), *deck_.params.find(param.key()));
      });
    }
    keys.read("allow", scope, [&](const Setting& allow) { deck_.allowed = allow.warnings(); });
    problems_.attempt([&] { read_lookups(keys, scope); });
    for (const Expr& table : keys.definitions("tables")) {
      problems_.attempt([&] {
        if (deck_.params.find(table.key())) {
          throw Error(table.where(), quote(table.key()) + " is both a param and a table", "rename one");
        }
        deck_.globals.set(table.key(), table.evaluate(scope));
      });
    }
  }

  void read_document(const std::string& name, const Node& node) {
    if (node.kind != Node::Kind::map) {
      const Expr file(node, name);
      if (const auto written = file.constant()) static_cast<void>(written->path());
      deck_.documents.push_back({name, file});
      return;
    }
    const Keys keys(node, document_keys(), problems_);
    if (!keys.node("from"))
      throw Error(node.where, "this document has no 'from'",
                  fmt::format("name its Markdown file, as in from: {}.md", name));
    if (auto from = keys.expr("from"))
      deck_.documents.push_back(
          {name, *from, keys.expr("size"), keys.expr("columns"), keys.expr("margin"), keys.expr("page"), true});
  }

  void read_documents(const Node& node) {
    // Other files of a build end in these.
    Names taken{"rules", "box", "changed", "changes", "only", "cut"};
    for (const Node::Entry& entry : node.as_map("'documents'")) {
      problems_.attempt([&] {
        if (entry.key != id_part(entry.key) || has(taken, lower(entry.key))) {
          throw Error(entry.key_location, "a document cannot be called " + quote(entry.key),
                      entry.key == "rules"
                          ? "write 'rules:' at the top of the deck"
                          : "its name ends that of its PDF, so choose an unused one such as player-aid");
        }
        taken.push_back(lower(entry.key));
        read_document(entry.key, *entry.value);
      });
    }
  }

  void read_box(const Node& node) {
    const Keys keys(node, box_keys(), problems_);
    BoxSource box{keys.expr("front"), keys.expr("back"), keys.expr("side")};
    keys.read("thickness", scope_, [&](const Setting& thickness) {
      box.thickness = thickness.length();
      if (box.thickness < 0.05 || box.thickness > 10) {
        throw thickness.mismatch("from 0.05 to 10 mm", "measure a pile of cards, and divide by their number");
      }
    });
    deck_.box = std::move(box);
  }

  void read_lookups(const Keys& keys, const Scope& scope) {
    const Node* lookups = keys.node("lookups");
    if (!lookups) return;
    const Node* written = keys.node("tables");
    Tables tables(files_, mapped(keys.definitions("icons"), &Expr::key));
    for (const Node::Entry& entry : lookups->as_map("'lookups'")) {
      problems_.attempt([&] {
        const bool is_param = deck_.params.find(entry.key) != nullptr;
        if (is_param || (written && written->find(entry.key))) {
          throw Error(entry.key_location,
                      fmt::format("{} is both a {} and a lookup", quote(entry.key), is_param ? "param" : "table"),
                      "rename one");
        }
        deck_.globals.set(entry.key, read_lookup(entry, deck_.allowed, scope, tables, problems_));
      });
    }
    notes_.add_all(tables.notes());
  }

  Look read_look(const Keys& keys, Look look) const {
    if (keys.node("front")) look.front = keys.expr("front");
    if (keys.node("back")) look.back = keys.expr("back");
    keys.read("size", scope_, [&](const Setting& size) {
      look.cut.size = size.size(face_sizes());
      look.size_at = size.where();
    });
    keys.read("shape", scope_,
              [&](const Setting& shape) { look.cut.shape = shape.choice<CardShape>(card_shape_names); });
    keys.read("corner", scope_, [&](const Setting& corner) { look.cut.corner = corner.length(); });
    keys.read("safe", scope_, [&](const Setting& safe) { look.cut.safe = safe.length(); });
    keys.read("allow", scope_, [&](const Setting& allow) { look.allowed.add(allow.warnings()); });
    return look;
  }

  /// Likewise, for a set or a group.
  [[nodiscard]] Look read_own_look(const Keys& keys, const Look& outer) const {
    Look look = read_look(keys, outer);
    keys.read("bleed", scope_, [&](const Setting& bleed) { look.bleed = bleed.length(); });
    return look;
  }

  /// The entries of `sets` or `groups`, whose names go into ids.
  const std::vector<Node::Entry>& named_parts(const Node& node, std::string_view what) {
    const auto& entries = node.as_map(what);
    if (entries.empty()) throw Error(node.where, fmt::format("{} is empty", what), "indent its entries under it");
    std::map<std::string, std::string> by_id;
    for (const Node::Entry& entry : entries) {
      const auto [other, is_new] = by_id.try_emplace(lower(id_part(entry.key)), entry.key);
      if (is_new) continue;
      problems_.add({entry.key_location,
                     fmt::format("{} and {} would give cards the same ids", quote(other->second), quote(entry.key)),
                     "rename one"});
    }
    return entries;
  }

  void read_sets(const Node& root, const Keys& keys, const Look& look) {
    const Node* sets = keys.node("sets");
    const Node* groups = keys.node("groups");
    if (sets && groups) {
      throw Error(root.find("groups")->key_location, "a deck has 'sets' or 'groups', not both",
                  "move these groups into a set");
    }
    if (groups) deck_.sets.push_back({"base", false, read_groups(*groups, look), {}});
    if (!sets && !groups && !problems_.has_errors()) {
      throw Error(root.where, "this deck has no cards",
                  root.find("layers") ? "this is a template; name the deck that uses it"
                                      : "add 'groups:', or 'sets:' with groups in each");
    }
    if (!sets) return;
    for (const Node::Entry& entry : named_parts(*sets, "'sets'")) problems_.attempt([&] { read_set(entry, look); });
  }

  void read_set(const Node::Entry& entry, const Look& look) {
    const std::size_t earlier_problems = problems_.all().size();
    const Keys keys(*entry.value, set_keys(), problems_);
    if (entry.key == "all" || entry.key.find(',') != std::string::npos) {
      throw Error(entry.key_location, "a set cannot be called " + quote(entry.key),
                  {Choice::sets, " could not name it; avoid commas, and the name 'all'"});
    }
    Set set{entry.key, false, {}, read_fields(keys)};
    keys.read("optional", scope_, [&](const Setting& optional) { set.optional = optional.flag(); });
    if (const Node* groups = keys.node("groups")) {
      set.groups = read_groups(*groups, read_own_look(keys, look));
    } else if (problems_.all().size() == earlier_problems) {
      throw Error(entry.key_location, fmt::format("the set {} has no groups", quote(entry.key)),
                  "add 'groups:' under it");
    }
    deck_.sets.push_back(std::move(set));
  }

  std::vector<Group> read_groups(const Node& node, const Look& look) {
    std::vector<Group> groups;
    for (const Node::Entry& entry : named_parts(node, "'groups'")) {
      problems_.attempt([&] {
        const std::size_t earlier_problems = problems_.all().size();
        const Keys keys(*entry.value, group_keys(), problems_);
        auto source = read_source(*entry.value, keys);
        if (!source && problems_.all().size() == earlier_problems) {
          problems_.add({entry.key_location,
                         fmt::format("the group {} does not say where its cards come from", quote(entry.key)),
                         "give it one of count, each, cards or from"});
        }
        Group group{entry.key,          entry.key_location,  read_own_look(keys, look), source.value_or(EachSource{}),
                    keys.expr("where"), keys.expr("copies"), keys.expr("repeat"),       read_fields(keys)};
        if (const Node* tests = keys.node("require")) group.require = read_tests(*tests);
        group.unique = keys.expr("unique");
        if (const Node* cards = keys.node("cards")) yaml_hints::doubt_comments(*cards, group.look.allowed, notes_);
        keys.read("split", scope_, [&](const Setting& split) { group.look.split = split.flag(); });
        keys.read("new_sheet", scope_, [&](const Setting& starts) { group.look.new_sheet = starts.flag(); });
        check_corner(group);
        OnTable& table = group.look.on_table;
        keys.read("pile", scope_, [&](const Setting& pile) { table.pile = pile.text(); });
        keys.read("face_up", scope_, [&](const Setting& face_up) { table.face_up = face_up.flag(); });
        keys.read("tiles", scope_, [&](const Setting& tiles) { table.tiles = tiles.flag(); });
        groups.push_back(std::move(group));
      });
    }
    return groups;
  }

  std::optional<CardSource> read_source(const Node& group, const Keys& keys) {
    const Node::Entry* chosen = nullptr;
    for (const Node::Entry& entry : group.entries) {
      if (!keys.node("from") && std::ranges::count(file_keys(), entry.key, &Key::name) > 0) {
        problems_.add({entry.key_location, quote(entry.key) + " needs 'from'", "it says how to read that file"});
      }
      if (entry.key != "count" && entry.key != "each" && entry.key != "cards" && entry.key != "from") continue;
      if (chosen) {
        throw Error(entry.key_location,
                    fmt::format("a group has {} or {}, not both", quote(chosen->key), quote(entry.key)),
                    "for several of each card use 'copies'; otherwise make two groups");
      }
      chosen = &entry;
    }
    if (!chosen) return std::nullopt;
    if (chosen->key == "each" && chosen->value->kind == Node::Kind::map) {
      return EachSource{keys.definitions("each"), chosen->key_location, {}};
    }
    const auto expr = keys.expr(chosen->key);
    if (!expr) return std::nullopt;
    if (chosen->key == "each") return EachSource{{}, chosen->key_location, expr};
    if (chosen->key == "count") return CountSource{*expr};
    if (chosen->key == "cards") return ListSource{*expr};
    return read_file_source(*expr, keys);
  }

  std::vector<Field> read_fields(const Keys& keys) {
    std::vector<Field> fields;
    const Node* node = keys.node("fields");
    if (!node) return fields;
    problems_.attempt([&] {
      for (const Node::Entry& entry : node->as_map("'fields'")) {
        problems_.attempt([&] { fields.push_back(read_field(entry)); });
      }
    });
    return fields;
  }

  Field read_field(const Node::Entry& entry) {
    check_not_reserved(entry.key, entry.key_location);
    const Node& node = *entry.value;
    if (node.kind != Node::Kind::map) return {entry.key, entry.key_location, std::nullopt, Expr(node, entry.key)};
    const KeyTable& table =
        *draw_keys()[identify(node, draw_keys(), "a draw", "; a constant map is written {value: {...}}")];
    const Keys keys(node, table, problems_);
    const Expr main(*keys.node(table.marker), std::string(table.marker));
    Field field{entry.key, entry.key_location, keys.expr("when"), main};
    if (table.marker != "value")
      field.signature = fmt::format("{} {}", table.marker, Hash().add(node.to_value().to_json()).hex());
    if (table.marker == "pick") {
      field.rule = PickDraw{main,
                            keys.expr("take"),
                            keys.expr("margin"),
                            keys.expr("penalty"),
                            keys.expr("distinct"),
                            keys.expr("unique"),
                            keys.expr("pool"),
                            keys.expr("ring")};
    }
    if (table.marker == "deal") field.rule = DealDraw{main, keys.expr("vary_by")};
    if (table.marker == "mark") field.rule = MarkDraw{main, keys.expr("vary_by")};
    if (table.marker == "find")
      field.rule = FindDraw{main, keys.expr("until"), keys.expr("tries"), keys.expr("unique")};
    return field;
  }

  void read_check(const Node& node) {
    constexpr std::size_t most_stars = 10;
    const Keys keys(node, check_keys(), problems_);
    const Node* expect = keys.node("expect");
    if (!expect) throw Error(node.where, "this check has no 'expect'", "add one, such as expect: ${#cards == 52}");
    Check check{expect->text, Expr(*expect, "expect"), std::nullopt, 0};
    keys.read("name", scope_, [&](const Setting& name) { check.name = name.text(); });
    keys.read("cards", scope_, [&](const Setting& cards) { check.cards = cards; });
    keys.read("star", scope_, [&](const Setting& star) { check.star = star.count(1, most_stars); });
    if (const Node::Entry* playtest = node.find("playtest")) {
      if (!keys.node("star"))
        throw Error(playtest->key_location, "only a starred check plays games", "add 'star:' to this check");
      check.playtest = playtest->value;
    }
    deck_.checks.push_back(std::move(check));
  }

  void read_tunable(const Node& node) {
    constexpr std::size_t most_values = 1000;
    const Keys keys(node, tune_keys(), problems_);
    const auto needed = [&](const std::string& name) {
      if (const Node* value = keys.node(name)) return Expr(*value, name).read(scope_);
      throw Error(node.where, "this entry of 'tune' has no " + quote(name),
                  "write it as {cards: \"base/unit/*\", field: cost, values: 1..6}");
    };
    Tunable tunable{needed("cards"), needed("field"), needed("values").list()};
    if (tunable.values.empty() || tunable.values.size() > most_values)
      throw needed("values").mismatch("from 1 to 1,000 values", "list those that you would print");
    deck_.tunables.push_back(std::move(tunable));
  }

  Deck& deck_;
  Files& files_;
  Diagnostics& problems_;
  Diagnostics notes_;
  Lua lua_;
  RootScope scope_;
};

}  // namespace

Deck read_deck(const Node& root, const Overrides& overrides, Files& files, Diagnostics& problems) {
  Deck deck;
  deck.file = {root.where.source};
  problems.attempt([&] {
    check_format(root);
    const Keys keys(root, deck_keys(), problems);
    deck.script = read_script(keys, files, problems);
    DeckReader(deck, files, problems).read(root, keys, overrides);
  });
  return deck;
}

}  // namespace deckle
