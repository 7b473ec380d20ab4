#include "layout/rulebook/blocks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/wording.hpp"

namespace deckle {
namespace {

using markdown::Block;
using markdown::Inline;
using BlockKind = Block::Kind;

Item bar(const Box& box, const Color& color, const Location& where) {
  return {Shape{Path::rectangle(box), color}, {}, where};
}

/// A tint of it, for any paper.
Color faded(Color color, double share) {
  color.alpha *= share;
  return color;
}

double sum(const std::vector<double>& numbers) { return sum_of(numbers, std::identity()); }

/// Collects pieces, and keeps the gap that is owed after the last. Where two gaps meet, the larger holds.
struct FlowBuilder {
  FlowItems pieces;
  double gap = 0;
  /// Of the pieces, without their gaps.
  double length = 0;
  FlowItem::Break next_break = FlowItem::Break::none;

  void add(FlowItems more, double before, double after) {
    if (more.empty()) return;
    // What follows a heading stays close to it.
    more.front().gap =
        !pieces.empty() && pieces.back().level > 0 && more.front().level == 0 ? gap : std::max(gap, before);
    more.front().break_before = std::max(more.front().break_before, std::exchange(next_break, FlowItem::Break::none));
    for (const FlowItem& piece : more) length += piece.height;
    std::ranges::move(more, std::back_inserter(pieces));
    gap = after;
  }
};

/// Gaps and indents are in the ems of `body`.
class BlockSetter {
 public:
  BlockSetter(const Columns& columns, Prose& prose, const FigureScenes& scenes)
      : columns_(columns), prose_(prose), scenes_(scenes), em_(prose.em()), accent_(prose.color_of("h2")) {}

  FlowItems run(const std::vector<Block>& blocks) {
    FlowBuilder builder;
    const std::vector<bool> wide = find_wide(blocks);
    for (std::size_t number = 0; number < blocks.size(); ++number) {
      const std::size_t known = builder.pieces.size();
      prose_.problems().attempt([&] {
        add(blocks[number], {wide[number] ? columns_.area.width : columns_.width(), {}, 0}, builder);
      });
      for (FlowItem& piece : std::span(builder.pieces).subspan(known)) piece.is_wide = wide[number];
      check_length(builder.length, blocks[number].where);
    }
    return std::move(builder.pieces);
  }

 private:
  struct Place {
    double width;
    Prose::Look look;
    /// How many lists and quotations it is in.
    std::size_t depth;
  };

  /// Stops as soon as the pages are certain to be too many, also within one long list, quotation or table.
  void check_length(double length, const Location& where) const {
    check_page_count(length / columns_.area.height / static_cast<double>(columns_.count), where);
  }

  /// Titles go across the page. So does a table whose columns would be little wider than their longest words, and the
  /// headings over it.
  std::vector<bool> find_wide(const std::vector<Block>& blocks) {
    std::vector<bool> wide(blocks.size() + 1);
    for (std::size_t i = blocks.size(); columns_.count > 1 && i-- > 0;) {
      if (blocks[i].kind == BlockKind::heading) wide[i] = blocks[i].number == 1 || wide[i + 1];
      if (blocks[i].kind != BlockKind::table) continue;
      prose_.problems().attempt([&] {
        const auto [least, most] = column_needs(blocks[i], {});
        wide[i] = std::min(1.25 * sum(least), sum(most)) > columns_.width();
      });
    }
    return wide;
  }

  FlowItems set_all(const std::vector<Block>& blocks, const Place& place, std::optional<double> gap = std::nullopt) {
    FlowBuilder builder;
    for (const Block& block : blocks) {
      const std::size_t known = builder.pieces.size();
      add(block, place, builder);
      if (gap && known < builder.pieces.size()) builder.pieces[known].gap = *gap;
      check_length(builder.length, block.where);
    }
    return std::move(builder.pieces);
  }

  void add(const Block& block, const Place& place, FlowBuilder& builder) {
    switch (block.kind) {
      case BlockKind::heading:
        builder.add(set_heading(block, place), (block.number > 2 ? 1.1 : 1.6) * em_,
                    (block.number == 1   ? 1.1
                     : block.number == 2 ? 0.55
                                         : 0.2) *
                        em_);
        break;
      case BlockKind::bullets:
      case BlockKind::numbers: builder.add(set_list(block, place), 0.4 * em_, 0.65 * em_); break;
      case BlockKind::quote: builder.add(set_quote(block, place), 0.8 * em_, 0.8 * em_); break;
      case BlockKind::code: builder.add(set_code(block, place), 0.8 * em_, 0.8 * em_); break;
      case BlockKind::table: builder.add(set_table(block, place), 0.9 * em_, 1.1 * em_); break;
      case BlockKind::rule:
        builder.add({{{bar({0, 0, place.width, 0.2}, faded(accent_, 0.4), block.where)}, 0.2, 0, 0, block.where}}, em_,
                    em_);
        break;
      case BlockKind::page_break: builder.next_break = FlowItem::Break::page; break;
      case BlockKind::column_break: builder.next_break = FlowItem::Break::column; break;
      default: add_words(block.words, place, builder); break;
    }
  }

