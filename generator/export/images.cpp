#include "export/images.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/diagnostic.hpp"
#include "core/json.hpp"
#include "core/length.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

constexpr double service_dpi = 300;

struct Product {
  std::string_view name;
  Size trim;
  /// With the service's bleed, as it publishes them. They do not all follow from the trim.
  PixelSize pixels;
};

struct Service {
  std::string_view name;
  std::vector<Product> products;
};

Service describe(PrintService service) {
  if (service == PrintService::make_playing_cards) {
    return {"MakePlayingCards", {{"poker", {63.5, 88.9}, {822, 1122}}, {"standard", {63, 88}, {816, 1110}}}};
  }
  return {"The Game Crafter",
          {{"poker", {63.5, 88.9}, {825, 1125}},
           {"bridge", {57.15, 88.9}, {750, 1125}},
           {"mini", {44.45, 63.5}, {600, 825}},
           {"tarot", {69.85, 120.65}, {900, 1500}},
           {"square", {88.9, 88.9}, {1125, 1125}},
           {"small square", {63.5, 63.5}, {825, 825}}}};
}

ImageJob service_image(const Catalog::Face& face, const Service& service) {
  constexpr double same_size = 0.15;
  const Cut& cut = face.scene->cut;
  const bool sideways = cut.size.width > cut.size.height;
  const Size upright = sideways ? cut.size.turned() : cut.size;
  Names offered;
  for (const auto& [name, trim, pixels] : service.products) {
    offered.push_back(fmt::format("{} ({})", name, to_string(trim)));
    if (cut.shape != CardShape::rect || std::abs(trim.width - upright.width) > same_size ||
        std::abs(trim.height - upright.height) > same_size) {
      continue;
    }
    const Size size{static_cast<double>(pixels.width) / service_dpi * mm_per_inch,
                    static_cast<double>(pixels.height) / service_dpi * mm_per_inch};
    // A back turns the other way, so that it is upright when the card is turned over sideways.
    const Transform turn = Transform::rotation(!sideways ? 0 : face.side == Side::front ? 90 : -90);
    const Transform centred =
        Transform::translation(Box::of(size).center()) * turn * Transform::translation(Box::of(cut.size).center() * -1);
    return {"",
            {size, {{face.scene, centred, std::max(size.width - upright.width, size.height - upright.height) / 2}}},
            pixels};
  }
  const std::string shape =
      cut.shape == CardShape::rect ? "" : fmt::format("{} ", name_of(cut.shape, card_shape_names));
  throw Error(face.first->size_at,
              fmt::format("{} does not make {}cards of {}", service.name, shape, to_string(cut.size)),
              {fmt::format("cards are never scaled: use {}, or export with ", enumerate(offered, "or")), Choice::target,
               " png"});
}

/// Names the images, which are in the order of the catalog's faces, and lists them.
ExportPlan with_manifest(const Catalog& catalog, std::vector<ImageJob> images, double dpi) {
  const auto backs = std::count_if(catalog.faces.begin(), catalog.faces.end(),
                                   [](const Catalog::Face& face) { return face.side == Side::back; });
  std::set<std::string> taken;
  for (std::size_t i = 0; i < images.size(); ++i) {
    const Catalog::Face& face = catalog.faces[i];
    const std::string stem = face.side == Side::front ? file_stem(*face.first->card)
                             : backs == 1             ? "back"
                                                      : "back-" + file_stem(*face.first->card);
    images[i].file = stem + ".png";
    for (int number = 2; !taken.insert(lower(images[i].file)).second; ++number) {
      images[i].file = fmt::format("{}~{}.png", stem, number);
    }
  }
  List entries;
  for (const Catalog::Design& design : catalog.designs) {
    List ids;
    for (const ExportCard* copy : design.copies) ids.emplace_back(copy->card->id);
    entries.emplace_back(Map{{"front", Value(images[design.front].file)},
                             {"back", design.back ? Value(images[*design.back].file) : Value()},
                             {"quantity", Value(ids.size())},
                             {"ids", Value(ids)}});
  }
  return {std::move(images), "manifest.json",
          json_document(Value(Map{{"dpi", Value(dpi)}, {"cards", Value(entries)}}), 2)};
}

}  // namespace

ExportPlan plan_png_export(const Catalog& catalog, double dpi, const Location& dpi_at, double bleed) {
  std::vector<ImageJob> images;
  for (const Catalog::Face& face : catalog.faces) {
    const Sheet sheet = face_sheet(*face.scene, bleed);
    images.push_back({"", sheet, pixels_for(sheet.size, dpi, dpi_at)});
  }
  return with_manifest(catalog, std::move(images), dpi);
}

ExportPlan plan_service_export(const Catalog& catalog, PrintService service) {
  const Service description = describe(service);
  std::vector<ImageJob> images;
  Diagnostics problems;
  for (const Catalog::Face& face : catalog.faces) {
    problems.attempt([&] { images.push_back(service_image(face, description)); });
  }
  problems.throw_if_errors();
  return with_manifest(catalog, std::move(images), service_dpi);
}

}  // namespace deckle
