#include "input/markdown/markdown.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "core/diagnostic.hpp"
#include "core/handle.hpp"
#include "core/limits.hpp"
#include "core/strings.hpp"
#include "core/wording.hpp"
#include "input/markdown/set_aside.hpp"

namespace deckle::markdown {
namespace {

std::string_view type_of(cmark_node* node) { return cmark_node_get_type_string(node); }

std::string_view without_comments(std::string_view html) {
  for (html = trim(html); html.starts_with("<!--") && html.find("-->") != std::string_view::npos;) {
    html = trim(html.substr(html.find("-->") + 3));
  }
  return html;
}

/// Where an opening or closing tag is kept, if it is one of those that people type for emphasis.
bool* emphasis_for(std::string_view tag, Emphasis& emphasis) {
  if (tag == "b" || tag == "strong") return &emphasis.bold;
  if (tag == "i" || tag == "em") return &emphasis.italic;
  if (tag == "s" || tag == "del") return &emphasis.strike;
  return tag == "u" ? &emphasis.underline : nullptr;
}

/// Marks the pictures that have only other pictures beside them, up to the breaks at `line_starts`.
void find_lone_pictures(std::vector<Inline>& words, std::vector<std::size_t> line_starts) {
  line_starts.push_back(words.size());
  std::size_t start = 0;
  for (const std::size_t end : line_starts) {
    const auto line = std::span(words).subspan(start, end - start);
    const bool has_words = std::ranges::any_of(
        line, [](const Inline& each) { return each.kind != Inline::Kind::picture && !trim(each.text).empty(); });
    for (Inline& each : line) each.stands_alone = !has_words && each.kind == Inline::Kind::picture;
    start = end;
  }
}

/// The parser cannot be interrupted. It may make a node of each line and each punctuation mark, it fills every row of
/// a table up with cells, and a row takes it a time that grows with the square of its cells.
void check_workload(const SourcePtr& source) {
  constexpr std::size_t most_marks = 500'000;
  constexpr std::size_t most_columns = 200;
  const std::string_view all = source->text;
  Location where{source};
  std::size_t marks = 0;
  std::size_t columns = 0;
  for (std::size_t start = 0; start < all.size();) {
    const std::string_view line = all.substr(start, all.find('\n', start) - start);
    start += line.size() + 1;
    ++where.line;
    const auto bars = static_cast<std::size_t>(std::ranges::count(line, '|'));
    if (bars > most_columns + 1) {
      throw Error(where, over_limit("this row is", most_columns, "columns"), "split the table");
    }
    if (trim(line).empty()) columns = 0;
    // The line under a table's headings.
    if (line.find_first_not_of("|-:> \t") == std::string_view::npos) columns = std::max(columns, bars);
    const auto punctuation = std::ranges::count_if(line, [](unsigned char c) { return std::ispunct(c) != 0; });
    if ((marks += 1 + columns + static_cast<std::size_t>(punctuation)) <= most_marks) continue;
    throw Error(where, over_limit("the rules are", most_marks, "lines, table cells and punctuation marks"),
                "look for text that was pasted twice");
  }
}

class Reader {
 public:
  explicit Reader(const SourcePtr& source) : source_(source), aside_(source) {}

  std::vector<Block> run() {
    cmark_gfm_core_extensions_ensure_registered();
    const Handle<cmark_parser, cmark_parser_free> parser(cmark_parser_new(CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE));
    for (const char* name : {"table", "strikethrough"}) {
      cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
    }
    cmark_parser_feed(parser.get(), aside_.text().data(), aside_.text().size());
    const Handle<cmark_node, cmark_node_free> document(cmark_parser_finish(parser.get()));
    std::vector<Block> blocks = blocks_in(document.get(), 0);
    problems_.throw_if_errors();
    return blocks;
  }

 private:
  /// The words of one block, as they are gathered.
  struct Gathered {
    Location where;
    std::vector<Inline> words{};
    std::vector<std::size_t> line_starts{};
    Emphasis emphasis{};
  };

  static void check_depth(std::size_t depth, const Location& where) {
    if (depth > limits::depth) throw nested_too_deep(where);
  }

  std::vector<Block> blocks_in(cmark_node* parent, std::size_t depth) {
    std::vector<Block> blocks;
    for (cmark_node* node = cmark_node_first_child(parent); node; node = cmark_node_next(node)) {
      problems_.attempt([&] { add_block(node, depth, blocks); });
    }
    return blocks;
  }

  void add_block(cmark_node* node, std::size_t depth, std::vector<Block>& blocks) {
    using enum Block::Kind;
    Block block{paragraph, {source_, cmark_node_get_start_line(node), 0}};
    check_depth(depth, block.where);
    const std::string_view type = type_of(node);
    if (type == "html_block") {
      add_html(cmark_node_get_literal(node), block.where, blocks);
      return;
    }
    if (type == "paragraph" || type == "heading" || type == "table_cell") {
      block.kind = type == "heading" ? heading : type == "table_cell" ? cell : paragraph;
      block.number = cmark_node_get_heading_level(node);
      block.words = words_in(node, block.where, depth);
    } else if (type == "code_block") {
      block.kind = code;
      aside_.restore(cmark_node_get_literal(node), block.where, {.code = true}, block.words);
    } else {
      const bool is_ordered = cmark_node_get_list_type(node) == CMARK_ORDERED_LIST;
      block.kind = type == "list"             ? (is_ordered ? numbers : bullets)
                   : type == "item"           ? item
                   : type == "block_quote"    ? quote
                   : type == "thematic_break" ? rule
                   : type == "table"          ? table
                                              : row;
      block.number = cmark_node_get_list_start(node);
      block.is_tight = cmark_node_get_list_tight(node) != 0;
      block.children = blocks_in(node, depth + 1);
    }
    if (block.kind == table) finish_table(node, block);
    blocks.push_back(std::move(block));
  }

