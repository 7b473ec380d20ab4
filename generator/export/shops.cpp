#include "export/shops.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/diagnostic.hpp"
#include "core/length.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

using OfOneCut = std::vector<const Catalog::Design*>;

using enum CardShape;

bool lies_across(Size a, Size b) { return (a.width > a.height) != (b.width > b.height); }

/// By how much the worse of the two sides differs.
double misfit(const Product& product, const Cut& cut) {
  const Size size = lies_across(cut.size, product.trim) ? cut.size.turned() : cut.size;
  return std::max(std::abs(product.trim.width - size.width), std::abs(product.trim.height - size.height));
}

/// Those of the cut's shape, the nearest in size first.
std::vector<const Product*> nearest_products(const Shop& shop, const Cut& cut) {
  std::vector<const Product*> products;
  for (const Product& product : shop.products) {
    if (product.shape == cut.shape) products.push_back(&product);
  }
  std::ranges::stable_sort(products, {}, [&](const Product* product) { return misfit(*product, cut); });
  return products;
}

bool makes(const Shop& shop, const Cut& cut) {
  const auto nearest = nearest_products(shop, cut);
  // The published heights of hexagons are rounded.
  return !nearest.empty() && misfit(*nearest.front(), cut) <= (cut.shape == hex ? 1 : 0.15);
}

std::string described(const Cut& cut) {
  return fmt::format("{}cards of {}", cut.shape == rect ? "" : name_of(cut.shape, card_shape_names) + " ",
                     to_string(cut.size));
}

/// The patterns of the groups in these piles, as a shell takes them.
std::string group_patterns(const std::vector<OfOneCut>& piles) {
  Names patterns;
  for (const OfOneCut& pile : piles) {
    for (const Catalog::Design* design : pile) {
      for (const ExportCard* copy : design->copies) {
        add_if_new(patterns, std::string(without_key(copy->card->id)) + "/*");
      }
    }
  }
  return " '" + join(patterns, ",") + "'";
}

}  // namespace

const Shop& the_game_crafter() {
  static const Shop shop{"The Game Crafter",
                         {
                             {"poker", {63.5, 88.9}, {{825, 1125}}},
                             {"bridge", {57.15, 88.9}, {{750, 1125}}},
                             {"mini", {44.45, 63.5}, {{600, 825}}},
                             {"tarot", {69.85, 120.65}, {{900, 1500}}},
                             {"square", {88.9, 88.9}, {{1125, 1125}}},
                             {"small square", {63.5, 63.5}, {{825, 825}}},
                             {"Euro poker", {63, 88}, {{825, 1125}}},
                             {"Euro square", {70, 70}, {{900, 900}}},
                             {"US game", {56, 87}, {{750, 1125}}},
                             {"mint tin", {52, 87}, {{750, 1125}}},
                             {"jumbo", {88.9, 139.7}, {{1125, 1725}}},
                             {"micro", {31.75, 44.45}, {{450, 600}}},
                             {"domino", {44.45, 88.9}, {{600, 1125}}},
                             {"business", {50.8, 88.9}, {{675, 1125}}},
                             {"divider", {76.2, 88.9}, {{975, 1125}}},
                             {"hex", {95.25, 82.55}, {{1200, 1050}}, hex},
                             {"circle", {88.9, 88.9}, {{1125, 1125}}, round},
                             {"small square chit", {12.7, 12.7}, {{225, 225}}},
                             {"small circle chit", {12.7, 12.7}, {{225, 225}}, round},
                             {"medium square chit", {19.05, 19.05}, {{300, 300}}},
                             {"medium circle chit", {19.05, 19.05}, {{300, 300}}, round},
                             {"large square chit", {25.4, 25.4}, {{375, 375}}},
                             {"large circle chit", {25.4, 25.4}, {{375, 375}}, round},
                             {"hex shard", {19.05, 16.764}, {{300, 300}}, hex},
                             {"domino chit", {25.4, 50.8}, {{375, 675}}},
                             {"strip chit", {25.4, 76.2}, {{375, 975}}},
                             {"mini hex tile", {31.75, 27.432}, {{450, 450}}, hex},
                             {"small hex tile", {50.8, 44.45}, {{675, 600}}, hex},
                             {"medium hex tile", {63.5, 55.88}, {{825, 750}}, hex},
                             {"mini circle tile", {31.75, 31.75}, {{450, 450}}, round},
                             {"mini square tile", {31.75, 31.75}, {{450, 450}}},
                             {"small square tile", {50.8, 50.8}, {{675, 675}}},
                             {"domino tile", {50.8, 101.6}, {{675, 1275}}},
                             {"4x4 in mat or board", {101.6, 101.6}, {{1275, 1275}}},
                             {"5x5 in mat or board", {127, 127}, {{1575, 1575}}},
                             {"8x8 in mat or board", {203.2, 203.2}, {{2475, 2475}}},
                             {"10x10 in mat or board", {254, 254}, {{3075, 3075}}},
                             {"4x8 in mat or board", {101.6, 203.2}, {{1275, 2475}}},
                             {"5x10 in mat or board", {127, 254}, {{1575, 3075}}},
                             {"4x10 in mat or board", {101.6, 254}, {{1275, 3075}}},
                             {"2x8 in mat or board", {50.8, 203.2}, {{675, 2475}}},
                             {"2x10 in mat or board", {50.8, 254}, {{675, 3075}}},
                             {"placard mat", {101.6, 76.2}, {{1275, 975}}},
                             {"postcard mat", {152.4, 101.6}, {{1875, 1275}}},
                             {"US game mat", {82.55, 114.3}, {{1050, 1425}}},
                             {"small bi-fold mat", {139.7, 177.8}, {{1725, 2175}}},
                             {"small quad-fold mat", {177.8, 279.4}, {{2175, 3375}}},
                             {"quad-fold mat", {279.4, 431.8}, {{3375, 5175}}},
                             {"big mat", {254, 406.4}, {{3075, 4875}}},
                             {"medium game mat", {609.6, 355.6}, {{7275, 4275}}},
                             {"hex mat", {133.35, 114.3}, {{1650, 1425}}, hex},
                             {"large hex mat", {241.3, 209.55}, {{2925, 2550}}, hex},
                             {"accordion board", {203.2, 406.4}, {{2475, 4875}}},
                             {"bi-fold board", {228.6, 457.2}, {{2775, 5475}}},
                             {"medium six-fold board", {406.4, 406.4}, {{4875, 4875}}},
                             {"quad-fold board", {457.2, 457.2}, {{5475, 5475}}},
                             {"large quad-fold board", {508, 508}, {{6075, 6075}}},
                             {"six-fold board", {685.8, 457.2}, {{8175, 5475}}},
                         }};
  return shop;
}

