#pragma once

#include "export/shops.hpp"
#include "render/pdf/pdf.hpp"

namespace deckle {

/// A page for the back of each card and then one for its front, at the shop's size. A missing back is a blank page.
Writer shop_pdf(const std::vector<ExportCard>& cards, const Shop& shop, const Pictures& pictures,
                const PdfOptions& options, const Progress& progress);

}  // namespace deckle
