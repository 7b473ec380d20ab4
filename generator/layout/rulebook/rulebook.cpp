#include "layout/rulebook/rulebook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "core/wording.hpp"
#include "embedded/rulebook_look_yaml.hpp"
#include "input/yaml/parser.hpp"
#include "layout/rulebook/blocks.hpp"
#include "layout/rulebook/size_limits.hpp"

namespace deckle {
namespace {

/// The deck's styles, with the built-in look for whatever they leave out.
Styles styles_over(const Node& built_in, const Styles& own, const Scope& scope, Diagnostics& problems) {
  Styles styles = own;
  styles.read(built_in, scope, problems);
  for (const auto& [name, style] : own.by_name) {
    // A font that is named says its own weight and slant.
    if (!find_key(style.values, "font")) continue;
    std::erase_if(styles.by_name.at(name).values, [&values = style.values](const Expr& value) {
      return (value.key() == "bold" || value.key() == "italic") && !find_key(values, value.key());
    });
  }
  styles.vocabulary.has_styles = own.vocabulary.has_styles;
  return styles;
}

Columns columns_of(const RulebookDesign& design, const Location& where) {
  constexpr double least_side = 15;
  constexpr double two_columns_from = 160;
  const Size page = design.size;
  const double side = std::clamp(0.08 * page.width, 5.0, 17.0);
  const double foot = std::min(17.0, 0.095 * page.height);
  const Insets margin = design.margin ? design.margin->insets(page.width) : Insets{side, side, foot, side};
  const Columns columns{margin.within(Box::of(page)),
                        design.columns                  ? design.columns->count(1, 12)
                        : page.width < two_columns_from ? 1
                                                        : 2,
                        0.5 * side};
  if (std::min(columns.width(), columns.area.height) >= least_side) return columns;
  throw Error(design.columns  ? design.columns->where()
              : design.margin ? design.margin->where()
                              : where,
              "the rules' columns come to " +
                  to_string({std::max(0.0, columns.width()), std::max(0.0, columns.area.height)}) +
                  ", which is too small for text",
              "use a larger 'size', a smaller 'margin', or fewer 'columns'");
}

/// Adds those of a page's template, or of a card that is shown, to `total`.
void count_layers(const Scene& scene, std::size_t& total, const Location& where) {
  constexpr std::size_t most_layers = 500'000;
  for_each_item(scene.items, [&](const Item& /*item*/) { ++total; });
  if (total <= most_layers) return;
  throw LimitPassed{{where, over_limit("the rules are", most_layers, "layers in all"),
                     "show fewer cards, or draw less in the template of 'page'"}};
}

Scene figure_of(const Setting& file, const Scope& scope, Composer& composer, Diagnostics& problems) {
  const Template& layout = composer.assets().load_template(file);
  if (!layout.size) {
    throw Error(file.where(), fmt::format("the template {} has no 'size', which a figure needs", quote(file.text())),
                "add one above its layers, such as size: 80x50mm");
  }
  SharedSizes sizes;
  return composer.compose(layout, {layout.size->read(scope).size(face_sizes())}, scope, Hash().add("figure"), sizes,
                          problems);
}

}  // namespace

Document set_rulebook(const SourcePtr& markdown, const RulebookDesign& design, const Scope& scope, Composer& composer,
                      Diagnostics& problems) {
  const Map facts = cut_facts(scope, {design.size});
  const VariableScope sized(scope, facts);
  const NodePtr look = parse_yaml(make_source("(Deckle's rulebook look)", std::string(embedded::rulebook_look_yaml)));
  Styles styles = styles_over(*look->find("styles")->value, design.is_built_in ? Styles() : composer.assets().styles(),
                              sized, problems);
  styles.takes_any_font = design.is_built_in;
  const Columns columns = columns_of(design, {markdown});
  Prose prose(composer, styles, sized, design.is_translated, problems);
  const std::vector<markdown::Block> blocks = markdown::parse(markdown);
  check_rulebook_size(blocks, sized);
  std::size_t layers = 0;
  std::deque<Scene> figures;
  const auto scenes_at = [&](const Setting& address) {
    const std::string text = address.text();
    std::vector<const Scene*> scenes;
    if (text.starts_with(card_prefix)) {
      const std::string name = text.substr(card_prefix.size());
      const std::string pattern = name.substr(0, name.find('#'));
      const bool is_pattern = pattern.find_first_of("*?") != nowhere;
      for (const std::string& id : is_pattern ? design.cards_matching(pattern, address.where()) : Names{pattern}) {
        scenes.push_back(&composer.cards()(id + name.substr(pattern.size()), address.where()));
        count_layers(*scenes.back(), layers, address.where());
      }
    } else if (is_yaml_name(text)) {
      scenes.push_back(&figures.emplace_back(figure_of(address, scope, composer, problems)));
      count_layers(*scenes.back(), layers, address.where());
    }
    return scenes;
  };
  FlowItems pieces = set_blocks(blocks, columns, prose, scenes_at);
  if (pieces.empty() && !problems.has_errors())
    throw Error({markdown}, "this document has nothing to print", "write something in it, or take it out of the deck");
  const std::vector<FlowPlace> places = flow(pieces, columns);

  Document book;
  const Template numbers = read_template(look->find("page")->value);
  const std::size_t count = places.empty() ? 0 : places.back().page + 1;
  for (std::size_t page = 1; page <= count; ++page) {
    const Map numbered = facts_over(scope, {{"page", Value(page)}, {"pages", Value(count)}});
    SharedSizes sizes;
    book.pages.push_back(composer.compose(design.page ? *design.page : numbers, {design.size},
                                          VariableScope(scope, numbered), Hash().add("rules").add(page), sizes,
                                          problems, &styles));
    count_layers(book.pages.back(), layers, {design.page ? design.page->source : markdown});
  }
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    FlowItem& piece = pieces[i];
    const auto& [page, corner, repeats_headings] = places[i];
    if (!piece.title.empty()) book.bookmarks.push_back({piece.title, piece.level, page, corner.y});
    const FlowItem& headings = pieces[i - piece.back_to_headings];
    if (repeats_headings) add_shifted(headings.items, corner - Point{0, headings.height}, book.pages[page].items);
    // The headings of a table may be needed again.
    add_shifted(piece.keeps_with_next ? piece.items : std::move(piece.items), corner, book.pages[page].items);
  }
  return book;
}

}  // namespace deckle
