#include "export/virtual_tabletop.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

#include "core/bytes.hpp"
#include "core/json.hpp"
#include "core/length.hpp"
#include "export/piles.hpp"
#include "export/zip_file.hpp"

namespace deckle {
namespace {

using Kind = Pile::Kind;

/// Lengths on the table are its own pixels.
constexpr Size table{1600, 1000};
constexpr double gap = 20;
/// Between a holder and its cards.
constexpr double rim = 4;
constexpr double button_height = 40;
constexpr double least_button_width = 110;
/// The version of the file format that this follows. The site upgrades older ones.
constexpr int format_version = 11;

/// Adds an image of each face, and then of each page, and gives their addresses.
Names add_assets(ZipFile& zip, const Catalog& catalog, const TableDocuments& documents, double dpi,
                 const Pictures& pictures, const Progress& progress) {
  // However badly so many compress, they stay under the site's 10 MiB.
  constexpr double most_pixels = 2'500'000;
  std::vector<ImageJob> images;
  const auto add = [&](const Scene& scene, const Location& size_at) {
    const Sheet sheet = face_sheet(scene);
    const double most_dpi = mm_per_inch * std::sqrt(most_pixels / (sheet.size.width * sheet.size.height));
    images.push_back({"", sheet, pixels_for(sheet.size, std::min(dpi, most_dpi), size_at)});
  };
  for (const Catalog::Face& face : catalog.faces) add(*face.scene, face.first->size_at);
  for (const auto& [name, pages] : documents) {
    for (const Scene& page : pages) add(page, {});
  }
  Names addresses;
  std::set<std::string> added;
  draw_in_order(images, pictures, progress, [&](const ImageJob& /*image*/, const std::string& png) {
    // The site names an asset by its checksum, with a sign, and its size.
    const std::string name =
        fmt::format("assets/{}_{}", static_cast<std::int32_t>(crc32_z(0, unsigned_bytes(png), png.size())), png.size());
    if (added.insert(name).second) zip.add(name, png);
    addresses.push_back("/" + name);
  });
  return addresses;
}

/// What takes one place on the table. With no designs, it is a document.
struct Spot : Pile {
  Point corner{};
  std::string document{};
  /// Their addresses.
  std::span<const std::string> pages{};

  [[nodiscard]] Size room(double scale) const {
    const Size piece{cut.size.width * scale, cut.size.height * scale};
    if (kind != Kind::card) return piece;
    return {std::max(2 * (piece.width + 2 * rim) + gap / 2, least_button_width),
            piece.height + 2 * rim + gap / 2 + button_height};
  }
};

double hand_height(const std::vector<Spot>& spots, double scale) {
  return most_of(spots,
                 [&](auto& spot) { return spot.kind == Kind::card ? spot.cut.size.height * scale + 2 * rim : 0; });
}

/// In columns, each spot under the one before if it has room there. Whether they all lie above the hand.
bool arrange(std::vector<Spot>& spots, double scale) {
  const double bottom = table.height - hand_height(spots, scale) - 2 * gap;
  Point next{gap, gap};
  double right = 0;
  bool fits = true;
  for (Spot& spot : spots) {
    const Size room = spot.room(scale);
    if (next.y > gap && next.y + room.height > bottom) next = {right + gap, gap};
    spot.corner = next;
    right = std::max(right, next.x + room.width);
    fits = fits && right <= table.width && next.y + room.height <= bottom;
    next.y += room.height + gap;
  }
  return fits;
}

Value step_of_routine(const char* name, Map keys) {
  keys.set("func", Value(name));
  return Value(std::move(keys));
}

/// A click turns a tile by an edge, and over once it has come round. One that is `hidden` on its first face is only
/// turned over there.
Value turning_routine(const Pile& pile, bool has_back, bool is_hidden) {
  const auto when_zero = [](const std::string& property, List then, List otherwise) {
    return step_of_routine("IF", {{"operand1", Value("${PROPERTY " + property + "}")},
                                  {"operand2", Value(0)},
                                  {"thenRoutine", Value(std::move(then))},
                                  {"elseRoutine", Value(std::move(otherwise))}});
  };
  const Value flip = step_of_routine("FLIP", {{"collection", Value("thisButton")}});
  List turn{step_of_routine("ROTATE", {{"collection", Value("thisButton")}, {"angle", Value(pile.turn())}})};
  if (has_back) turn.push_back(when_zero("rotation", {flip}, {}));
  return Value(is_hidden ? List{when_zero("activeFace", {flip}, turn)} : turn);
}

class Room {
 public:
  Room(const Catalog& catalog, const TableDocuments& documents, Names images) : images_(std::move(images)) {
    constexpr double page_height = 60;
    std::vector<Spot> spots = mapped(piles_of(catalog), [](Pile& pile) { return Spot{std::move(pile)}; });
    std::ranges::stable_sort(spots, {}, &Spot::kind);
    std::span<const std::string> rest = std::span(images_).subspan(catalog.faces.size());
    for (const auto& [name, pages] : documents) {
      const Size page = pages.front().cut.size;
      spots.push_back(
          {{{{page_height * page.width / page.height, page_height}}, Kind::token}, {}, name, rest.first(pages.size())});
      rest = rest.subspan(pages.size());
    }
    // Everything keeps to one scale, so that pieces fit the board as they do in print.
    constexpr double least_scale = 0.1;
    while (!arrange(spots, scale_) && scale_ > least_scale) scale_ *= 0.95;
    for (const Spot& spot : spots) {
      spot.designs.empty() ? add_document(spot) : spot.kind == Kind::card ? add_pile(spot) : add_pieces(spot);
    }
    if (const double height = std::round(hand_height(spots, scale_)); height > 0) {
      add("hand",
          {{"type", Value("holder")},
           {"childrenPerOwner", Value(true)},
           {"stackOffsetX", Value(40)},
           {"onEnter", Value(Map{{"activeFace", Value(1)}})},
           {"dropTarget", cards_only()}},
          {gap, table.height - gap - height, table.width - 2 * gap, height});
    }
  }

