#include "input/yaml/parser.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>
#include <unordered_map>
#include <utility>

#include "core/limits.hpp"
#include "core/unicode.hpp"
#include "core/wording.hpp"
#include "input/encoding.hpp"
#include "input/setting.hpp"
#include "input/yaml/syntax_hints.hpp"

namespace deckle {
namespace {

Location locate(const SourcePtr& source, const YAML::Mark& mark) { return {source, mark.line + 1, mark.column + 1}; }

std::size_t offset_of(const YAML::Mark& mark) { return static_cast<std::size_t>(std::max(mark.pos, 0)); }

/// yaml-cpp ends unquoted text inside brackets at any question mark, which YAML does not. So it is given this byte,
/// which UTF-8 never has, for each one that does not mark a key.
constexpr char hidden_question_mark = '\xF8';

std::string with_question_marks_hidden(std::string text) {
  for (auto at = text.find('?'); at != nowhere; at = text.find('?', at + 1)) {
    const std::size_t before = at == 0 ? nowhere : text.find_last_not_of(" \t", at - 1);
    const std::size_t after = text.find_first_not_of(" \t", at + 1);
    const bool starts_line = before == nowhere || text[before] == '\n';
    const bool marks_a_key =
        starts_line ? is_one_of(text[at + 1], " \t\n")
                    : is_one_of(text[before], "-[{,") && after > at + 1 && !is_one_of(text[after], "\n,]}#");
    if (!marks_a_key) text[at] = hidden_question_mark;
  }
  return text;
}

std::string with_question_marks(std::string text) {
  std::ranges::replace(text, hidden_question_mark, '?');
  return text;
}

/// yaml-cpp writes the escapes \_ and \N as single bytes, which are not UTF-8.
std::string with_escapes_mended(std::string_view text) {
  std::string mended;
  for (std::size_t position = 0; position < text.size();) {
    const auto byte = static_cast<unsigned char>(text[position]);
    append_utf8(mended, next_code_point(text, position).value_or(byte));
  }
  return mended;
}

/// Builds the tree from the parser's events. yaml-cpp's own tree accepts duplicate keys, ignores `<<`, and expands
/// aliases without bound.
class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(SourcePtr source, Diagnostics& problems) : source_(std::move(source)), problems_(problems) {}

  [[nodiscard]] NodePtr root() const { return root_; }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    Node node;
    // The parser marks an absent value at whatever comes next.
    const bool has_key = !open_.empty() && open_.back().key;
    node.where = has_key ? open_.back().key->where : locate(source_, mark);
    if (!open_.empty()) report(yaml_hints::value_lost_to_comment(source_, previous_offset_, offset_of(mark)));
    if (has_key && open_.back().in_braces && open_.back().key->plain && !open_.back().key->text.empty()) {
      report(yaml_hints::key_without_colon(source_, open_.back().key_offset, open_.back().key->text));
    }
    if (expects_key()) node.text = "null";
    add_scalar(std::move(node), mark, anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    const Location where = locate(source_, mark);
    if (found == anchors_.end()) {
      throw Error(where, "this alias is inside the value that it refers to", "remove the cycle");
    }
    count(found->second.weight, where);
    check_depth(found->second.depth, where);
    previous_offset_ = offset_of(mark);
    attach(found->second, YAML::NullAnchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& parsed) override {
    const std::string text = with_question_marks(parsed);
    Node node{Node::Kind::scalar, locate(source_, mark), tag == "?" ? text : with_escapes_mended(text), tag == "?"};
    if (node.plain) node.close_comment = yaml_hints::close_comment_after(*source_, offset_of(mark), text);
    check_tag(tag, mark);
    if (text.starts_with("\u00A0") && expects_key()) report(yaml_hints::bad_indentation(node.where));
    report(node.plain ? yaml_hints::text_cut_by_comment(source_, offset_of(mark), text)
                      : yaml_hints::unclosed_quote(source_, offset_of(mark)));
    add_scalar(std::move(node), mark, anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Node::Kind::list, mark, tag, anchor);
  }

  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    const bool flow = style == YAML::EmitterStyle::Flow;
    const auto mistake = flow ? yaml_hints::braces_read_as_map(source_, offset_of(mark)) : std::nullopt;
    report(mistake);
    open(Node::Kind::map, mark, tag, anchor);
    open_.back().in_braces = flow && !mistake;
  }

  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  /// A finished node, with the size and depth that it has once aliases are written out.
  struct Built {
    NodePtr node;
    std::size_t weight = 1;
    std::size_t depth = 0;
  };
  struct Open {
    Node node;
    YAML::anchor_t anchor = YAML::NullAnchor;
    std::size_t values_before = 0;
    std::size_t depth = 1;
    bool in_braces = false;
    NodePtr key{};
    std::size_t key_offset = 0;
    /// Each key's place in the entries, and whether it came from `<<` and so may be overridden.
    std::unordered_map<std::string, std::pair<std::size_t, bool>> keys{};
  };

  void report(std::optional<Diagnostic> mistake) {
    constexpr std::size_t enough = 100;
    if (mistake) problems_.add(std::move(*mistake));
    if (problems_.all().size() >= enough) problems_.throw_if_errors();
  }

  [[nodiscard]] bool expects_key() const {
    return !open_.empty() && open_.back().node.kind == Node::Kind::map && !open_.back().key;
  }

  void count(std::size_t weight, const Location& where) {
    values_ += weight;
    if (values_ <= limits::values) return;
    throw Error(where, over_limit("this file is", limits::values, "values"), "every use of an alias counts in full");
  }

  void check_depth(std::size_t depth, const Location& where) const {
    if (open_.size() + depth > limits::depth) throw nested_too_deep(where);
  }

