#include "project/output/footers.hpp"

#include "input/expr/lua.hpp"

namespace deckle {
namespace {

std::string filled_in(std::string_view source, const Map& values, const Project& project) {
  const Phrasebook::Entry* entry = project.translation().book.find(source);
  const Node text{
      Node::Kind::scalar, entry ? entry->where : Location(), entry ? entry->text : std::string(source), false, {}, {}};
  Lua lua;
  return Expr(text, "text").evaluate(RootScope(lua, values, {})).to_text();
}

}  // namespace

FooterWords footer_words(const Project& project, std::size_t sheets) {
  const auto caption = [&project, sheets](const Page& page) {
    const Map values{{"name", Value(project.title())},
                     {"seed", Value(std::to_string(project.deck().seed))},
                     {"sheet", Value(page.sheet)},
                     {"sheets", Value(sheets)}};
    return filled_in(footer_texts[page.side == Side::back ? 1 : 0], values, project);
  };
  return {caption, [&project](int length) { return filled_in(footer_texts[2], {{"length", Value(length)}}, project); }};
}

}  // namespace deckle