  /// The parser drops the cells that a row has beyond its table's headings.
  void check_cells(const Block& row, std::size_t columns) const {
    std::string_view line = trim(aside_.line(row.where.line));
    line.remove_prefix(std::min(line.find_first_not_of("> "), line.size()));
    line = line.substr(0, line.find_last_not_of("| ") + 1);
    std::size_t cells = 1;
    for (std::size_t i = 1; i < line.size(); ++i) cells += line[i] == '|' && line[i - 1] != '\\' ? 1U : 0U;
    if (cells <= columns) return;
    throw Error(row.where, fmt::format("this row has {} cells, and its table has {} headings", cells, columns),
                "add a heading, or write \\| to print a bar");
  }

  void finish_table(cmark_node* node, Block& table) {
    const std::span sides(cmark_gfm_extensions_get_table_alignments(node),
                          cmark_gfm_extensions_get_table_columns(node));
    for (Block& row : table.children) {
      if (&row != &table.children.front()) check_cells(row, sides.size());
      for (std::size_t i = 0; i < std::min(row.children.size(), sides.size()); ++i) {
        row.children[i].number = sides[i] == 'c' ? 1 : sides[i] == 'r' ? 2 : 0;
      }
    }
  }

  static void add_html(std::string_view html, const Location& where, std::vector<Block>& blocks) {
    std::string tag = lower(html);
    std::erase_if(tag, [](char c) { return c == ' ' || c == '\n'; });
    if (tag == "<!--page-->") blocks.push_back({Block::Kind::page_break, where});
    if (tag == "<!--column-->") blocks.push_back({Block::Kind::column_break, where});
    if (without_comments(html).empty()) return;
    throw Error(where, "this is HTML, which a rulebook cannot print",
                "write it as Markdown, after a blank line; <!-- page --> starts a new page, and \\< prints a <");
  }

  std::vector<Inline> words_in(cmark_node* parent, const Location& where, std::size_t depth) {
    Gathered gathered{where};
    gather(parent, gathered, depth);
    find_lone_pictures(gathered.words, gathered.line_starts);
    return std::move(gathered.words);
  }

  void gather(cmark_node* parent, Gathered& gathered, std::size_t depth) {
    check_depth(depth, gathered.where);
    auto& [where, words, line_starts, emphasis] = gathered;
    for (cmark_node* node = cmark_node_first_child(parent); node; node = cmark_node_next(node)) {
      const std::string_view type = type_of(node);
      if (type == "text") {
        aside_.restore(cmark_node_get_literal(node), where, emphasis, words);
      } else if (type == "code") {
        Emphasis as_code = emphasis;
        as_code.code = true;
        aside_.restore(cmark_node_get_literal(node), where, as_code, words);
      } else if (type == "softbreak" || type == "linebreak") {
        words.push_back({Inline::Kind::literal, type == "softbreak" ? " " : "\n", where, emphasis});
        line_starts.push_back(words.size());
        ++where.line;
      } else if (type == "html_inline") {
        add_tag(cmark_node_get_literal(node), gathered);
      } else if (type == "image") {
        Inline picture{Inline::Kind::picture, cmark_node_get_title(node), where, emphasis};
        aside_.restore(cmark_node_get_url(node), where, {}, picture.address);
        picture.caption = words_in(node, where, depth + 1);
        words.push_back(std::move(picture));
      } else if (type == "link") {
        add_link(node, gathered, depth);
      } else {
        bool& flag = type == "strong" ? emphasis.bold : type == "emph" ? emphasis.italic : emphasis.strike;
        const bool before = std::exchange(flag, true);
        gather(node, gathered, depth + 1);
        flag = before;
      }
    }
  }

  /// Paper cannot be clicked, so an address on the web is printed, unless the words are that address.
  void add_link(cmark_node* node, Gathered& gathered, std::size_t depth) {
    const std::size_t first = gathered.words.size();
    gather(node, gathered, depth + 1);
    const std::string_view address = cmark_node_get_url(node);
    const bool is_spelled = gathered.words.size() > first && address.ends_with(gathered.words.back().text) &&
                            gathered.words.back().text.find('.') != std::string::npos;
    if (is_spelled || (address.find("://") == std::string_view::npos && !address.starts_with("mailto:"))) return;
    aside_.restore(fmt::format(" ({})", address), gathered.where, gathered.emphasis, gathered.words);
  }

  /// Any other tag prints as it was typed, as in "Play <number> cards".
  void add_tag(std::string_view html, Gathered& gathered) {
    std::string tag = lower(html);
    std::erase_if(tag, [](char c) { return is_one_of(c, "</ >"); });
    if (bool* flag = emphasis_for(tag, gathered.emphasis)) {
      *flag = !html.starts_with("</");
    } else if (tag == "br") {
      gathered.words.push_back({Inline::Kind::literal, "\n", gathered.where, gathered.emphasis});
      gathered.line_starts.push_back(gathered.words.size());
    } else {
      aside_.restore(without_comments(html), gathered.where, gathered.emphasis, gathered.words);
    }
  }

  SourcePtr source_;
  SetAside aside_;
  Diagnostics problems_;
};

}  // namespace

std::vector<Block> parse(const SourcePtr& source) {
  check_workload(source);
  return Reader(source).run();
}

}  // namespace deckle::markdown
