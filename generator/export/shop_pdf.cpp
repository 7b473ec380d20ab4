#include "export/shop_pdf.hpp"

namespace deckle {

Writer shop_pdf(const std::vector<ExportCard>& cards, const Shop& shop, const Pictures& pictures,
                const PdfOptions& options, const Progress& progress) {
  check_shop_makes(shop, Catalog(cards));
  std::vector<Sheet> pages;
  for (const ExportCard& card : cards) {
    const Product& product = product_for(shop, card.front->cut);
    pages.push_back(product_sheet(product, card.back ? *card.back : *card.front, Side::back));
    if (!card.back) pages.back().faces.clear();
    pages.push_back(product_sheet(product, *card.front, Side::front));
  }
  return draw_pdf(pages, pictures, options, progress);
}

}  // namespace deckle
