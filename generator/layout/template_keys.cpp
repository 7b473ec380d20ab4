#include "layout/template_keys.hpp"

#include "core/face.hpp"

namespace deckle {
namespace {

using enum Key::Type;
using KeyList = std::vector<Key>;

/// A layer's table: its own keys, the first of which is its kind, and then those of every layer.
KeyTable layer(std::string_view what, KeyList keys, const KeyList& more = {}) {
  keys.insert(keys.end(), more.begin(), more.end());
  keys.insert(keys.end(),
              {
                  {"name", text, "Makes the layer a part, which is what a person points at in the studio."},
                  {"offset", any, "[across, down]: moves the layer after layout. Its neighbours stay."},
                  {"box", any, "[x, y, w, h] from the parent's corner, or card, bleed or safe."},
                  {"width", any, "A length, or auto for as wide as the content."},
                  {"height", any, "A length, or auto for as tall as the content."},
                  {"max_width", length, "The most that the width may come to."},
                  {"grow", number, "In a stack: its share of the room that is left over."},
                  {"padding", any, "Room inside the box: one to four lengths, as in CSS."},
                  {"background", table_list, "Layers that are drawn first, in this one's box.", {}, layer_keys},
                  {"shadow", any, "true, or a map of offset, blur and color."},
                  {"style", text, "One of the deck's styles, for all text in this layer."},
                  {"when", any, "Draws the layer only if this is true."},
                  {"for", map, "Draws the layer for each item of a list."},
                  {"let", map, "Variables for this layer and those inside it."},
                  {"edge", integer, "Draws the layer as if this edge of the card were at the top."},
                  {"rotate", number, "Degrees clockwise about the box's centre."},
                  {"scale", any, "A factor, or [across, down], about the box's centre."},
                  {"flip", choice, "Mirrors the layer within its box.", flip_names},
                  {"opacity", any, "From 0 to 1, or a percentage."},
                  {"clip", any, "true, ellipse, a corner radius, card or a sector: hides what lies outside."},
                  {"allow", any, "The names of preflight warnings to silence, such as [low-contrast]."},
              });
  const std::string_view marker = keys.front().name;
  return {what, std::move(keys), marker};
}

constexpr Key valign{"valign", choice, "Where the content sits down the box.", valign_names};
constexpr Key tint_by{"tint_by", choice, "What gets the tint: all that is opaque, or what is light, or dark.",
                      tint_by_names};

constexpr Key sector{"sector", any, "[first, length]: the part of the card between its centre and those edges."};
constexpr Key bend{"bend", any, "From 0 to 1: curves the sector's inner border."};

/// Those that a text layer and a style share.
KeyList lettering_keys() {
  return {
      {"font", text, "Family and style, such as Lato Bold; further families, after commas, are fallbacks."},
      {"size", length, "The font size, such as 9pt."},
      {"min_size", length, "Shrinks the text to fit, down to this size."},
      {"color", color, "The colour of the letters."},
      {"bold", flag, "Sets it in the font's bold."},
      {"italic", flag, "Sets it in the font's italic."},
      {"underline", flag, "Draws a line under the letters."},
      {"strike", flag, "Draws a line through the letters."},
      {"small_caps", flag, "Sets small letters as small capitals."},
      {"align", choice, "Where lines sit across the box.", text_align_names},
      valign,
      {"wrap", flag, "false breaks lines only where the text does."},
      {"hyphenate", flag, "Splits long words, by the rules of the deck's language."},
      {"bullets", flag, "Lines that start with '- ' or '1. ' hang."},
      {"line_height", number, "From line to line, as a multiple of the size."},
      {"paragraph_gap", length, "Extra room after each line break in the text."},
      {"letter_spacing", length, "Extra room between letters."},
      {"markup", flag, "false prints stars, braces and backslashes as they are."},
      {"stroke", color, "The colour of an outline around the letters."},
      {"stroke_width", length, "How far the outline reaches beyond the letters."},
      {"tint", color, "Paints the inline icons in this colour."},
      tint_by,
  };
}

std::vector<KeyTable> make_layer_tables() {
  const KeyList paint{
      {"fill", any, "A colour or a gradient."},
      {"stroke", color, "The colour of the outline."},
      {"stroke_width", length, "The width of the outline."},
      {"stroke_dasharray", any, "The lengths of dashes and gaps, in turn."},
      {"stroke_linecap", choice, "The ends of lines and dashes.", cap_names},
      {"stroke_linejoin", choice, "The corners of the outline.", join_names},
  };
  const Key align{"align", choice, "Where the content sits across the box.", align_names};
  const Key radius{"radius", length, "Rounds the corners."};
  const Key avoid{"avoid", any, "Boxes that lines of text keep out of, from this box's corner."};
  const Key same_size{"same_size", text, "A name: all that give it, on any card, shrink to one size."};
  const Key item{"item", any, "The size of each item: [w, h]."};
  const KeyList lines{item,
                      {"per_line", integer, "Items in each line."},
                      {"gap", any, "Room between items: a length, or [across, down]."},
                      align,
                      valign};
  const KeyList of_pieces{align, valign, *find_by(paint, "stroke", &Key::name),
                          *find_by(paint, "stroke_width", &Key::name)};
  const auto parent = [](std::string_view name, std::string_view help) {
    return Key{name, table_list, help, {}, layer_keys};
  };
  return {
      layer("a 'rect' layer", {{"rect", any, "A rectangle; the value is its box."}, radius}, paint),
      layer("an 'ellipse' layer", {{"ellipse", any, "An ellipse; the value is its box."}}, paint),
      layer("a 'path' layer",
            {{"path", text, "SVG path data, in millimetres from the box's corner."},
             {"view_box", list, "[x, y, w, h] of the path's own units, stretched onto the box."}},
            paint),
      layer("a 'polygon' layer", {{"polygon", integer, "A regular polygon with so many sides."}, radius}, paint),
      layer("an 'outline' layer", {{"outline", any, "The card's own shape, this far inside the cut."}, radius}, paint),
      layer("a 'sector' layer", {sector, bend}, paint),
      layer("a 'track' layer", {{"track", any, "[from, to]: a line between two edges, or from one to the centre."}},
            paint),
      layer("a 'text' layer",
            {
                {"text", any, "The text."},
                {"arc", length, "Sets it on a circle of this radius; a negative one bends it the other way."},
                avoid,
                same_size,
            },
            lettering_keys()),
      layer(
          "an 'image' layer",
          {
              {"image", file, "An SVG, PNG, JPEG or WebP file; file.svg#id is one element of an SVG."},
              {"fit", choice, "How the picture fills its box.", fit_names},
              align,
              valign,
              {"focus", list, "[across, down] in the picture: the point to keep nearest the box's centre."},
              {"zoom", number, "Enlarges the picture further, and crops it to the box."},
              {"extend", choice, "Continues the picture into the bleed, where its box ends at the trim.", extend_names},
              {"tint", color, "Paints the whole picture in this colour."},
              tint_by,
              {"stylesheet", any, "A CSS file that restyles an SVG."},
          }),
      layer("a 'card' layer", {{"card", text, "The id of a card of the deck; ID#back is its back."}}, of_pieces),
      layer("a 'board' layer", {{"board", list, "Cards laid edge to edge, each with card, at and turns."}}, of_pieces),
      layer("a 'group' layer", {parent("group", "Layers that share a box.")}),
      layer("a 'stack' layer",
            {
                parent("stack", "Layers one after another, each as large as its content."),
                {"direction", choice, "The way that the layers follow one another.", direction_names},
                {"gap", length, "Room between the layers."},
                {"align", choice, "Where the layers sit across the box.", stack_align_names},
                valign,
                {"min_scale", number, "Shrinks all the text inside to fit, down to this share of its size."},
                avoid,
                same_size,
            }),
      layer("a 'row' layer", {parent("row", "Layers side by side.")}, lines),
      layer("a 'column' layer", {parent("column", "Layers one under another.")}, lines),
      layer("a 'grid' layer", {parent("grid", "Layers in rows whose columns line up.")}, lines),
      layer("a 'scatter' layer",
            {
                parent("scatter", "Layers placed as a flock settles."),
                item,
                {"avoid", any, "Boxes that no item may touch."},
                {"cohesion", number, "From 0 to 1: the pull towards the nearest neighbours."},
                {"separation", length, "The least gap between items."},
                {"wander", number, "From 0 to 1: how much items stray."},
                {"item_rotate", any, "random, heading, or [least, most] degrees."},
                {"item_scale", any, "[least, most] factors on the item's size."},
                {"seed", any, "Any value; the same one gives the same places."},
            }),
      layer("a 'use' layer",
            {
                {"use", file, "Another template."},
                {"with", map, "Its arguments."},
                {"size", any, "Draws it as a card of this size, fitted to the box."},
                {"shape", choice, "That card's shape; by default that of the cards which it stands for.",
                 card_shape_names},
            }),
  };
}

}  // namespace

const KeyTable& template_keys() {
  static const KeyTable keys{"a template",
                             {
                                 {"format", integer, "The version of the file format: 1."},
                                 {"size", any, "How large it is as a figure in a rulebook."},
                                 {"let", map, "Variables for all the layers."},
                                 {"layers", table_list, "Painted in order.", {}, layer_keys},
                             }};
  return keys;
}

std::vector<const KeyTable*> layer_keys() {
  static const std::vector<KeyTable> tables = make_layer_tables();
  return mapped(tables, [](const KeyTable& table) { return &table; });
}

const KeyTable& shadow_keys() {
  static const KeyTable keys{"a shadow",
                             {
                                 {"offset", any, "How far it falls: a length, or [across, down]."},
                                 {"blur", length, "How far its edge fades, each way."},
                                 {"color", color, "Its colour, which may be translucent."},
                             }};
  return keys;
}

const KeyTable& clip_keys() {
  static const KeyTable keys{"a clip", {sector, bend}};
  return keys;
}

const KeyTable& piece_keys() {
  static const KeyTable keys{"a piece of a board",
                             {
                                 {"card", text, "The id of a card of the deck; ID#back is its back."},
                                 {"at", list, "[column, row] on the grid of its shape."},
                                 {"turns", integer, "How many edges it is turned, clockwise."},
                             }};
  return keys;
}

const KeyTable& style_keys() {
  static const KeyTable keys = [] {
    KeyTable table{"a style", lettering_keys()};
    table.keys.push_back({"rise", length, "Lifts some words above their line, or lowers them if it is negative."});
    table.keys.push_back({"match", any, "Whole words that take this style wherever they stand."});
    return table;
  }();
  return keys;
}

std::string key_of(LayerKind kind) { return std::string(layer_keys().at(static_cast<std::size_t>(kind))->marker); }

const KeyTable& gradient_keys() {
  static const KeyTable keys{
      "a gradient",
      {
          {"linear", list, "Colours from one side of the box to the other."},
          {"radial", list, "Colours from the centre of the box to its corners."},
          {"angle", number, "The direction of a linear gradient: 0 runs up, 90 right, 180 down."},
      }};
  return keys;
}

}  // namespace deckle
