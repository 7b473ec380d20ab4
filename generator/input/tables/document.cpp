#include "input/tables/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/limits.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "input/tables/headings.hpp"
#include "input/tables/json_reader.hpp"
#include "input/yaml/parser.hpp"
#include "input/yaml/syntax_hints.hpp"

namespace deckle {
namespace {

/// A value of the file. In YAML, its node tells the line.
struct Part {
  const Value* value;
  const Node* node;
  /// Null for a list's item.
  const std::string* key = nullptr;
  std::size_t place = 0;

  [[nodiscard]] YamlPath::value_type step() const { return key ? YamlPath::value_type(*key) : place; }
};

std::vector<Part> parts_of(const Part& whole) {
  std::vector<Part> parts;
  if (const List* list = whole.value->list()) {
    for (const Value& item : *list)
      parts.push_back({&item, whole.node ? whole.node->items[parts.size()].get() : nullptr, nullptr, parts.size()});
  } else if (const Map* map = whole.value->map()) {
    for (const auto& [key, item] : *map) {
      parts.push_back({&item, whole.node ? whole.node->entries[parts.size()].value.get() : nullptr, &key});
    }
  }
  return parts;
}

bool holds_cards(const Value& value) {
  const std::vector<Part> parts = parts_of({&value, nullptr});
  return !parts.empty() && std::ranges::all_of(parts, [](const Part& part) { return part.value->map(); });
}

/// Several texts, each of which is a card. A map with keys such as `name` is the fields of one card instead.
bool holds_texts(const Value& value) {
  const std::vector<Part> parts = parts_of({&value, nullptr});
  const auto is_card = [](const Part& part) {
    return !part.value->list() && !part.value->map() && !part.value->is_nil() &&
           !(part.key && is_usual_heading(*part.key));
  };
  const auto texts = std::ranges::count_if(parts, [](const Part& part) { return part.value->text(); });
  return parts.size() > 1 && 2 * texts > std::ssize(parts) && std::ranges::all_of(parts, is_card);
}

/// Adds to `paths` the first of the ways to cards from `value`, which is at `path`.
void find_cards(const Value& value, const std::string& path, Names& paths) {
  constexpr std::size_t enough = 200;
  const bool is_table = holds_cards(value);
  if (paths.size() == enough) return;
  const bool is_list_of_texts = path.find('*') == nowhere && holds_texts(value);
  if ((is_table || is_list_of_texts) && !path.empty()) add_if_new(paths, path);
  const bool is_uniform = value.list() || (is_table && !path.empty());
  for (const Part& part : parts_of({&value, nullptr})) {
    if (!part.value->list() && !part.value->map()) continue;
    find_cards(*part.value, (path.empty() ? "" : path + ".") + (is_uniform ? "*" : *part.key), paths);
  }
}

class DocumentReader {
 public:
  DocumentReader(const SourcePtr& source, bool is_json)
      : source_(source),
        node_(is_json ? nullptr : parse_yaml(source)),
        root_(is_json ? parse_json(source) : node_->to_value()) {}

  Table read(const std::optional<Located<std::string>>& at, Diagnostics& doubts) && {
    if (node_) yaml_hints::doubt_comments(*node_, {}, doubts);
    at ? read_at(*at) : read_whole(doubts);
    return std::move(table_);
  }

  [[nodiscard]] Names card_paths() const {
    Names paths;
    find_cards(root_, "", paths);
    return paths;
  }

 private:
  void read_at(const Located<std::string>& at) {
    table_.part = at.value;
    std::vector<std::string_view> steps = split(at.value, '.');
    std::erase(steps, "");
    follow({&root_, node_.get()}, steps, {}, at.where);
  }

  void read_whole(Diagnostics& notes) {
    Part cards{&root_, node_.get()};
    // Tools often wrap the cards in a map with one key.
    if (root_.map() && root_.map()->size() == 1) {
      const Part inner = parts_of(cards).front();
      if (!inner.value->map() || holds_cards(*inner.value)) way_ = {(cards = inner).step()};
    }
    add_all(cards, {});
    for (const Part& card : parts_of(cards)) {
      for (const Part& field : parts_of(card)) {
        if (!holds_cards(*field.value) || (field.value->map() && !card.key)) continue;
        const std::string here = cards.key ? *cards.key : ".";
        notes.add({where(field), fmt::format("the field {} looks like cards of its own", quote(*field.key)),
                   fmt::format("to make cards of those, put at: \"{}*.{}\" beside 'from'; to keep it a field, at: {}",
                               cards.key ? here + "." : "", *field.key, here),
                   Severity::note});
        return;
      }
    }
  }

  [[nodiscard]] Location where(const Part& part) const { return part.node ? part.node->where : Location{source_}; }

