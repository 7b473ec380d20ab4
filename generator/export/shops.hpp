#pragma once

#include "export/catalog.hpp"
#include "render/pdf/pdf.hpp"

namespace deckle {

struct Product {
  std::string_view name;
  Size trim;
  /// At 300 dpi, with the shop's bleed, as it publishes them. They do not all follow from the trim. None if the shop
  /// takes a PDF, with an eighth of an inch of bleed.
  std::optional<PixelSize> pixels{};
  CardShape shape = CardShape::rect;
};

struct Shop {
  std::string_view name;
  std::vector<Product> products;
  /// One file is one product.
  bool takes_one_size = false;
  /// How far inside the trim it wants all text, if that is more than Deckle does.
  std::optional<double> safe_margin{};
};

const Shop& the_game_crafter();
const Shop& make_playing_cards();
const Shop& drive_thru_cards();

/// Throws an Error unless the shop makes every card. Its hint says how to export those that it does make.
void check_shop_makes(const Shop& shop, const Catalog& catalog);

/// For a cut that the shop makes.
const Product& product_for(const Shop& shop, const Cut& cut);

/// The product's page, filled with a face that is turned to lie the product's way.
Sheet product_sheet(const Product& product, const Scene& face, Side side);

/// A page for the back of each card and then one for its front, at the shop's size. A missing back is a blank page.
Writer shop_pdf(const std::vector<ExportCard>& cards, const Shop& shop, const Pictures& pictures,
                const PdfOptions& options, const Progress& progress);

}  // namespace deckle
