#include "input/yaml/edit.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "core/diagnostic.hpp"
#include "core/strings.hpp"
#include "input/encoding.hpp"
#include "input/yaml/parser.hpp"
#include "input/yaml/syntax_hints.hpp"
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

/// What a document says, whatever its layout, with `other` in place of what is at `path`.
std::string meaning(const Node& node, std::span<const YamlPath::value_type> path = {}, const Node* other = nullptr) {
  if (other && path.empty()) return meaning(*other);
  if (node.kind == Node::Kind::scalar) return node.to_value().to_json();
  std::map<YamlPath::value_type, std::string> parts;
  const auto add = [&](const YamlPath::value_type& step, const Node& part) {
    parts[step] = other && path.front() == step ? meaning(part, path.subspan(1), other) : meaning(part);
  };
  if (other && path.size() == 1) add(path.front(), *other);
  for (std::size_t index = 0; index < node.items.size(); ++index) add(index, *node.items[index]);
  for (const Node::Entry& entry : node.entries) add(entry.key, *entry.value);
  std::string text = "[";
  for (const auto& [step, part] : parts) {
    if (const auto* key = std::get_if<std::string>(&step)) text += Value(*key).to_json();
    text += part + ",";
  }
  return text + "]";
}

struct Splice {
  std::size_t start = 0;
  std::size_t end = 0;
  std::string text;
};

/// Finds where values stand in the text of a document. What it gets wrong is caught when the result is read again.
class Splicer {
 public:
  explicit Splicer(std::string_view text) : text_(text) {
    for (std::size_t end = text.find('\n'); end != nowhere; end = text.find('\n', end + 1))
      line_starts_.push_back(end + 1);
  }

  [[nodiscard]] std::optional<Splice> splice_for(const Node& root, const YamlChange& change) const {
    const Node* parent = node_at(root, {change.path.begin(), change.path.end() - 1});
    const Node* old = node_at(root, change.path);
    const auto* key = std::get_if<std::string>(&change.path.back());
    if (!old)
      return parent && key && !parent->entries.empty() ? std::optional(insertion(*parent, *key + ": " + change.yaml))
                                                       : std::nullopt;
    if (key && is_absent(*parent->find(*key))) {
      const std::size_t start = after_colon(*parent->find(*key));
      return Splice{start, at(start) == ' ' && at(start + 1) != '#' ? start + 1 : start, " " + change.yaml};
    }
    if (key && is_block(*old)) {
      const std::size_t start = after_colon(*parent->find(*key));
      return has_comment(*old, start) ? std::nullopt : std::optional(Splice{start, end_of(*old), " " + change.yaml});
    }
    if (has_comment(*old, start_of(*old))) return std::nullopt;
    return Splice{start_of(*old), end_of(*old), change.yaml};
  }

 private:
  [[nodiscard]] std::size_t offset(const Location& where) const {
    return std::min(text_.size(), line_starts_.at(static_cast<std::size_t>(where.line) - 1) +
                                      static_cast<std::size_t>(where.column) - 1);
  }

  [[nodiscard]] char at(std::size_t place) const { return place < text_.size() ? text_[place] : '\0'; }
  [[nodiscard]] std::size_t line_end(std::size_t place) const {
    return std::min(text_.find('\n', place), text_.size());
  }
  [[nodiscard]] std::size_t after_colon(const Node::Entry& entry) const {
    return text_.find(':', offset(entry.key_location) + entry.key.size()) + 1;
  }
  static bool is_absent(const Node::Entry& entry) { return is_at(entry.key_location, entry.value->where); }

  /// Past an anchor.
  [[nodiscard]] std::size_t start_of(const Node& node) const {
    const std::size_t start = offset(node.where);
    return at(start) == '&' ? text_.find_first_not_of(" \n", text_.find_first_of(" \n", start)) : start;
  }

  [[nodiscard]] bool is_block(const Node& node) const {
    return node.kind != Node::Kind::scalar && at(start_of(node)) != '[' && at(start_of(node)) != '{';
  }

  [[nodiscard]] std::size_t end_of(const Node::Entry& entry) const {
    return is_absent(entry) ? after_colon(entry) : end_of(*entry.value);
  }

  [[nodiscard]] std::size_t end_of(const Node& node) const {
    std::size_t end = start_of(node);
    if (node.kind == Node::Kind::scalar) {
      const char quote = at(end);
      if (quote != '"' && quote != '\'')
        return node.is_nothing() ? text_.find_first_of(" ,]}\n", end) : end + node.text.size();
      return end + std::min(yaml_hints::closing_quote(text_.substr(end)), text_.size() - end) + 1;
    }
    if (!node.items.empty()) end = end_of(*node.items.back());
    if (!node.entries.empty()) end = end_of(node.entries.back());
    if (is_block(node)) return end;
    while (end < text_.size() && at(end) != ']' && at(end) != '}') end = at(end) == '#' ? line_end(end) : end + 1;
    return end + 1;
  }