  /// Lines, with the figures between them.
  void add_words(Prose::Words words, const Place& place, FlowBuilder& builder) {
    while (!words.empty()) {
      auto next = std::ranges::find_if(words, is_figure);
      builder.add(prose_.lines({words.begin(), next}, place.look, place.width), 0.55 * em_, 0.55 * em_);
      std::vector<const Inline*> pictures;
      for (; next != words.end() &&
             (is_figure(*next) || (next->kind != Inline::Kind::picture && trim(next->text).empty()));
           ++next) {
        if (is_figure(*next)) pictures.push_back(&*next);
      }
      builder.add(set_figures(pictures, {place.width, columns_.area.height}, prose_, scenes_), em_, em_);
      words = {next, words.end()};
    }
  }

  FlowItems set_heading(const Block& block, Place place) {
    const double width = place.width;
    place.look.styles.push_back(fmt::format("h{}", std::min(block.number, 3)));
    if (block.number > 3) place.look.keys.set("size", Value(em_));
    FlowItem piece{
        {}, 0, 0, 0, block.where, true, false, FlowItem::Break::none, block.number, prose_.plain(block.words)};
    FlowItems lines = prose_.lines(block.words, place.look, width);
    if (lines.empty()) return {};
    piece.baseline = lines.front().baseline;
    piece.height = pile_up(std::move(lines), {}, piece.items);
    if (block.number > 2) return {piece};
    const double thickness = block.number == 1 ? 0.2 * em_ : 0.2;
    const double top = piece.height + (block.number == 1 ? 0.45 : 0.15) * em_;
    const Color color = prose_.color_of(place.look.styles.back());
    piece.items.push_back(bar({0, top, width, thickness}, faded(color, block.number == 1 ? 1 : 0.4), block.where));
    piece.height = top + thickness;
    return {piece};
  }

  /// Narrower by `indent`, and one level deeper.
  [[nodiscard]] Place within(Place place, double indent, const Location& where) const {
    if (place.width - indent < 2 * em_) {
      throw Error(where, "this is indented so far that no room is left", "nest fewer lists, or use fewer 'columns'");
    }
    return {place.width - indent, std::move(place.look), place.depth + 1};
  }

  FlowItems set_list(const Block& list, const Place& place) {
    const auto marker_of = [&](std::size_t index) {
      return list.kind == BlockKind::numbers ? fmt::format("{}.", static_cast<std::size_t>(list.number) + index)
             : place.depth % 2 == 0          ? "•"
                                             : "–";
    };
    Prose::Look marker_look{place.look.styles, {{"align", Value("right")}, {"color", Value(accent_.hex())}}};
    const Inline widest{
        Inline::Kind::literal,
        list.kind == BlockKind::numbers ? std::string(marker_of(list.children.size() - 1).size() - 1, '0') + "." : "•",
        list.where};
    const double marker_width = std::max(prose_.widths({&widest, 1}, marker_look).second, 0.6 * em_) + 0.1 * em_;
    const double indent = marker_width + 0.45 * em_;
    const double gap = (list.is_tight ? 0.25 : 0.55) * em_;
    FlowBuilder builder;
    for (std::size_t i = 0; i < list.children.size(); ++i) {
      const Block& entry = list.children[i];
      FlowItems pieces = set_all(entry.children, within(place, indent, entry.where),
                                 list.is_tight ? std::optional(gap) : std::nullopt);
      for (FlowItem& piece : pieces) shift(piece.items, {indent, 0});
      if (pieces.empty()) pieces.push_back({{}, 0, 0, 0, entry.where});
      FlowItem& first = pieces.front();
      for (FlowItem& marker : prose_.lines(marker_of(i), entry.where, marker_look, marker_width)) {
        shift(marker.items, {0, first.baseline > 0 ? first.baseline - marker.baseline : 0});
        first.items.insert(first.items.begin(), marker.items.begin(), marker.items.end());
        first.height = std::max(first.height, marker.height);
      }
      builder.add(std::move(pieces), gap, gap);
      check_length(builder.length, entry.where);
    }
    return std::move(builder.pieces);
  }

  void add_side_bar(FlowItems& pieces, const Color& color) const {
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      FlowItem& piece = pieces[i];
      shift(piece.items, {em_, 0});
      // The pieces overlap, so that no seam shows.
      const double height = piece.height + (i + 1 < pieces.size() ? pieces[i + 1].gap + 0.2 : 0);
      piece.items.push_back(bar({0, 0, 0.22 * em_, height}, color, piece.where));
    }
  }