  void check_tag(const std::string& tag, const YAML::Mark& mark) {
    const bool bare_mark =
        tag == "!" && source_->text.compare(std::min(offset_of(mark), source_->text.size()), 1, "!") == 0;
    if (!bare_mark && (tag.empty() || tag == "?" || tag == "!" || tag == "tag:yaml.org,2002:str")) return;
    report(Diagnostic{locate(source_, mark),
                      fmt::format("YAML reads {} as a tag, not as text", quote(with_question_marks(tag))),
                      "put text that starts with ! in quotes"});
  }

  void add_scalar(Node node, const YAML::Mark& mark, YAML::anchor_t anchor) {
    // A range is counted before it is expanded. Any one that is too long by itself gets a message of its own later.
    const double numbers = node.plain ? range_length(node.text).value_or(0) : 0;
    const std::size_t weight = (expects_key() ? 0 : 1) + node.text.size() / limits::bytes_per_value +
                               (numbers > 0 && numbers <= limits::values ? static_cast<std::size_t>(numbers) - 1 : 0);
    count(weight, node.where);
    previous_offset_ = offset_of(mark);
    attach({std::make_shared<const Node>(std::move(node)), std::max<std::size_t>(weight, 1), 0}, anchor);
  }

  void open(Node::Kind kind, const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor) {
    Node node{kind, locate(source_, mark)};
    check_tag(tag, mark);
    check_depth(1, node.where);
    count(1, node.where);
    previous_offset_ = offset_of(mark);
    open_.push_back({std::move(node), anchor, values_ - 1});
  }

  void close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    attach({std::make_shared<const Node>(std::move(done.node)), values_ - done.values_before, done.depth}, done.anchor);
  }

  void attach(const Built& built, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchors_[anchor] = built;
    if (open_.empty()) {
      root_ = built.node;
      return;
    }
    Open& parent = open_.back();
    parent.depth = std::max(parent.depth, built.depth + 1);
    if (parent.node.kind == Node::Kind::list) {
      parent.node.items.push_back(built.node);
    } else if (!parent.key) {
      if (built.node->kind != Node::Kind::scalar) {
        throw yaml_hints::explain(built.node->where, "a key must be plain text");
      }
      parent.key = built.node;
      parent.key_offset = previous_offset_;
    } else if (const NodePtr key = std::exchange(parent.key, nullptr); key->plain && key->text == "<<") {
      merge(parent, *built.node);
    } else {
      add_entry(parent, {key->text, key->where, built.node});
    }
  }

  void add_entry(Open& map, Node::Entry entry) {
    const auto [known, is_new] = map.keys.try_emplace(entry.key, map.node.entries.size(), false);
    auto& [position, merged] = known->second;
    if (is_new) {
      map.node.entries.push_back(std::move(entry));
    } else if (std::exchange(merged, false)) {
      map.node.entries[position] = std::move(entry);
    } else {
      report(Diagnostic{
          entry.key_location, fmt::format("duplicate key {}", quote(entry.key)),
          fmt::format("it is also on line {}; remove or rename one", map.node.entries[position].key_location.line)});
    }
  }

  static void merge(Open& map, const Node& other) {
    if (other.kind == Node::Kind::list) {
      for (const NodePtr& item : other.items) merge(map, *item);
      return;
    }
    for (const Node::Entry& entry : other.as_map("what '<<' merges")) {
      if (map.keys.try_emplace(entry.key, map.node.entries.size(), true).second) map.node.entries.push_back(entry);
    }
  }

  SourcePtr source_;
  Diagnostics& problems_;
  std::vector<Open> open_;
  std::unordered_map<YAML::anchor_t, Built> anchors_;
  NodePtr root_;
  std::size_t values_ = 0;
  std::size_t previous_offset_ = 0;
};

/// yaml-cpp has no error codes, and exports these constants instead.
yaml_hints::Fault fault_of(const YAML::Exception& error) {
  namespace known = YAML::ErrorMsg;
  if (error.msg.starts_with(known::INVALID_ESCAPE)) return yaml_hints::Fault::bad_escape;
  return has({known::END_OF_MAP_FLOW, known::END_OF_SEQ_FLOW, known::FLOW_END}, error.msg)
             ? yaml_hints::Fault::open_bracket
             : yaml_hints::Fault::other;
}

NodePtr parse_document(const SourcePtr& source, Diagnostics& problems) {
  // Without a last line end, yaml-cpp misplaces errors at the end of the file.
  std::istringstream stream(with_question_marks_hidden(source->text + "\n"));
  try {
    YAML::Parser parser(stream);
    TreeBuilder first(source, problems);
    TreeBuilder second(source, problems);
    if (!parser.HandleNextDocument(first)) return std::make_shared<const Node>(Node{.where = {source, 1, 1}});
    // One empty document may follow, as a closing "---" makes. A stray comma reads as endless empty ones.
    if (parser.HandleNextDocument(second) && (!second.root()->is_nothing() || parser.HandleNextDocument(second))) {
      throw Error(second.root()->where, "there is more here after the end of the YAML document",
                  "a file holds one document: remove the '---' above, or check the indentation");
    }
    return first.root();
  } catch (const YAML::Exception& error) {
    throw yaml_hints::explain(locate(source, error.mark), with_question_marks(error.msg), fault_of(error));
  }
}

}  // namespace

NodePtr parse_yaml(const SourcePtr& source) {
  Diagnostics problems;
  NodePtr root;
  problems.attempt([&] { root = parse_document(source, problems); });
  problems.throw_if_errors();
  return root;
}

NodePtr read_yaml(Files& files, const std::filesystem::path& path, std::string_view what, const Location& asked_at) {
  return parse_yaml(decode_text(path, files.read(path, what, limits::yaml_bytes, asked_at)));
}

}  // namespace deckle
