#include "input/yaml/edit.hpp"

#include <algorithm>

#include "core/diagnostic.hpp"
#include "input/yaml/parser.hpp"
#include "input/yaml/spans.hpp"
#include "input/yaml/writing.hpp"

namespace deckle {
namespace {

bool is_at(const Location& a, const Location& b) { return a.line == b.line && a.column == b.column; }

std::string flow_text(const std::string& text, bool is_plain) {
  const bool stays_plain = is_plain && text.find_first_of(",[]{}#:?\n") == nowhere;
  return !stays_plain ? Value(text).to_json() : text.empty() ? "null" : text;
}

std::string flow_text(const Node& node) {
  if (node.kind == Node::Kind::scalar) return flow_text(node.text, node.plain);
  Names parts = mapped(node.items, [](const NodePtr& item) { return flow_text(*item); });
  for (const Node::Entry& entry : node.entries) parts.push_back(yaml_key(entry.key) + ": " + flow_text(*entry.value));
  return node.kind == Node::Kind::list ? "[" + join(parts, ", ") + "]" : "{" + join(parts, ", ") + "}";
}

NodePtr parsed(const std::string& yaml) { return parse_yaml(make_source("", yaml)); }

std::string indented(std::string_view block, std::size_t spaces) {
  return join(mapped<std::string>(split(block, '\n'), std::identity()), '\n' + std::string(spaces, ' '));
}

template <typename Items>
void move_item(Items& items, std::size_t from, std::size_t to) {
  const auto at = [&](std::size_t place) { return items.begin() + static_cast<std::ptrdiff_t>(place); };
  from < to ? std::rotate(at(from), at(from + 1), at(to + 1)) : std::rotate(at(to), at(from), at(from + 1));
}

}  // namespace

/// What a document says, whatever its layout and the order of its keys.
struct YamlFile::Meaning {
  explicit Meaning(const Node& node)
      : text(node.kind == Node::Kind::scalar ? node.to_value().to_json()
             : node.kind == Node::Kind::list ? "["
                                             : "{") {
    for (const NodePtr& item : node.items) items.emplace_back(*item);
    for (const Node::Entry& entry : node.entries) entries.emplace(entry.key, Meaning(*entry.value));
  }

  Meaning& at(const YamlPath& path) {
    Meaning* part = this;
    for (const auto& step : path) {
      const auto* key = std::get_if<std::string>(&step);
      part =
          key ? &part->entries.try_emplace(*key, Node()).first->second : &part->items.at(std::get<std::size_t>(step));
    }
    return *part;
  }

  bool operator==(const Meaning& other) const {
    return text == other.text && items == other.items && entries == other.entries;
  }

  std::string text;
  std::vector<Meaning> items;
  std::map<std::string, Meaning> entries;
};

/// Some splices, and what the document must mean after them.
class YamlFile::Patch {
 public:
  explicit Patch(const Node& root) : meaning(root), where(root.where), root_(root), spans_(root.where.source->text) {}

  void set(const YamlPath& path, const std::string& yaml) {
    if (path.empty()) throw refusal();
    const YamlPath above = parent_of(path);
    const Node* parent = node_at(root_, above);
    const auto* key = std::get_if<std::string>(&path.back());
    if (key && !above.empty() &&
        (!parent || parent->is_nothing() || (parent->kind == Node::Kind::map && parent->entries.empty()))) {
      set(above, "\n" + yaml_key(*key) + ":" + after_key(yaml, 0));
      return;
    }
    if (!parent || (key ? parent->kind != Node::Kind::map : !node_at(root_, path))) throw refusal();
    where = parent->where;
    meaning.at(path) = Meaning(*parsed(yaml));
    const bool is_block = spans_.is_block(*parent);
    const std::string value =
        is_block && key ? after_key(yaml, column_of(*parent)) : (key ? " " : "") + in_brackets(yaml);
    const std::optional<Span> own = span_of(*parent, path.back());
    if (!own) {
      append(*parent, (is_json() ? Value(*key).to_json() : yaml_key(*key)) + ":" + value);
      return;
    }
    const Node& old = *node_at(root_, path);
    const std::size_t colon = key ? spans_.after_colon(*parent->find(*key)) : 0;
    if (key && is_at(old.where, parent->find(*key)->key_location)) {
      // The value is left out, or is a word such as `null`.
      const std::string_view rest = spans_.text({colon, std::max(colon, own->end)});
      const std::string_view word = trim(rest.substr(0, rest.find_first_of("#,}\n")));
      const std::size_t space = spans_.at(colon) == ' ' && spans_.at(colon + 1) != '#' ? 1 : 0;
      splices.push_back({colon, colon + (word.empty() ? space : rest.find(word) + word.size()), value});
      return;
    }
    Span was{spans_.start_of(old), spans_.end_of(old)};
    if (was.start < own->start || was.start > own->end) throw refusal();
    const bool from_colon = key && (spans_.is_block(old) || value.starts_with('\n'));
    if (from_colon) was.start = colon;
    // Any # that is in none of its texts starts a comment.
    if (std::ranges::count(spans_.text(was), '#') > std::ranges::count(flow_text(old), '#')) throw refusal();
    splices.push_back({was.start, was.end, key && !from_colon ? value.substr(1) : value});
  }