  FlowItems set_quote(const Block& block, Place place) {
    add_if_new(place.look.styles, "quote");
    FlowItems pieces = set_all(block.children, within(place, em_, block.where));
    add_side_bar(pieces, prose_.color_of("h3"));
    return pieces;
  }

  FlowItems set_code(const Block& block, const Place& place) {
    const Place inner = within(place, em_, block.where);
    const std::string text = prose_.evaluated(block.words);
    FlowBuilder builder;
    for (const std::string_view line : split(text, '\n')) {
      const Inline words{Inline::Kind::literal, std::string(line), block.where, {.code = true}};
      if (trim(line).empty()) builder.gap += em_;
      builder.add(prose_.lines({&words, 1}, inner.look, inner.width), 0, 0);
    }
    add_side_bar(builder.pieces, faded(accent_, 0.3).over(white));
    return std::move(builder.pieces);
  }

  static Prose::Look cell_look(Prose::Look look, const Block& content, bool is_head) {
    look.styles.emplace_back("table");
    look.keys.set("align", Value(name_of(content.number, align_names)));
    if (is_head) look.keys.set("bold", Value(true));
    return look;
  }

  /// The least that each column needs, and the most that it could use. It looks no further than a row that makes the
  /// table wider than the page.
  std::pair<std::vector<double>, std::vector<double>> column_needs(const Block& block, const Place& place) {
    std::vector<double> least(block.children.front().children.size());
    std::vector<double> most = least;
    for (const Block& line : block.children) {
      for (std::size_t i = 0; i < std::min(least.size(), line.children.size()); ++i) {
        const Block& content = line.children[i];
        std::vector<Inline> words = content.words;
        const bool has_figure = std::erase_if(words, is_figure) > 0;
        const auto [narrow, wide] =
            prose_.widths(words, cell_look(place.look, content, &line == &block.children.front()));
        least[i] = std::max({least[i], narrow + em_, has_figure ? 5 * em_ : 0});
        most[i] = std::max({most[i], least[i], wide + em_});
      }
      if (sum(least) > columns_.area.width + fit_slack) break;
    }
    return {least, most};
  }

  FlowItems set_table(const Block& block, const Place& place) {
    const auto [least, most] = column_needs(block, place);
    const double width = place.width;
    if (sum(least) > width + fit_slack) {
      throw Error(block.where,
                  fmt::format("this table does not fit the page: it needs at least {} mm across, and there are {}",
                              format_rounded(sum(least)), format_rounded(width)),
                  "give the style 'table' a smaller size or 'hyphenate: true', or split the table");
    }
    const double share = sum(most) > width ? (width - sum(least)) / (sum(most) - sum(least)) : 1;
    FlowItems rows;
    double height = 0;
    for (const Block& line : block.children) {
      FlowItem piece{{}, 0, 0, 0, line.where, rows.empty()};
      double x = 0;
      for (std::size_t i = 0; i < std::min(least.size(), line.children.size()); ++i) {
        const double own = std::lerp(least[i], most[i], share) * std::max(1.0, width / sum(most));
        FlowBuilder content;
        add_words(line.children[i].words, {own - em_, cell_look(place.look, line.children[i], rows.empty()), 1},
                  content);
        piece.height = std::max(piece.height,
                                pile_up(std::move(content.pieces), {x + em_ / 2, 0.3 * em_}, piece.items) + 0.6 * em_);
        x += own;
      }
      if (rows.empty())
        piece.items.insert(piece.items.begin(), bar({0, 0, width, piece.height}, faded(accent_, 0.12), line.where));
      piece.items.push_back(
          bar({0, piece.height - 0.15, width, 0.15}, faded(accent_, rows.empty() ? 1 : 0.3), line.where));
      if (!rows.empty() && rows.front().height + piece.height <= columns_.area.height)
        piece.back_to_headings = rows.size();
      height += rows.emplace_back(std::move(piece)).height;
      check_length(height, line.where);
    }
    // A short table stays whole.
    for (FlowItem& piece : rows)
      piece.keeps_with_next = &piece != &rows.back() && (piece.keeps_with_next || height < columns_.area.height / 3);
    return rows;
  }

  const Columns& columns_;
  Prose& prose_;
  const FigureScenes& scenes_;
  double em_;
  Color accent_;
};

}  // namespace

FlowItems set_blocks(const std::vector<Block>& blocks, const Columns& columns, Prose& prose,
                     const FigureScenes& scenes) {
  return BlockSetter(columns, prose, scenes).run(blocks);
}

}  // namespace deckle