  /// Between `start` and the end of a node: any # that is in none of its texts.
  [[nodiscard]] bool has_comment(const Node& node, std::size_t start) const {
    return std::ranges::count(text_.substr(std::min(start, text_.size()), end_of(node) - start), '#') >
           std::ranges::count(flow_text(node), '#');
  }

  /// After the last entry that stands on one line, or else before the first.
  [[nodiscard]] Splice insertion(const Node& map, const std::string& entry) const {
    const std::size_t first = is_block(map) ? offset(map.entries.front().key_location) : start_of(map) + 1;
    const std::string gap =
        is_block(map) ? "\n" + std::string(static_cast<std::size_t>(map.entries.front().key_location.column) - 1, ' ')
                      : ", ";
    for (auto last = map.entries.rbegin(); last != map.entries.rend(); ++last) {
      const std::size_t key = offset(last->key_location);
      const std::size_t end = end_of(*last);
      const bool is_one_line = key >= first && end > key && end <= line_end(key) &&
                               !has({"|", ">"}, std::string(1, at(start_of(*last->value))));
      if (!is_one_line || is_absent(*last)) continue;
      const std::size_t place = is_block(map) ? line_end(end) : end;
      return {place, place, gap + entry};
    }
    return {first, first, entry + gap};
  }

  std::string_view text_;
  std::vector<std::size_t> line_starts_{0};
};

/// Makes a splice of the decoded text in the file's own bytes, which may have a byte order mark and other line ends.
std::string spliced(std::string bytes, const Source& source, const Splice& splice) {
  std::size_t at = bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0;
  std::array<std::size_t, 2> ends{};
  for (std::size_t place = 0; place <= source.text.size(); ++place) {
    if (place == splice.start) ends[0] = at;
    if (place == splice.end) ends[1] = at;
    if (place == source.text.size()) break;
    if (at >= bytes.size() || (bytes[at] != source.text[place] && bytes[at] != '\r')) {
      throw Error(Location::of_file(source.path), "only a file in UTF-8 can be changed from the page",
                  "save it as UTF-8");
    }
    at += bytes.compare(at, 2, "\r\n") == 0 ? 2U : 1U;
  }
  const std::vector<std::string_view> lines = split(splice.text, '\n');
  const std::string text = join({lines.begin(), lines.end()}, bytes.find("\r\n") == nowhere ? "\n" : "\r\n");
  return bytes.replace(ends[0], ends[1] - ends[0], text);
}

}  // namespace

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
      node =
          std::get<std::size_t>(step) < node->items.size() ? node->items[std::get<std::size_t>(step)].get() : nullptr;
    }
    if (!node) break;
  }
  return node;
}

std::vector<YamlChange> changes_to(const Node& root, const YamlPath& path, const Node& wanted) {
  const Node* old = node_at(root, path);
  if (old && meaning(*old) == meaning(wanted) && old->text == wanted.text) return {};
  const bool is_alike = old && old->kind == wanted.kind && wanted.kind != Node::Kind::scalar &&
                        old->items.size() == wanted.items.size() &&
                        std::ranges::equal(old->entries, wanted.entries, {}, &Node::Entry::key, &Node::Entry::key);
  if (!is_alike) return {{path, flow_text(wanted)}};
  std::vector<YamlChange> changes;
  const auto add = [&](const YamlPath::value_type& step, const Node& part) {
    YamlPath inner = path;
    inner.push_back(step);
    for (YamlChange& change : changes_to(root, inner, part)) changes.push_back(std::move(change));
  };
  for (std::size_t index = 0; index < wanted.items.size(); ++index) add(index, *wanted.items[index]);
  for (const Node::Entry& entry : wanted.entries) add(entry.key, *entry.value);
  return changes;
}

std::string with_changes(const std::filesystem::path& file, std::string bytes, const std::vector<YamlChange>& changes) {
  for (const YamlChange& change : changes) {
    const SourcePtr source = decode_text(file, bytes);
    const NodePtr root = parse_yaml(source);
    const std::optional<Splice> splice = Splicer(source->text).splice_for(*root, change);
    bool is_exact = splice && splice->start <= splice->end && splice->end <= source->text.size();
    if (splice && is_exact) {
      bytes = spliced(std::move(bytes), *source, *splice);
      is_exact = false;
      Diagnostics().attempt([&] {
        is_exact = meaning(*parse_yaml(decode_text(file, bytes))) ==
                   meaning(*root, change.path, parse_yaml(make_source(file, change.yaml)).get());
      });
    }
    if (is_exact) continue;
    const Node* old = node_at(*root, change.path);
    throw Error(old ? old->where : Location::of_file(file), "this value cannot be changed by itself",
                "an alias shares it, or it spans lines or holds a comment; change it in your editor");
  }
  return bytes;
}

}  // namespace deckle