  void remove(const YamlPath& path) {
    const Node& parent = *node_at(root_, parent_of(path));
    where = parent.where;
    Meaning& whole = meaning.at(parent_of(path));
    if (const auto* key = std::get_if<std::string>(&path.back())) whole.entries.erase(*key);
    if (const auto* place = std::get_if<std::size_t>(&path.back()))
      whole.items.erase(whole.items.begin() + static_cast<std::ptrdiff_t>(*place));
    const std::vector<Span> parts = spans_.parts_of(parent);
    const std::optional<Span> own = span_of(parent, path.back());
    if (!own) throw refusal();
    const auto next = std::ranges::find(parts, own->start, &Span::start) + 1;
    if (spans_.is_block(parent)) {
      const std::size_t indent = own->start == spans_.line_start(own->start) ? 0 : column_of(parent);
      const std::string empty =
          std::string(column_of(parent) + 2 - indent, ' ') + (parent.items.empty() ? "{}\n" : "[]\n");
      splices.push_back({own->start, own->end + (parts.size() > 1 ? indent : 0), parts.size() > 1 ? "" : empty});
    } else if (next != parts.end()) {
      splices.push_back({own->start, next->start});
    } else {
      const std::size_t previous = parts.size() > 1 ? (next - 2)->end : own->start;
      splices.push_back({spans_.text({previous, own->start}).find('#') == nowhere ? previous : own->start, own->end});
    }
  }

  void insert(const YamlPath& path, std::size_t place, const std::string& yaml) {
    const Node* list = node_at(root_, path);
    if (!list || list->items.empty()) {
      set(path, "\n- " + yaml);
      return;
    }
    std::vector<Meaning>& items = meaning.at(path).items;
    items.emplace(items.begin() + static_cast<std::ptrdiff_t>(place), *parsed(yaml));
    const bool is_block = spans_.is_block(*list);
    const std::string item = (is_block ? "- " : "") + in_brackets(yaml);
    if (place == list->items.size()) {
      append(*list, item);
      return;
    }
    const Span next = span_of(*list, place).value();
    splices.push_back({next.start, next.start,
                       is_block ? std::string(column_of(*list), ' ') + item + '\n' : item + gap_before(next)});
  }

  void copy(const YamlPath& path) {
    const Node& list = *node_at(root_, parent_of(path));
    const std::size_t place = std::get<std::size_t>(path.back());
    std::vector<Meaning>& items = meaning.at(parent_of(path)).items;
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(place), Meaning(items.at(place)));
    Span own = span_of(list, place).value();
    if (!spans_.is_block(list)) {
      splices.push_back({own.end, own.end, gap_before(own) + std::string(spans_.text(own))});
      return;
    }
    // The comments above it are said once.
    while (trim(spans_.text({own.start, own.end})).starts_with('#')) own.start = spans_.line_end(own.start) + 1;
    splices.push_back({own.end, own.end, (spans_.at(own.end - 1) == '\n' ? "" : "\n") + lines_of(own)});
  }

  void move(const YamlPath& path, std::size_t from, std::size_t to) {
    const Node& whole = *node_at(root_, path);
    where = whole.where;
    if (!whole.items.empty()) move_item(meaning.at(path).items, from, to);
    const std::vector<Span> parts = spans_.parts_of(whole);
    if (parts.size() != whole.items.size() + whole.entries.size()) throw refusal();
    std::vector<Span> moved = parts;
    move_item(moved, from, to);
    for (std::size_t i = std::min(from, to); i <= std::max(from, to); ++i) {
      const bool is_block = spans_.is_block(whole);
      splices.push_back(
          {parts[i].start, parts[i].end, is_block ? lines_of(moved[i]) : std::string(spans_.text(moved[i]))});
      if (is_block) continue;
      const auto room = spans_.comment_after(parts[i]);
      const std::string comment(spans_.text(spans_.comment_after(moved[i]).value_or(Span())));
      if (!room && !trim(comment).empty()) throw refusal();
      if (room) splices.push_back({room->start, room->end, comment});
    }
  }

