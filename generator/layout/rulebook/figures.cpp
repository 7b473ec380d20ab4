#include "layout/rulebook/figures.hpp"

#include <algorithm>
#include <utility>

#include "scene/board.hpp"
#include "scene/bounds.hpp"

namespace deckle {
namespace {

using markdown::Inline;

/// Pictures shrink to share a row, down to so many ems each.
constexpr double least_ems = 5.5;

struct Figure {
  const Inline* picture;
  /// Null for a file.
  const Scene* scene;
  bool is_card;
  Size size;
  /// Its title gave its width.
  bool is_fixed;
};

Figure measure(const Inline& picture, Size room, Prose& prose, const Scene* scene) {
  constexpr double card_scale = 0.6;
  constexpr double sharp_dpi = 200;
  const bool is_card = scene && prose.file_of(picture).text().starts_with(card_prefix);
  const ArtPtr art = scene ? nullptr : prose.art_of(picture);
  const Size own = scene ? scene->cut.size : art->upright_extent().size();
  const double aspect = own.width / own.height;
  if (parse_length(picture.text)) {
    const Setting title(Value(picture.text), picture.where, "width");
    const double width = title.extent(room.width);
    if (width > room.width + fit_slack) {
      throw title.mismatch("no more than the " + format_rounded(room.width) + " mm of its column",
                           "write \"100%\" to fill it");
    }
    return {&picture, scene, is_card, {width, width / aspect}, true};
  }
  double width = std::min(room.width, 0.45 * room.height * aspect);
  if (scene) width = std::min(width, own.width * (is_card && own.width >= 40 ? card_scale : 1));
  if (art && art->format != Art::Format::svg) width = std::min(width, own.width / sharp_dpi * mm_per_inch);
  return {&picture, scene, is_card, {width, width / aspect}, false};
}

std::vector<Item> items_of(const Figure& figure, Prose& prose) {
  if (!figure.scene) return prose.image(*figure.picture, figure.size);
  if (figure.is_card) return lying_card(*figure.scene, figure.size.width, figure.picture->where);
  const Cut& cut = figure.scene->cut;
  std::vector<Item> items{{ItemGroup{figure.scene->items, cut.outline()}, {}, figure.picture->where}};
  transform_all(items, Transform::mapping(Box::of(cut.size), Box::of(figure.size)));
  return items;
}

FlowItems caption_of(const Figure& figure, double width, Prose& prose) {
  const Inline& picture = *figure.picture;
  const Prose::Look look{{"caption"}};
  return picture.caption.empty() && !figure.is_fixed ? prose.lines(picture.text, picture.where, look, width)
                                                     : prose.lines(picture.caption, look, width);
}

FlowItem set_row(std::span<Figure> figures, double width, Prose& prose) {
  const double em = prose.em();
  const auto count = static_cast<double>(figures.size());
  double free = width - em * (count - 1);
  double flexible = 0;
  for (const Figure& figure : figures) figure.is_fixed ? free -= figure.size.width : flexible += figure.size.width;
  const double scale = flexible > 0 ? std::min(1.0, free / flexible) : 1;
  double tallest = 0;
  for (Figure& figure : figures) {
    if (!figure.is_fixed) figure.size = {figure.size.width * scale, figure.size.height * scale};
    tallest = std::max(tallest, figure.size.height);
  }
  // What is left over goes round each picture, for its caption.
  const double margin = (free - flexible * scale) / count;
  FlowItem row{{}, tallest, 0, em, figures.front().picture->where};
  double x = 0;
  for (const Figure& figure : figures) {
    const Size size = figure.size;
    add_shifted(items_of(figure, prose), {x + margin / 2, tallest - size.height}, row.items);
    FlowItems caption = caption_of(figure, size.width + margin, prose);
    if (!caption.empty()) {
      const double top = tallest + 0.45 * em;
      row.height = std::max(row.height, top + pile_up(std::move(caption), {x, top}, row.items));
    }
    x += size.width + margin + em;
  }
  return row;
}

void add_rows(std::vector<Figure> figures, double width, Prose& prose, FlowItems& rows) {
  const double em = prose.em();
  const auto least_width = [&](const Figure& figure) {
    const double longest_word = prose.widths(figure.picture->caption, {{"caption"}}).first;
    return std::max(longest_word, figure.is_fixed ? figure.size.width : std::min(figure.size.width, least_ems * em));
  };
  for (std::span<Figure> rest = figures; !rest.empty();) {
    std::size_t count = 1;
    for (double used = least_width(rest[0]); count < rest.size(); ++count) {
      if ((used += em + least_width(rest[count])) > width + fit_slack) break;
    }
    // Four pictures look better as two and two than as three and one.
    const std::size_t lines = (rest.size() + count - 1) / count;
    count = (rest.size() + lines - 1) / lines;
    rows.push_back(set_row(rest.first(count), width, prose));
    rest = rest.subspan(count);
  }
}

/// The cards of one pattern keep their size, so that they can be read, and line up in columns over one caption.
void add_gallery(std::vector<Figure> figures, double width, Prose& prose, FlowItems& rows) {
  const double em = prose.em();
  const double each = most_of(figures, [](const Figure& figure) { return figure.size.width; });
  const auto columns =
      std::min(figures.size(), static_cast<std::size_t>(std::max(1.0, (width + em + fit_slack) / (each + em))));
  const double step = (width + em) / static_cast<double>(columns);
  for (std::size_t start = 0; start < figures.size(); start += columns) {
    FlowItem& row = rows.emplace_back(FlowItem{{}, 0, 0, em, figures.front().picture->where});
    for (std::size_t column = 0; column < std::min(columns, figures.size() - start); ++column) {
      const Figure& figure = figures[start + column];
      const double x = step * static_cast<double>(column) + (step - em - figure.size.width) / 2;
      add_shifted(items_of(figure, prose), {x, 0}, row.items);
      row.height = std::max(row.height, figure.size.height);
    }
  }
  if (FlowItems caption = caption_of(figures.front(), width, prose); !caption.empty())
    rows.back().height +=
        0.45 * em + pile_up(std::move(caption), {0, rows.back().height + 0.45 * em}, rows.back().items);
}

}  // namespace

bool is_figure(const Inline& word) {
  return word.stands_alone || (!word.address.empty() && (word.address.front().text.starts_with(card_prefix) ||
                                                         is_yaml_name(word.address.back().text)));
}

FlowItems set_figures(const std::vector<const Inline*>& pictures, Size room, Prose& prose, const FigureScenes& scenes) {
  FlowItems rows;
  std::vector<Figure> figures;
  for (const Inline* picture : pictures) {
    prose.problems().attempt([&] {
      const std::vector<const Scene*> shown = scenes(prose.file_of(*picture));
      if (shown.size() < 2)
        return figures.push_back(measure(*picture, room, prose, shown.empty() ? nullptr : shown.front()));
      add_rows(std::exchange(figures, {}), room.width, prose, rows);
      add_gallery(mapped(shown, [&](const Scene* scene) { return measure(*picture, room, prose, scene); }), room.width,
                  prose, rows);
    });
  }
  add_rows(std::move(figures), room.width, prose, rows);
  return rows;
}

}  // namespace deckle