  Map take() && { return std::move(widgets_); }

 private:
  static Value cards_only() { return Value(Map{{"type", Value("card")}}); }

  void add(const std::string& id, Map widget) {
    widget.set("id", Value(id));
    widgets_.set(id, Value(std::move(widget)));
  }

  void add(const std::string& id, Map widget, const Box& box) {
    for (const auto& [key, length] :
         {std::pair{"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}}) {
      widget.set(key, Value(std::round(length)));
    }
    add(id, std::move(widget));
  }

  [[nodiscard]] Size size_of(const Spot& spot) const {
    return {std::round(spot.cut.size.width * scale_), std::round(spot.cut.size.height * scale_)};
  }

  /// Adds what makes a widget a tile, if the spot has tiles.
  [[nodiscard]] Map as_tile(Map widget, const Spot& spot, bool has_back) const {
    if (!spot.has_tiles) return widget;
    const Size size = size_of(spot);
    const Size in_print = spot.grid_step();
    const Size step{in_print.width * size.width / spot.cut.size.width,
                    in_print.height * size.height / spot.cut.size.height};
    const auto grid = [&](double shift) {
      return Value(Map{{"x", Value(step.width)},
                       {"y", Value(step.height)},
                       {"offsetX", Value(shift * step.width)},
                       {"offsetY", Value(shift * step.height)}});
    };
    widget.set("grid", Value(spot.cut.shape == CardShape::hex ? List{grid(0), grid(0.5)} : List{grid(0)}));
    widget.set("clickRoutine", turning_routine(spot, has_back, spot.kind == Kind::card));
    if (spot.cut.shape != CardShape::hex) return widget;
    // Its corners would otherwise take the clicks that are meant for its neighbours.
    const Names corners = mapped(Cut{size, CardShape::hex}.corners(),
                                 [](Point at) { return fmt::format("{}px {}px", at.x + 0.0, at.y + 0.0); });
    widget.set("css", Value("clip-path: polygon(" + join(corners, ", ") + ")"));
    return widget;
  }

  void add_pile(const Spot& spot) {
    const bool is_rect = spot.cut.shape == CardShape::rect && !spot.has_tiles;
    const Value shown_face(spot.is_face_up ? 1 : 0);
    const std::string id = fmt::format("deck{}", ++piles_);
    const std::string draw = id + "-draw";
    const Size size = size_of(spot);
    const Box holder{spot.corner.x, spot.corner.y, size.width + 2 * rim, size.height + 2 * rim};
    add(draw,
        {{"type", Value("holder")},
         {"dropTarget", cards_only()},
         {"onEnter", Value(Map{{"activeFace", shown_face}, {"rotation", Value(0)}})}},
        holder);
    add(id + "-discard",
        {{"type", Value("holder")}, {"dropTarget", cards_only()}, {"onEnter", Value(Map{{"activeFace", Value(1)}})}},
        Transform::translation({holder.width + gap / 2, 0}).bounds(holder));
    const auto step = [&](const char* name) { return step_of_routine(name, {{"holder", Value(draw)}}); };
    const Value flip = step_of_routine("FLIP", {{"holder", Value(draw)}, {"face", shown_face}});
    add(id + "-shuffle",
        {{"type", Value("button")},
         {"text", Value("Recall & shuffle" + (spot.name.empty() ? "" : " " + spot.name))},
         {"clickRoutine", Value(List{step("RECALL"), flip, step("SHUFFLE")})}},
        {holder.x, holder.bottom() + gap / 2, spot.room(scale_).width, button_height});
    add(id + "-pile", {{"type", Value("pile")}, {"parent", Value(draw)}}, {rim, rim, size.width, size.height});

    Map types;
    for (const Catalog::Design& design : spot.designs) {
      const std::string& type = design.copies.front()->id;
      types.set(type, Value(Map{{"front", Value(images_[design.front])},
                                {"back", Value(design.back ? images_[*design.back] : "")},
                                {"blank", Value(design.back ? "transparent" : "#404552")}}));
      for (const ExportCard* copy : design.copies) {
        add(copy->id, {{"type", Value("card")},
                       {"deck", Value(id)},
                       {"cardType", Value(type)},
                       {"activeFace", shown_face},
                       {"parent", Value(id + "-pile")},
                       {"z", Value(widgets_.size())}});
      }
    }
    const auto face = [&](Map from_type) {
      Map image{{"type", Value("image")},
                {"x", Value(0)},
                {"y", Value(0)},
                {"width", Value(size.width)},
                {"height", Value(size.height)}};
      if (!from_type.find("color")) image.set("color", Value("transparent"));
      image.set("dynamicProperties", Value(std::move(from_type)));
      return Value(Map{{"border", Value(false)},
                       {"radius", Value(is_rect ? std::round(2.5 * scale_) : 0)},
                       {"objects", Value(List{Value(image)})}});
    };
    add(id, {{"type", Value("deck")},
             {"parent", Value(draw)},
             {"cardDefaults",
              Value(as_tile({{"width", Value(size.width)}, {"height", Value(size.height)}, {"enlarge", Value(3)}}, spot,
                            spot.designs.front().back.has_value()))},
             {"cardTypes", Value(types)},
             {"faceTemplates", Value(List{face({{"value", Value("back")}, {"color", Value("blank")}}),
                                          face({{"value", Value("front")}})})}});
  }

  /// A click turns one over, if it has a back. A board stays where it is, under everything.
  void add_pieces(const Spot& spot) {
    const Catalog::Design& design = spot.designs.front();
    List faces{Value(Map{{"image", Value(images_[design.front])}})};
    if (design.back && spot.kind == Kind::token) faces.emplace_back(Map{{"image", Value(images_[*design.back])}});
    // Several boards alike, such as players' mats, lie on one another and must be moved apart.
    const bool is_fixed = spot.kind == Kind::board && design.copies.size() == 1;
    for (const ExportCard* copy : design.copies) {
      add(copy->id,
          as_tile({{"faces", Value(faces)},
                   {"movable", Value(!is_fixed)},
                   {"layer", Value(spot.kind == Kind::board ? -4 : 1)}},
                  spot, faces.size() > 1),
          Transform::translation(spot.corner).bounds(Box::of(size_of(spot))));
    }
  }

  /// Pointing at them shows the page as tall as the table, and a click turns it.
  void add_document(const Spot& spot) {
    const List faces = mapped(spot.pages, [](const std::string& image) { return Value(Map{{"image", Value(image)}}); });
    const Size size = size_of(spot);
    add(spot.document == "rules" ? "rules" : "document-" + spot.document,
        {{"faces", Value(faces)},
         {"enlarge", Value(std::min((table.height - gap) / size.height, table.width / 2 / size.width))}},
        Transform::translation(spot.corner).bounds(Box::of(size)));
  }

  Names images_;
  /// In pixels to the millimetre. At first, a poker card is a little larger than the site's own.
  double scale_ = 2.2;
  Map widgets_;
  std::size_t piles_ = 0;
};

}  // namespace

Writer virtual_tabletop_file(const Catalog& catalog, const TableDocuments& documents, const std::string& title,
                             double dpi, const Pictures& pictures, const Progress& progress) {
  const auto zip = std::make_shared<ZipFile>();
  const Names images = add_assets(*zip, catalog, documents, dpi, pictures, progress);
  Map state = Room(catalog, documents, images).take();
  Map info{{"name", Value(title)}, {"image", Value(images.front())}};
  const auto as_html = [](const std::string& page) {
    return fmt::format(R"(<img src="{}" style="max-width: 100%">)", page);
  };
  if (!documents.empty()) info.set("ruleText", Value(sum_of(std::span(images).subspan(catalog.faces.size()), as_html)));
  state.set("_meta", Value(Map{{"version", Value(format_version)}, {"info", Value(info)}}));
  zip->add("0.json", json_document(Value(std::move(state)), 1));
  return [zip](const Sink& sink) { zip->write(sink); };
}

}  // namespace deckle
