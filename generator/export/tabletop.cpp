#include "export/tabletop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "core/length.hpp"
#include "embedded/tabletop_tile_lua.hpp"
#include "export/piles.hpp"

namespace deckle {
namespace {

constexpr std::size_t most_columns = 10;
constexpr std::size_t most_rows = 7;
constexpr std::size_t fewest_each_way = 2;
constexpr double most_pixels_across = 4096;
/// In millimetres, at scale 1: the height of a card, and of a tile. The table's unit is the inch.
constexpr double card_height = 80;
constexpr double tile_height = 2 * mm_per_inch;
constexpr Color blank_back{0.25, 0.27, 0.32};

using Designs = std::span<const Catalog::Design>;

std::string url_encoded(std::string_view text) {
  std::string encoded;
  for (const char c : text) {
    const bool plain = is_letter(c) || is_digit(c) || is_one_of(c, "_-./~");
    encoded += plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return encoded;
}

/// Tabletop Simulator's number for an outline: rounded rectangle, rectangle, hexagon or circle.
int outline_type(const Cut& cut) {
  if (cut.shape == CardShape::rect) return cut.size.width == cut.size.height ? 1 : 0;
  return cut.shape == CardShape::hex ? 3 : 4;
}

/// The game's hexagons point sideways, its tiles are never taller than wide, and its cards never wider than tall. Other
/// pieces are drawn a quarter turn to the left, and turned back on the table.
bool is_turned(const Cut& cut, bool is_tile) {
  if (is_tile || cut.shape == CardShape::hex) return cut.size.height > cut.size.width;
  return cut.shape == CardShape::rect && cut.size.width > cut.size.height;
}

/// Puts a face in the middle of a cell.
Transform into(const Box& cell, const Cut& cut, Side side, bool turned) {
  // A back turns the other way, so that it is upright when the piece is turned over sideways.
  return Transform::centring(cut.size, cell.center(), !turned ? 0 : side == Side::front ? -90 : 90);
}

struct Pose {
  /// In millimetres on the table: across, and up from it.
  Point place;
  Size scale;
  bool turned = false;
  bool face_down = false;

  [[nodiscard]] int spin() const { return turned ? 270 : 180; }
  [[nodiscard]] Value value() const {
    return Value(Map{{"posX", Value(place.x / mm_per_inch)},
                     {"posY", Value(1 + place.y / mm_per_inch)},
                     {"posZ", Value(0)},
                     {"rotX", Value(0)},
                     {"rotY", Value(spin())},
                     {"rotZ", Value(face_down ? 180 : 0)},
                     {"scaleX", Value(scale.width)},
                     {"scaleY", Value(1)},
                     {"scaleZ", Value(scale.height)}});
  }
};

/// A saved object cannot set the table's grid, so each tile brings a script.
Map with_script(Map object, const Pile& pile, const Pose& pose) {
  if (!pile.has_tiles) return object;
  const Size step = pile.grid_step();
  object.set("LuaScript",
             Value(fmt::format("local SPIN, TURN, ACROSS, DOWN, IS_HEX = {}, {}, {:.5f}, {:.5f}, {}\n{}", pose.spin(),
                               pile.turn(), step.width / mm_per_inch, step.height / mm_per_inch,
                               pile.cut.shape == CardShape::hex, embedded::tabletop_tile_lua)));
  return object;
}

class TabletopPlanner {
 public:
  TabletopPlanner(const Catalog& catalog, const TabletopOptions& options) : catalog_(catalog), options_(options) {}

  ExportPlan run() && {
    for (const Pile& pile : piles_of(catalog_)) pile.kind == Pile::Kind::card ? add_pile(pile) : add_tiles(pile);
    add_thumbnail();
    const Map save{{"SaveName", Value(options_.title)}, {"ObjectStates", Value(objects_)}};
    return {std::move(images_), options_.stem + ".json", json_writer(Value(save), 4)};
  }

 private:
  [[nodiscard]] const Cut& cut_of(Designs designs) const { return catalog_.cut_of(designs.front()); }

  [[nodiscard]] Size cell_of(Designs designs) const {
    const Cut& cut = cut_of(designs);
    return is_turned(cut, false) ? cut.size.turned() : cut.size;
  }

  /// The middle of the next free place along the table.
  double take_room(const Cut& cut) {
    constexpr double gap = 15;
    const double middle = objects_.empty() ? 0 : end_ + gap + cut.size.width / 2;
    end_ = middle + cut.size.width / 2;
    return middle;
  }

  /// Gives its URL.
  Value add_image(const std::string& name, Sheet sheet, PixelSize pixels) {
    const std::string& base = options_.url_base;
    const std::string& file =
        images_.emplace_back(ImageJob{fmt::format("{}-{}.png", options_.stem, name), std::move(sheet), pixels}).file;
    return Value(base + (base.ends_with('/') ? "" : "/") + (base.starts_with("file:") ? file : url_encoded(file)));
  }

  [[nodiscard]] double pixels_per_mm(Size size) const {
    return std::min(options_.dpi / mm_per_inch, most_pixels_across / std::max(size.width, size.height));
  }

  /// One side of the designs. Cells are a whole number of pixels, or a sliver of the next card would show.
  Value add_grid(const std::string& name, Designs designs, Side side, std::size_t columns, std::size_t rows) {
    const Size cell = cell_of(designs);
    Sheet sheet{{cell.width * static_cast<double>(columns), cell.height * static_cast<double>(rows)}};
    sheet.background = blank_back;
    for (std::size_t i = 0; i < designs.size(); ++i) {
      const std::size_t row = i / columns;
      const Box box{static_cast<double>(i % columns) * cell.width, static_cast<double>(row) * cell.height, cell.width,
                    cell.height};
      const auto face = side == Side::front ? designs[i].front : designs[i].back;
      if (!face) continue;
      // The game cuts the outline, and may do so a little wide of ours.
      const Transform placed = into(box, cut_of(designs), side, is_turned(cut_of(designs), false));
      sheet.faces.push_back({catalog_.faces[*face].scene, placed, 0, Path::rectangle(Box::of(cut_of(designs).size))});
    }
    const auto whole = [per_mm = pixels_per_mm(sheet.size)](double mm) {
      return static_cast<std::size_t>(std::max(1.0, mm * per_mm + tolerance_mm));
    };
    return add_image(name, std::move(sheet), {whole(cell.width) * columns, whole(cell.height) * rows});
  }

  /// The most cells of this length that keep their resolution in one image.
  [[nodiscard]] std::size_t cells_along(double length, std::size_t most) const {
    return std::clamp(static_cast<std::size_t>(most_pixels_across / (length * options_.dpi / mm_per_inch)),
                      fewest_each_way, most);
  }

  /// An entry of CustomDeck.
  Value add_sheet(Designs designs) {
    const std::size_t columns =
        std::clamp(designs.size(), fewest_each_way, cells_along(cell_of(designs).width, most_columns));
    const std::size_t rows = std::max((designs.size() + columns - 1) / columns, fewest_each_way);
    const bool unique_back =
        std::ranges::count(designs, designs.front().back, &Catalog::Design::back) < std::ssize(designs);
    const Value face = add_grid(fmt::format("{}", sheets_), designs, Side::front, columns, rows);
    const std::string back_name = fmt::format("{}-back", sheets_);
    const Value back = unique_back ? add_grid(back_name, designs, Side::back, columns, rows)
                                   : add_grid(back_name, designs.first(1), Side::back, 1, 1);
    // With BackIsHidden, no cell has to be kept for the face of a hidden card.
    return Value(Map{{"FaceURL", face},
                     {"BackURL", back},
                     {"NumWidth", Value(columns)},
                     {"NumHeight", Value(rows)},
                     {"BackIsHidden", Value(true)},
                     {"UniqueBack", Value(unique_back)},
                     {"Type", Value(outline_type(cut_of(designs)))}});
  }

  void add_pile(const Pile& pile) {
    const Designs designs = pile.designs;
    const Cut& cut = pile.cut;
    const Size cell = cell_of(designs);
    // That only turns the card in the game's zoomed view.
    const Value sideways(cut.shape == CardShape::rect && is_turned(cut, false));
    const double scale = cell.height / card_height;
    const Pose pose{{take_room(cut), 0}, {scale, scale}, is_turned(cut, false), !pile.is_face_up};
    const Value transform = pose.value();
    const std::size_t per_sheet = cells_along(cell.width, most_columns) * cells_along(cell.height, most_rows);
    Map sheets;
    List ids;
    List cards;
    for (std::size_t start = 0; start < designs.size(); start += per_sheet) {
      const Designs on_sheet = designs.subspan(start, std::min(per_sheet, designs.size() - start));
      const std::string number = std::to_string(++sheets_);
      sheets.set(number, add_sheet(on_sheet));
      for (std::size_t place = 0; place < on_sheet.size(); ++place) {
        for (const ExportCard* copy : on_sheet[place].copies) {
          ids.emplace_back(sheets_ * 100 + place);
          cards.emplace_back(with_script({{"Name", Value("Card")},
                                          {"Nickname", Value(copy->name)},
                                          {"GMNotes", Value(copy->id)},
                                          {"HideWhenFaceDown", Value(true)},
                                          {"CardID", ids.back()},
                                          {"Hands", Value(true)},
                                          {"SidewaysCard", sideways},
                                          {"Transform", transform}},
                                         pile, pose));
        }
      }
    }
    Map object = cards.size() == 1 ? *cards.front().map()
                                   : Map{{"Name", {}},
                                         {"Nickname", Value(pile.name.empty() ? options_.title : pile.name)},
                                         {"Hands", Value(false)},
                                         {"SidewaysCard", sideways},
                                         {"Transform", transform},
                                         {"DeckIDs", Value(ids)},
                                         {"ContainedObjects", Value(cards)}};
    object.set("Name", Value(cards.size() == 1 ? "CardCustom" : "DeckCustom"));
    object.set("CustomDeck", Value(sheets));
    objects_.emplace_back(std::move(object));
  }

  /// The copies of a token or a board, face up, one on another.
  void add_tiles(const Pile& pile) {
    const Catalog::Design& design = pile.designs.front();
    constexpr double thickness = 0.1;
    const Cut& cut = pile.cut;
    const bool is_rect = cut.shape == CardShape::rect;
    const bool is_board = pile.kind == Pile::Kind::board;
    const bool turned = is_turned(cut, true);
    // The game cuts a circle or a regular hexagon out of a square image.
    Size size = turned ? cut.size.turned() : cut.size;
    if (cut.shape == CardShape::hex) size.height /= std::sqrt(0.75);
    const double per_mm = pixels_per_mm(size);
    const PixelSize pixels = PixelSize::nearest({size.width * per_mm, (is_rect ? size.height : size.width) * per_mm});
    const auto add_side = [&](const std::string& name, std::size_t face, Side side) {
      return add_image(name,
                       {size, {{catalog_.faces[face].scene, into(Box::of(size), cut, side, turned), design_bleed_mm}}},
                       pixels);
    };
    const std::string name = fmt::format("{}-{}", is_board ? "board" : "token", ++tiles_);
    const Value front = add_side(name, design.front, Side::front);
    const Map tile{{"Type", Value(is_rect                       ? 0
                                  : cut.shape == CardShape::hex ? 1
                                                                : 2)},
                   {"Thickness", Value(thickness)},
                   {"Stackable", Value(!is_board)},
                   {"Stretch", Value(true)}};
    const Map image{{"ImageURL", front},
                    {"ImageSecondaryURL", design.back ? add_side(name + "-back", *design.back, Side::back) : Value("")},
                    {"ImageScalar", Value(1)},
                    {"WidthScale", Value(0)},
                    {"CustomTile", Value(tile)}};
    Pose pose{
        {take_room(cut), 0}, {(is_rect ? size.height : size.width) / tile_height, size.height / tile_height}, turned};
    for (const ExportCard* copy : design.copies) {
      // The game shows a tile's nickname whichever side is up.
      const bool is_named = !design.back || copy->back_name == copy->name;
      objects_.emplace_back(with_script({{"Name", Value("Custom_Tile")},
                                         {"Nickname", Value(is_named ? copy->name : "")},
                                         {"GMNotes", Value(copy->id)},
                                         {"Hands", Value(false)},
                                         {"Transform", pose.value()},
                                         {"CustomImage", Value(image)}},
                                        pile, pose));
      pose.place.y += 1.5 * thickness * mm_per_inch;
    }
  }

  void add_thumbnail() {
    constexpr PixelSize pixels{256, 256};
    const Catalog::Design& first = catalog_.designs.front();
    const Cut& cut = catalog_.cut_of(first);
    const double side = 1.1 * std::max(cut.size.width, cut.size.height);
    Sheet sheet{{side, side},
                {{catalog_.faces[first.front].scene, into({0, 0, side, side}, cut, Side::front, false), 0,
                  cut.sharp_outline()}}};
    sheet.background = table_top;
    images_.push_back({options_.stem + ".png", std::move(sheet), pixels});
  }

  const Catalog& catalog_;
  const TabletopOptions& options_;
  std::vector<ImageJob> images_;
  List objects_;
  std::size_t sheets_ = 0;
  std::size_t tiles_ = 0;
  double end_ = 0;
};

}  // namespace

ExportPlan plan_tabletop_export(const Catalog& catalog, const TabletopOptions& options) {
  return TabletopPlanner(catalog, options).run();
}

std::string file_url(const std::filesystem::path& path) {
  // It takes what follows "file:///" as it is, with no escapes.
  const std::string whole = path_text(absolute_path(path));
  return (whole.starts_with('/') ? "file://" : "file:///") + whole;
}

}  // namespace deckle