  [[nodiscard]] Error refusal() const {
    return {where, "this cannot be changed by itself",
            "an alias shares it, or a comment in it would be lost; change it in your editor"};
  }

  std::vector<Splice> splices;
  Meaning meaning;
  Location where;

 private:
  using Span = YamlSpans::Span;

  [[nodiscard]] bool is_json() const { return lower(root_.where.source->path.extension().string()) == ".json"; }
  [[nodiscard]] std::size_t column_of(const Node& block) const {
    return spans_.start_of(block) - spans_.line_start(spans_.start_of(block));
  }
  [[nodiscard]] std::string lines_of(Span span) const {
    return std::string(spans_.text(span)) + (spans_.at(span.end - 1) == '\n' ? "" : "\n");
  }
  static std::string after_key(const std::string& yaml, std::size_t column) {
    return yaml.starts_with('\n') ? indented(yaml, column + 2) : " " + yaml;
  }

  [[nodiscard]] std::string in_brackets(const std::string& yaml) const {
    return is_json() ? parsed(yaml)->to_value().to_json() : yaml.starts_with('\n') ? flow_text(*parsed(yaml)) : yaml;
  }

  /// Between brackets, a new item gets a line of its own if its neighbour has one.
  [[nodiscard]] std::string gap_before(Span item) const {
    const std::string_view before = spans_.text({spans_.line_start(item.start), item.start});
    return trim(before).empty() ? ",\n" + std::string(before) : ", ";
  }

  /// Nothing for a key that is not there, or that `<<` brings.
  [[nodiscard]] std::optional<Span> span_of(const Node& whole, const YamlPath::value_type& step) const {
    const std::vector<Span> parts = spans_.parts_of(whole);
    if (const auto* place = std::get_if<std::size_t>(&step)) {
      if (parts.size() != whole.items.size()) throw refusal();
      return parts.at(*place);
    }
    const Node::Entry* entry = whole.find(std::get<std::string>(step));
    const std::size_t key = entry ? spans_.offset(entry->key_location) : nowhere;
    const Span* found = find_by(parts, true, [&](const Span& part) { return part.start <= key && key < part.end; });
    return found ? std::optional(*found) : std::nullopt;
  }

  void append(const Node& whole, const std::string& part) {
    const std::vector<Span> parts = spans_.parts_of(whole);
    if (parts.empty()) throw refusal();
    // A new key stands with the short ones, and not after a long list of layers.
    auto last = parts.end() - 1;
    const auto is_long = [&](Span span) { return std::ranges::count(trim(spans_.text(span)), '\n') > 0; };
    while (whole.items.empty() && &whole != &root_ && part.find('\n') == nowhere && last != parts.begin() &&
           is_long(*last))
      --last;
    if (!spans_.is_block(whole)) {
      splices.push_back({last->end, last->end, gap_before(*last) + part});
      return;
    }
    const bool needs_break = spans_.at(last->end - 1) != '\n';
    const std::string gap = &whole == &root_ && part.find('\n') != nowhere ? "\n" : "";
    splices.push_back(
        {last->end, last->end,
         (needs_break ? "\n" : "") + gap + std::string(column_of(whole), ' ') + part + (needs_break ? "" : "\n")});
  }

  const Node& root_;
  YamlSpans spans_;
};

std::vector<YamlPath> paths_to(const Node& root, const Location& where) {
  std::vector<YamlPath> paths;
  const auto look_below = [&](const YamlPath::value_type& step, const Node& part) {
    for (YamlPath& path : paths_to(part, where)) {
      path.insert(path.begin(), step);
      paths.push_back(std::move(path));
    }
  };
  for (std::size_t index = 0; index < root.items.size(); ++index) look_below(index, *root.items[index]);
  for (const Node::Entry& entry : root.entries) {
    if (is_at(entry.key_location, where)) paths.emplace_back();
    look_below(entry.key, *entry.value);
  }
  return paths;
}