  [[nodiscard]] std::string hint_for_path() const {
    Names paths = card_paths();
    if (paths.empty())
      return "write a list with a map for each card, such as [{\"name\": \"Ace\"}, {\"name\": \"King\"}]";
    for (std::string& path : paths) path = "at: " + (path.starts_with('*') ? '"' + path + '"' : path);
    return "say where the cards are, beside 'from': " + enumerate(paths, "or");
  }

  /// `inherited` is what the maps that a `*` went through say of themselves.
  void follow(const Part& part, std::span<const std::string_view> steps, const Map& inherited,
              const Location& asked_at) {
    if (steps.empty()) {
      add_all(part, inherited);
      return;
    }
    const std::vector<Part> parts = parts_of(part);
    if (steps[0] == "*" && (part.value->list() || part.value->map() || part.value->is_nil())) {
      const std::string prefix = (part.key ? *part.key : "parent") + "_";
      for (const Part& inner : parts) {
        Map more = inherited;
        if (inner.key) more.set(column_name(prefix + "key"), Value::from_plain(*inner.key));
        for (const Part& field : steps.size() > 1 ? parts_of(inner) : std::vector<Part>()) {
          if (field.key && *field.key != steps[1]) more.set(column_name(prefix + *field.key), *field.value);
        }
        way_.push_back(inner.step());
        follow(inner, steps.subspan(1), more, asked_at);
        way_.pop_back();
      }
      return;
    }
    const Part* next = find_by(parts, true, [&](const Part& inner) { return inner.key && *inner.key == steps[0]; });
    if (!next) {
      const Names keys = part.value->map() ? part.value->map()->names() : Names();
      throw Error(
          asked_at,
          fmt::format("'at' finds no {} in {} at {}", quote(steps[0]), part.value->describe(), where(part).to_string()),
          suggest_or(steps[0], keys, hint_for_path()));
    }
    way_.push_back(next->step());
    follow(*next, steps.subspan(1), inherited, asked_at);
    way_.pop_back();
  }

  void add_all(const Part& cards, const Map& inherited) {
    const Value& value = *cards.value;
    const bool are_texts = holds_texts(value);
    if (!value.list() && !value.is_nil() && !holds_cards(value) && !are_texts &&
        !(value.map() && value.map()->empty())) {
      throw Error(where(cards),
                  "the cards must be a list of maps or a map of maps, not " +
                      (value.map() ? "a map of other things" : value.describe()),
                  hint_for_path());
    }
    for (const Part& card : parts_of(cards)) {
      const Value wrapped = are_texts ? Value(Map{{"text", *card.value}}) : *card.value;
      add({&wrapped, card.node, card.key}, inherited);
      (table_.records.back().path = way_).push_back(card.step());
    }
  }

  void add(const Part& card, const Map& inherited) {
    const Map* entries = card.value->map();
    if (!entries) {
      throw Error(where(card), fmt::format("each card must be a map, not {}", card.value->describe()),
                  "give it fields, such as name: Ace");
    }
    if ((inherited_ += inherited.size()) > limits::values) {
      throw Error({source_},
                  fmt::format("these cards inherit more than the limit of {} values", with_commas(limits::values)),
                  "split the file");
    }
    const std::string place =
        card.node ? fmt::format("line {}", card.node->where.line) : fmt::format("entry {}", table_.records.size() + 1);
    Record record{{}, fmt::format("{} {}", source_->path.filename().string(), place)};
    record.line = card.node ? card.node->where.line : 0;
    record.key = card.key ? std::optional(*card.key) : std::nullopt;
    const auto is_key = [](const Map::Entry& entry) { return column_name(entry.first) == "key"; };
    if (card.key && std::none_of(entries->begin(), entries->end(), is_key)) {
      record.fields.set("key", Value::from_plain(*card.key));
    }
    for (const auto& [key, value] : *entries) {
      std::string name = column_name(key);
      if (name.empty()) name = key;
      if (record.fields.find(name)) {
        throw Error(where(card), fmt::format("two keys of {} would both be ${}", record.label, name), "rename one");
      }
      record.fields.set(name, value);
      if (!table_.headings.find(name)) table_.headings.set(name, Value(key));
      if (std::string alias = column_alias(key); alias != name) record.fields.add_alias(std::move(alias), name);
    }
    for (const auto& [name, value] : inherited) {
      if (!record.fields.find(name)) record.fields.set(name, value);
    }
    table_.records.push_back(std::move(record));
  }

  const SourcePtr& source_;
  NodePtr node_;
  Value root_;
  Table table_{source_};
  std::size_t inherited_ = 0;
  /// To the part that is being read.
  YamlPath way_;
};

}  // namespace

Table read_document(const SourcePtr& source, bool is_json, const std::optional<Located<std::string>>& at,
                    Diagnostics& doubts) {
  return DocumentReader(source, is_json).read(at, doubts);
}

Names card_paths(const SourcePtr& source, bool is_json) { return DocumentReader(source, is_json).card_paths(); }

}  // namespace deckle
