#include "layout/template_keys.hpp"

namespace deckle {
namespace {

using enum Key::Type;
using KeyList = std::vector<Key>;

/// A layer's table: its own keys, the first of which is its kind, and then those of every layer.
KeyTable layer(std::string_view what, KeyList keys, const KeyList& more = {}) {
  keys.insert(keys.end(), more.begin(), more.end());
  keys.insert(keys.end(), {
                              {"box", any, "[x, y, w, h] from the parent's corner, or card, bleed or safe."},
                              {"when", any, "Draws the layer only if this is true."},
                              {"for", map, "Draws the layer for each item of a list."},
                              {"let", map, "Variables for this layer and those inside it."},
                              {"rotate", number, "Degrees clockwise about the box's centre."},
                              {"scale", any, "A factor, or [across, down], about the box's centre."},
                              {"flip", choice, "Mirrors the layer within its box.", flip_names},
                              {"opacity", any, "From 0 to 1, or a percentage."},
                              {"clip", any, "true, ellipse, a corner radius, or card: hides what lies outside."},
                              {"allow", any, "The names of preflight warnings to silence, such as [low-contrast]."},
                          });
  const std::string_view marker = keys.front().name;
  return {what, std::move(keys), marker};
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
  const Key valign{"valign", choice, "Where the content sits down the box.", valign_names};
  const Key tint_by{"tint_by", choice, "What gets the tint: all that is opaque, or what is light, or dark.",
                    tint_by_names};
  const Key item{"item", any, "The size of each item: [w, h]."};
  const KeyList lines{item,
                      {"per_line", integer, "Items in each line."},
                      {"gap", any, "Room between items: a length, or [across, down]."},
                      align,
                      valign};
  const auto parent = [](std::string_view name, std::string_view help) {
    return Key{name, table_list, help, {}, layer_keys};
  };
  return {
      layer("a 'rect' layer",
            {{"rect", any, "A rectangle; the value is its box."}, {"radius", length, "Rounds the corners."}}, paint),
      layer("an 'ellipse' layer", {{"ellipse", any, "An ellipse; the value is its box."}}, paint),
      layer("a 'path' layer",
            {{"path", text, "SVG path data, in millimetres from the box's corner."},
             {"view_box", list, "[x, y, w, h] of the path's own units, stretched onto the box."}},
            paint),
      layer("a 'text' layer",
            {
                {"text", any, "The text."},
                {"font", text, "Family and style, such as Lato Bold; further families, after commas, are fallbacks."},
                {"size", length, "The font size, such as 9pt."},
                {"min_size", length, "Shrinks the text to fit, down to this size."},
                {"color", color, "The colour of the letters."},
                {"align", choice, "Where lines sit across the box.", text_align_names},
                valign,
                {"wrap", flag, "false breaks lines only where the text does."},
                {"line_height", number, "From line to line, as a multiple of the size."},
                {"letter_spacing", length, "Extra room between letters."},
                {"markup", flag, "false prints stars, braces and backslashes as they are."},
                {"stroke", color, "The colour of an outline around the letters."},
                {"stroke_width", length, "How far the outline reaches beyond the letters."},
                {"tint", color, "Paints the inline icons in this colour."},
                tint_by,
            }),
      layer(
          "an 'image' layer",
          {
              {"image", file, "An SVG, PNG or JPEG file; file.svg#id is one element of an SVG."},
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
      layer("a 'group' layer", {parent("group", "Layers that share a box.")}),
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
            }),
  };
}

}  // namespace

const KeyTable& template_keys() {
  static const KeyTable keys{"a template",
                             {
                                 {"format", integer, "The version of the file format: 1."},
                                 {"let", map, "Variables for all the layers."},
                                 {"layers", table_list, "Painted in order.", {}, layer_keys},
                             }};
  return keys;
}

std::vector<const KeyTable*> layer_keys() {
  static const std::vector<KeyTable> tables = make_layer_tables();
  std::vector<const KeyTable*> pointers;
  pointers.reserve(tables.size());
  for (const KeyTable& table : tables) pointers.push_back(&table);
  return pointers;
}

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