const Node* node_at(const Node& root, const YamlPath& path) {
  const Node* node = &root;
  for (const auto& step : path) {
    if (const auto* key = std::get_if<std::string>(&step)) {
      const Node::Entry* entry = node->find(*key);
      node = entry ? entry->value.get() : nullptr;
    } else {
      const std::size_t place = std::get<std::size_t>(step);
      node = place < node->items.size() ? node->items[place].get() : nullptr;
    }
    if (!node) break;
  }
  return node;
}

YamlPath path_at(const Node& root, const Location& where) {
  const auto is_before = [&](const Location& place) {
    return std::pair(place.line, place.column) <= std::pair(where.line, where.column);
  };
  YamlPath path;
  for (const Node* node = &root; node && node->kind != Node::Kind::scalar; node = node_at(root, path)) {
    std::optional<YamlPath::value_type> step;
    for (std::size_t index = 0; index < node->items.size(); ++index) {
      if (is_before(node->items[index]->where)) step = index;
    }
    for (const Node::Entry& entry : node->entries) {
      if (is_before(entry.key_location)) step = entry.key;
    }
    if (!step) break;
    path.push_back(*step);
  }
  return path;
}

YamlPath operator/(YamlPath path, YamlPath::value_type step) {
  path.push_back(std::move(step));
  return path;
}

YamlPath parent_of(YamlPath path) {
  path.pop_back();
  return path;
}

YamlFile::YamlFile(std::string bytes, std::function<SourcePtr(std::string_view)> decode)
    : bytes_(std::move(bytes)), decode_(std::move(decode)), root_(parse_yaml(decode_(bytes_))) {}

void YamlFile::apply(const Patch& patch) {
  std::string bytes = spliced(bytes_, *root_->where.source, patch.splices);
  NodePtr root;
  if (!Diagnostics().attempt([&] { root = parse_yaml(decode_(bytes)); }) || Meaning(*root) != patch.meaning)
    throw patch.refusal();
  bytes_ = std::move(bytes);
  root_ = std::move(root);
}

void YamlFile::set(const std::vector<YamlChange>& changes) {
  Patch patch(*root_);
  for (const YamlChange& change : changes) patch.set(change.path, change.yaml);
  apply(patch);
}

void YamlFile::remove(const std::vector<YamlPath>& paths) {
  Patch patch(*root_);
  for (const YamlPath& path : paths) {
    if (node_at(*root_, path)) patch.remove(path);
  }
  apply(patch);
}

void YamlFile::insert(const YamlPath& list, std::size_t place, const std::string& yaml) {
  Patch patch(*root_);
  patch.insert(list, place, yaml);
  apply(patch);
}

void YamlFile::copy(const YamlPath& item) {
  Patch patch(*root_);
  patch.copy(item);
  apply(patch);
}

void YamlFile::move(const YamlPath& whole, std::size_t from, std::size_t to) {
  Patch patch(*root_);
  patch.move(whole, from, to);
  apply(patch);
}

void YamlFile::assign(const YamlPath& path, const Node& wanted) {
  const auto now = [&] { return node_at(*root_, path); };
  if (!now() || now()->kind != wanted.kind || wanted.kind == Node::Kind::scalar) {
    if (!now() || Meaning(*now()) != Meaning(wanted) || now()->text != wanted.text) set(path, flow_text(wanted));
    return;
  }
  for (std::size_t place = 0; place < wanted.entries.size(); ++place) {
    const std::string& key = wanted.entries[place].key;
    assign(path / key, *wanted.entries[place].value);
    if (const auto found = static_cast<std::size_t>(now()->find(key) - now()->entries.data()); found != place)
      move(path, found, place);
  }
  while (now()->entries.size() > wanted.entries.size()) remove({path / now()->entries.back().key});
  for (std::size_t place = 0; place < wanted.items.size(); ++place) {
    const auto find = [&](const std::vector<NodePtr>& items, const Node& item) {
      std::size_t found = place;
      while (found < items.size() && Meaning(*items[found]) != Meaning(item)) ++found;
      return found < items.size() ? found : nowhere;
    };
    const Node& item = *wanted.items[place];
    if (const std::size_t found = find(now()->items, item); found != nowhere) {
      if (found != place) move(path, found, place);
    } else if (place == now()->items.size() || find(wanted.items, *now()->items[place]) != nowhere) {
      insert(path, place, flow_text(item));
    } else {
      assign(path / place, item);
    }
  }
  while (now()->items.size() > wanted.items.size()) remove({path / wanted.items.size()});
}

}  // namespace deckle
