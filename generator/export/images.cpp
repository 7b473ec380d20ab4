#include "export/images.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace deckle {
namespace {

/// Names the images, which are in the order of the catalog's faces, and lists them.
ExportPlan with_manifest(const Catalog& catalog, std::vector<ImageJob> images, double dpi, const Shop* shop = nullptr) {
  const auto backs = std::ranges::count(catalog.faces, Side::back, &Catalog::Face::side);
  std::set<std::string> taken;
  for (std::size_t i = 0; i < images.size(); ++i) {
    const Catalog::Face& face = catalog.faces[i];
    std::string stem = face.side == Side::front ? face.first->id : backs == 1 ? "back" : "back-" + face.first->back_id;
    std::ranges::replace(stem, '/', '-');
    images[i].file = stem + ".png";
    for (int number = 2; !taken.insert(lower(images[i].file)).second; ++number) {
      images[i].file = fmt::format("{}~{}.png", stem, number);
    }
  }
  List entries;
  for (const Catalog::Design& design : catalog.designs) {
    List ids = mapped<Value>(design.copies, &ExportCard::id);
    Map entry{{"front", Value(images[design.front].file)},
              {"back", design.back ? Value(images[*design.back].file) : Value()},
              {"quantity", Value(ids.size())},
              {"ids", Value(ids)}};
    if (shop) entry.set("product", Value(std::string(product_for(*shop, catalog.cut_of(design)).name)));
    entries.emplace_back(std::move(entry));
  }
  return {std::move(images), "manifest.json",
          json_writer(Value(Map{{"dpi", Value(dpi)}, {"cards", Value(entries)}}), 2)};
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

ExportPlan plan_shop_images(const Catalog& catalog, const Shop& shop) {
  constexpr double shop_dpi = 300;
  check_shop_makes(shop, catalog);
  std::vector<ImageJob> images;
  for (const Catalog::Face& face : catalog.faces) {
    const Product& product = product_for(shop, face.scene->cut);
    images.push_back({"", product_sheet(product, *face.scene, face.side), product.pixels.value()});
  }
  return with_manifest(catalog, std::move(images), shop_dpi, &shop);
}

}  // namespace deckle
