#include "deck/deck_keys.hpp"

#include "core/face.hpp"
#include "input/tables/grid.hpp"

namespace deckle {
namespace {

using enum Key::Type;

template <const KeyTable& (*Table)()>
std::vector<const KeyTable*> only() {
  return {&Table()};
}

constexpr Key own_bleed{"bleed", length, "Art beyond these cards' trim, in place of that under 'print'."};

/// Adds the keys that the deck, a set and a group all take.
std::vector<Key> with_common(std::vector<Key> keys) {
  keys.insert(keys.end(),
              {
                  {"front", file, "The template of the cards' fronts."},
                  {"back", file, "The template of the cards' backs."},
                  {"size", any, "The cards' size: a name such as poker, or 48x48mm."},
                  {"shape", choice, "The outline that the cards are cut to.", card_shape_names},
                  {"corner", length, "The radius that their corners are cut to; 0 by default."},
                  {"safe", length, "How far the safe zone lies inside the trim; 3 mm by default."},
                  {"allow", any, "The names of warnings to silence, such as [hidden-row]."},
                  {"fields", table_map, "Constants, expressions and draws, run in the order written.", {}, draw_keys},
              });
  return keys;
}

/// Adds the keys that go with `from`.
std::vector<Key> with_file_keys(std::vector<Key> keys) { return concatenated(std::move(keys), file_keys()); }

}  // namespace

const KeyTable& document_keys() {
  static const KeyTable keys{"a document",
                             {
                                 {"from", file, "Its Markdown file."},
                                 {"size", any, "The size of a page, such as a5; by default, the paper's."},
                                 {"columns", integer, "Columns on each page."},
                                 {"margin", any, "Room around the text: one to four lengths, as in CSS."},
                                 {"page", file, "A template that is drawn under each page."},
                             }};
  return keys;
}

const KeyTable& box_keys() {
  static const KeyTable keys{
      "the box",
      {
          {"front", file, "The template of its front; by default the cards' back and the game's name."},
          {"back", file, "The template of its back; by default the cards' back."},
          {"side", file, "The template of its four narrow panels; by default the game's name."},
          {"thickness", length, "Of one card; 0.32 mm by default."},
      }};
  return keys;
}

const std::vector<Key>& file_keys() {
  static const std::vector<Key> keys{
      {"sheet", text, "The sheet of a workbook; by default the first visible one."},
      {"columns", list, "Names the columns of a file that has no header."},
      {"at", text, "Where the cards are inside a YAML or JSON file, as in suits.*.cards."},
      {"encoding", text, "The encoding of a text file that is not Unicode, such as windows-1250."},
      {"decimal", choice, "The mark before the decimals in a table's numbers.", decimal_names},
      {"skip", any, "The kinds of row that make no card, such as [hidden, total].", odd_row_names},
  };
  return keys;
}

const KeyTable& lookup_keys() {
  static const KeyTable keys{
      "a lookup", with_file_keys({
                      {"from", file, "The workbook, or the CSV, TSV, YAML or JSON file, that holds the table."},
                      {"key", text, "The column that a row is looked up by; by default the first."},
                      {"allow", any, "The names of warnings to silence, such as [encoding]."},
                  })};
  return keys;
}

const KeyTable& deck_keys() {
  static const KeyTable keys{
      "the deck",
      with_common({
          {"format", integer, "The version of the file format: 1."},
          {"name", text, "The game's name."},
          {"version", text, "The game's version, such as \"0.3\", which each lock records."},
          {"seed", integer, "Fixes every random choice."},
          {"params", map, "Values to tweak, here or on the command line."},
          {"tables", map, "Look-up data for fields and templates."},
          {"lookups", table_map, "Look-up data that is read from files.", {}, only<lookup_keys>},
          {"remote", map, "For each data file that 'deckle pull' fetches, its address."},
          {"script", file, "A Lua file of helpers for expressions."},
          {"rules",
           any,
           "A Markdown rulebook, or the template of a rules page of 210x279.4 mm.",
           {},
           only<document_keys>},
          {"documents", map, "More documents, such as a player aid, by name. Each is as 'rules' is."},
          {"box", any, "The look of the tuck box.", {}, only<box_keys>},
          {"fonts", list, "Font files to load."},
          {"icons", map, "Inline icons for text, from name to file."},
          {"styles", map, "Sets of text keys, by name."},
          {"language", text, "The language of the deck's text, such as en or de."},
          {"languages", map, "For each other language, a file with the columns source and text."},
          {"print", map, "Defaults for the print flags."},
          {"release", list, "The print settings of each PDF of the cards that 'deckle release' writes."},
          {"playtest", map, "The game to simulate with the cards, and its settings."},
          {"sets", table_map, "The base game and its expansions.", {}, only<set_keys>},
          {"groups", table_map, "The groups of a deck that has no expansions.", {}, only<group_keys>},
          {"edits", map, "Changes to single cards: from a pattern of ids to fields, or to drop."},
          {"checks", table_list, "What must hold of the cards.", {}, only<check_keys>},
          {"tune", table_list, "Which fields of which cards 'deckle tune' may change.", {}, only<tune_keys>},
      })};
  return keys;
}

const KeyTable& set_keys() {
  static const KeyTable keys{"a set", with_common({
                                          {"optional", flag, "Leaves the set out unless the command line names it."},
                                          own_bleed,
                                          {"groups", table_map, "The set's groups of cards.", {}, only<group_keys>},
                                      })};
  return keys;
}

const KeyTable& group_keys() {
  static const KeyTable keys{
      "a group", with_common(with_file_keys({
                     {"count", integer, "Makes this many cards."},
                     {"each", map, "Makes a card for every combination of these lists."},
                     {"cards", list, "Makes a card for every entry."},
                     {"from", file,
                      "Makes a card for every row of a workbook or a CSV, TSV, YAML or JSON file, or for every picture "
                      "in a folder."},
                     {"where", any, "Keeps only the combinations or rows for which this is true."},
                     {"copies", integer, "Copies of each card; every copy draws for itself."},
                     {"repeat", integer, "Prints of each finished card, all with the same fields."},
                     {"require", any, "Tests that the draws must make true of every card."},
                     {"unique", any, "Fields on all of which no two cards may agree."},
                     {"split", flag, "Prints a piece that is larger than the paper in parts, at its true size."},
                     own_bleed,
                     {"new_sheet", flag, "Its cards start a sheet."},
                     {"pile", text, "On a virtual table, groups that name the same pile are shuffled together."},
                     {"face_up", flag, "On a virtual table, its pile lies face up."},
                     {"tiles", flag, "On a virtual table, they turn by one edge and snap to their grid."},
                 }))};
  return keys;
}

const KeyTable& check_keys() {
  static const KeyTable keys{
      "a check",
      {
          {"name", text, "What the check promises."},
          {"expect", any, "The expression that must be true."},
          {"cards", text, "A pattern of ids; judges these cards one by one."},
          {"star", integer, "Makes the check a rung of the rating, which fails no build."},
          {"playtest", map, "Other players, bots or rules for the games that this starred check reads."},
      }};
  return keys;
}

const KeyTable& tune_keys() {
  static const KeyTable keys{"an entry of 'tune'",
                             {
                                 {"cards", text, "A pattern of ids."},
                                 {"field", text, "The field that may change."},
                                 {"values", list, "The values that it may take, as a list or a range."},
                             }};
  return keys;
}

std::vector<const KeyTable*> draw_keys() {
  static const Key when{"when", any, "Only cards for which this is true get the field."};
  static const KeyTable value{
      "a 'value' field", {{"value", any, "A constant or expression; it may be a map."}, when}, "value"};
  static const KeyTable pick{
      "a 'pick' draw",
      {{"pick", list, "The options, picked in balance."},
       {"take", integer, "Gives a list of this many options."},
       {"margin", integer, "How far above the lowest score an option may be and still be picked."},
       {"penalty", map, "A head start on the score, by option; it makes the option rarer."},
       {"distinct", flag, "No option twice on a card."},
       {"unique", flag, "No two cards hold the same options."},
       {"ring", flag, "The options go round a tile's edges: order counts, but not where it starts."},
       {"pool", text, "Picks that name the same pool share one set of scores."},
       when},
      "pick"};
  static const KeyTable deal{"a 'deal' draw",
                             {{"deal", any, "A list of values, or a map from value to weight, dealt in exact shares."},
                              {"vary_by", text, "Cards that share a value of this field get no avoidable repeat."},
                              when},
                             "deal"};
  static const KeyTable mark{"a 'mark' draw",
                             {{"mark", any, "True on this many cards, or this percentage."},
                              {"vary_by", text, "Spreads the marks evenly over the values of this field."},
                              when},
                             "mark"};
  static const KeyTable find{"a 'find' draw",
                             {{"find", any, "An expression, evaluated with fresh random() until the result passes."},
                              {"until", any, "The test; it reads the result under the field's name."},
                              {"tries", integer, "How often to try for each card."},
                              {"unique", flag, "No two cards get the same result."},
                              when},
                             "find"};
  return {&value, &pick, &deal, &mark, &find};
}

}  // namespace deckle
