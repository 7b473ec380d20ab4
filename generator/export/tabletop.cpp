#include "export/tabletop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "core/grouping.hpp"
#include "core/json.hpp"
#include "core/length.hpp"
#include "core/names.hpp"

namespace deckle {
namespace {

constexpr std::size_t most_columns = 10;
constexpr std::size_t most_rows = 7;
constexpr std::size_t fewest_each_way = 2;
constexpr double most_pixels = 4096;
/// At scale 1, a card on the table is as tall as a poker card.
constexpr double natural_height = 88.9;
constexpr Color blank_back{0.25, 0.27, 0.32};

using Designs = std::span<const Catalog::Design* const>;

std::string url_encoded(std::string_view text) {
  std::string encoded;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    const bool plain =
        byte < 0x80 && (is_name_character(byte) || std::string_view("-./~").find(c) != std::string_view::npos);
    encoded += plain ? std::string(1, c) : fmt::format("%{:02X}", byte);
  }
  return encoded;
}

/// Tabletop Simulator's number for an outline: rounded rectangle, rectangle, hexagon or circle.
int outline_type(const Cut& cut) {
  if (cut.shape == CardShape::rect) return cut.size.width == cut.size.height ? 1 : 0;
  return cut.shape == CardShape::hex ? 3 : 4;
}

class TabletopPlanner {
 public:
  TabletopPlanner(const Catalog& catalog, const TabletopOptions& options) : catalog_(catalog), options_(options) {}

  ExportPlan run() && {
    std::vector<const Catalog::Design*> all;
    all.reserve(catalog_.designs.size());
    for (const Catalog::Design& design : catalog_.designs) all.push_back(&design);
    const auto piles = grouped_by(all, [&](const Catalog::Design* design) { return cut_of({&design, 1}); });
    List objects;
    for (const auto& pile : piles) objects.push_back(pile_object(pile, objects.size()));
    const Map save{{"SaveName", Value(options_.title)}, {"ObjectStates", Value(objects)}};
    return {std::move(images_), options_.stem + ".json", json_document(Value(save), 4)};
  }

 private:
  [[nodiscard]] const Cut& cut_of(Designs designs) const { return catalog_.faces[designs.front()->front].scene->cut; }

  /// Adds an image of one side of the designs, and gives its URL. Cells are a whole number of pixels, or a
  /// sliver of the next card would show.
  Value add_image(const std::string& name, Designs designs, Side side, std::size_t columns, std::size_t rows) {
    const Size cell = cut_of(designs).size;
    const Size size{cell.width * static_cast<double>(columns), cell.height * static_cast<double>(rows)};
    const double per_mm = std::min(options_.dpi / mm_per_inch, most_pixels / std::max(size.width, size.height));
    const auto whole = [&](double mm) { return static_cast<std::size_t>(std::max(1.0, mm * per_mm + tolerance_mm)); };
    ImageJob image{fmt::format("{}-{}.png", options_.stem, name),
                   {size},
                   {whole(cell.width) * columns, whole(cell.height) * rows}};
    image.sheet.background = blank_back;
    for (std::size_t i = 0; i < designs.size(); ++i) {
      const std::size_t row = i / columns;
      const Point corner{static_cast<double>(i % columns) * cell.width, static_cast<double>(row) * cell.height};
      const auto face = side == Side::front ? designs[i]->front : designs[i]->back;
      if (face) image.sheet.faces.push_back({catalog_.faces[*face].scene, Transform::translation(corner)});
    }
    const std::string& base = options_.url_base;
    return Value(base + (base.ends_with('/') ? "" : "/") + url_encoded(images_.emplace_back(std::move(image)).file));
  }

  /// An entry of CustomDeck.
  Value add_sheet(Designs designs) {
    const auto squarish =
        static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(designs.size() * most_columns) / most_rows)));
    const std::size_t columns = std::clamp(std::min(squarish, designs.size()), fewest_each_way, most_columns);
    const std::size_t rows = std::max((designs.size() + columns - 1) / columns, fewest_each_way);
    const bool unique_back = std::any_of(designs.begin(), designs.end(),
                                         [&](const auto* design) { return design->back != designs.front()->back; });
    const Value face = add_image(fmt::format("{}", sheets_), designs, Side::front, columns, rows);
    const std::string back_name = fmt::format("{}-back", sheets_);
    const Value back = unique_back ? add_image(back_name, designs, Side::back, columns, rows)
                                   : add_image(back_name, designs.first(1), Side::back, 1, 1);
    // With BackIsHidden, no cell has to be kept for the face of a hidden card.
    return Value(Map{{"FaceURL", face},
                     {"BackURL", back},
                     {"NumWidth", Value(columns)},
                     {"NumHeight", Value(rows)},
                     {"BackIsHidden", Value(true)},
                     {"UniqueBack", Value(unique_back)},
                     {"Type", Value(outline_type(cut_of(designs)))}});
  }

  Value pile_object(Designs designs, std::size_t place) {
    const Value scale(cut_of(designs).size.height / natural_height);
    const Value transform(Map{{"posX", Value(4 * place)},
                              {"posY", Value(1)},
                              {"posZ", Value(0)},
                              {"rotX", Value(0)},
                              {"rotY", Value(180)},
                              {"rotZ", Value(180)},
                              {"scaleX", scale},
                              {"scaleY", Value(1)},
                              {"scaleZ", scale}});
    Map sheets;
    List ids;
    List cards;
    for (std::size_t start = 0; start < designs.size(); start += most_columns * most_rows) {
      const Designs on_sheet = designs.subspan(start, std::min(most_columns * most_rows, designs.size() - start));
      const std::string number = std::to_string(++sheets_);
      sheets.set(number, add_sheet(on_sheet));
      for (std::size_t cell = 0; cell < on_sheet.size(); ++cell) {
        for (const ExportCard* copy : on_sheet[cell]->copies) {
          const Value* name = copy->card->fields.find("name");
          ids.emplace_back(sheets_ * 100 + cell);
          cards.emplace_back(Map{{"Name", Value("Card")},
                                 {"Nickname", Value(name ? name->to_text() : "")},
                                 {"GMNotes", Value(copy->card->id)},
                                 {"CardID", ids.back()},
                                 {"Transform", transform}});
        }
      }
    }
    Map object = cards.size() == 1 ? *cards.front().map()
                                   : Map{{"Name", {}},
                                         {"Nickname", Value(options_.title)},
                                         {"Transform", transform},
                                         {"DeckIDs", Value(ids)},
                                         {"ContainedObjects", Value(cards)}};
    object.set("Name", Value(cards.size() == 1 ? "CardCustom" : "DeckCustom"));
    object.set("CustomDeck", Value(sheets));
    return Value(object);
  }

  const Catalog& catalog_;
  const TabletopOptions& options_;
  std::vector<ImageJob> images_;
  std::size_t sheets_ = 0;
};

}  // namespace

ExportPlan plan_tabletop_export(const Catalog& catalog, const TabletopOptions& options) {
  return TabletopPlanner(catalog, options).run();
}

std::string file_url(const std::filesystem::path& path) {
  return "file://" + url_encoded(std::filesystem::absolute(path).lexically_normal().string());
}

}  // namespace deckle
