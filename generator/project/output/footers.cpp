#include "project/output/footers.hpp"

#include <fmt/format.h>

#include "input/expr/lua.hpp"
#include "print/cut_file.hpp"
#include "print/split.hpp"
#include "project/output/shown.hpp"

namespace deckle {
namespace {

std::string filled_in(std::string_view source, const Map& values, const Project& project) {
  const Phrasebook::Entry* entry = project.translation().book.find(source);
  const Node text{Node::Kind::scalar, entry ? entry->where : Location(), entry ? entry->text : std::string(source),
                  false};
  Lua lua;
  return Expr(text, "text").evaluate(RootScope(lua, values, {})).to_text();
}

Map sheet_values(const Project& project, const Page& page, std::size_t sheets) {
  return {{"name", Value(project.title())},
          {"seed", Value(std::to_string(project.deck().seed))},
          {"sheet", Value(page.sheet)},
          {"sheets", Value(sheets)}};
}

std::function<std::string(int)> legend_of(const Project& project) {
  return [&project](int length) { return filled_in(footer_texts[2], {{"length", Value(length)}}, project); };
}

}  // namespace

FooterWords footer_words(const LaidOutDeck& laid_out) {
  const Project& project = laid_out.project();
  const auto caption = [&](const Page& page) {
    return filled_in(footer_texts[page.side == Side::back ? 1 : 0], sheet_values(project, page, laid_out.sheet_count()),
                     project);
  };
  const auto part_words = [&](const Page& page) {
    const PartLabel& part = page.part.value();
    const PagePlacement& shown = page.placements.front();
    const Map values{{"piece", Value(shown_id(project, laid_out.faces()[shown.card]))},
                     {"part", Value(part_name(part.column, part.row))},
                     {"other", Value(part_name(std::max<std::size_t>(part.column, 1) - 1, part.row))}};
    return std::array{filled_in(part_texts[shown.side == Side::back ? 1 : 0], values, project),
                      filled_in(part_texts[part.column > 0 ? 3
                                           : part.row > 0  ? 4
                                                           : 2],
                                values, project)};
  };
  // These are the machine's own words, and the endings of files, so they are not translated.
  const auto for_machine = [has_several = cut_plans(laid_out.pages()).size() > 1](const Page& page) {
    Names notes;
    if (page.cuts && has_several)
      notes.push_back(page.cuts->number > 1 ? fmt::format("cut-{}", page.cuts->number) : "cut");
    if (page.registration) notes.push_back(page.registration->figures());
    return join(notes, " · ");
  };
  return {caption, legend_of(project), part_words, for_machine};
}

FooterWords footer_words(const LaidOutBox& box, std::size_t sheets) {
  const auto caption = [&box, sheets](const Page& page) {
    Map values = sheet_values(box.project(), page, sheets);
    values.set("count", Value(box.cards().size()));
    return filled_in(box_texts[0], values, box.project());
  };
  return {caption, legend_of(box.project())};
}

}  // namespace deckle