const Shop& make_playing_cards() {
  static const Shop shop{"MakePlayingCards",
                         {{"poker", {63.5, 88.9}, {{822, 1122}}}, {"standard", {63, 88}, {{816, 1110}}}}};
  return shop;
}

const Shop& drive_thru_cards() {
  static const Shop shop{"DriveThruCards", {{"poker", {63.5, 88.9}}, {"Euro poker", {63, 88}}}, true, mm_per_inch / 8};
  return shop;
}

void check_shop_makes(const Shop& shop, const Catalog& catalog) {
  const auto cut_of = [&](const OfOneCut& pile) -> const Cut& { return catalog.cut_of(*pile.front()); };
  const OfOneCut all = mapped(catalog.designs, [](const Catalog::Design& design) { return &design; });
  std::vector<OfOneCut> made;
  std::vector<OfOneCut> others;
  for (const OfOneCut& pile : grouped_by(all, [&](const Catalog::Design* design) { return catalog.cut_of(*design); })) {
    const bool fits =
        makes(shop, cut_of(pile)) && (!shop.takes_one_size || made.empty() ||
                                      &product_for(shop, cut_of(pile)) == &product_for(shop, cut_of(made.front())));
    (fits ? made : others).push_back(pile);
  }
  Diagnostics problems;
  for (const OfOneCut& pile : others) {
    const Cut& cut = cut_of(pile);
    const Location& where = pile.front()->copies.front()->size_at;
    if (makes(shop, cut)) {
      problems.add({where,
                    fmt::format("{} takes one size in a file, and these are {}", shop.name, described(cut)),
                    {"export each size by itself: first with ", Choice::only, group_patterns(made)}});
      continue;
    }
    constexpr std::size_t most_offered = 3;
    Names offered;
    for (const Product* product : nearest_products(shop, cut)) {
      if (offered.size() < most_offered)
        offered.push_back(fmt::format("{} ({})", product->name, to_string(product->trim)));
    }
    const std::string resize =
        offered.empty() ? "" : fmt::format("cards are never scaled: use {}, or ", enumerate(offered, "or"));
    problems.add({where, fmt::format("{} does not make {}", shop.name, described(cut)),
                  made.empty() ? Hint{resize + "export with ", Choice::target, " png"}
                               : Hint{resize + "export the rest with ", Choice::only, group_patterns(made)}});
  }
  problems.throw_if_errors();
}

const Product& product_for(const Shop& shop, const Cut& cut) { return *nearest_products(shop, cut).at(0); }

Sheet product_sheet(const Product& product, const Scene& face, Side side) {
  constexpr double mm_per_pixel = mm_per_inch / 300;
  const Box page = Box::of(
      product.pixels ? Size{product.pixels->size().width * mm_per_pixel, product.pixels->size().height * mm_per_pixel}
                     : Box::of(product.trim).grown(design_bleed_mm).size());
  // A back turns the other way, so that it is upright when the card is turned over sideways.
  const double turn = !lies_across(face.cut.size, product.trim) ? 0 : side == Side::front ? 90 : -90;
  const Transform centred = Transform::centring(face.cut.size, page.center(), turn);
  const Box trim = centred.bounds(Box::of(face.cut.size));
  Sheet sheet{page.size(),
              {{&face, centred, std::max(trim.x, trim.y), Path::rectangle(centred.inverse().bounds(page))}}};
  sheet.trim_box = Box::around(page.center(), product.trim);
  sheet.bleed_box = page;
  return sheet;
}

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
