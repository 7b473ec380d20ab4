#include "print/impose.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "support/boxes.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace deckle {
namespace {

constexpr Cut poker{{63.5, 88.9}};

std::vector<Page> impose_alike(const Cut& cut, std::size_t count, const PrintSettings& settings) {
  return impose(std::vector<Printable>(count, {cut, true}), settings);
}

PrintSettings on_paper(std::string_view name) {
  PrintSettings settings;
  settings.paper = parse_size(name, paper_sizes()).value();
  return settings;
}

PrintSettings random_settings(Random& random) {
  PrintSettings settings;
  settings.paper = paper_sizes()[random.below(paper_sizes().size())].size;
  if (random.below(3) == 0) settings.paper = settings.paper.turned();
  settings.margin = Insets::all(random.between(0, 10));
  settings.layout = static_cast<SheetLayout>(random.below(4));
  settings.flip = static_cast<FlipEdge>(random.below(2));
  settings.marks = static_cast<Marks>(random.below(4));
  settings.bleed = random.below(2) == 0 ? 0 : random.between(0.5, 5);
  settings.pack = random.below(2) == 0;
  settings.hexes = static_cast<Hexes>(random.below(3));
  return settings;
}

std::vector<Printable> random_cards(Random& random) {
  std::vector<Printable> cards;
  for (std::size_t kinds = 1 + random.below(3); kinds > 0; --kinds) {
    const Cut cut{{random.between(20, 44), random.between(20, 70)}, static_cast<CardShape>(random.below(3))};
    const auto bleed = random.below(4) == 0 ? std::optional(random.between(0.5, 3)) : std::nullopt;
    for (std::size_t count = 1 + random.below(14); count > 0; --count)
      cards.push_back({.cut = cut, .has_back = random.below(5) > 0, .bleed = bleed});
  }
  random.shuffle(cards);
  return cards;
}

bool enters(const Path& mark, const Path& card) {
  const Box bounds = card.bounds();
  for (const auto& line : mark.flattened()) {
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
      if (!test::overlap(bounds, Box::between(line[i], line[i + 1]))) continue;
      for (int step = 0; step <= 16; ++step) {
        if (card.contains(line[i] + (line[i + 1] - line[i]) * (step / 16.0))) return true;
      }
    }
  }
  return false;
}

void check_page(const Page& page, const std::vector<Printable>& cards, const PrintSettings& settings) {
  const Box printable = settings.layout == SheetLayout::single ? Box::of(page.size) : settings.printable();
  std::vector<Path> taken;
  if (page.footer) taken.push_back(Path::rectangle(Box::of(page.footer->size)).transformed(page.footer->transform));
  for (const Path& mark : page.marks) {
    REQUIRE(printable.contains(mark.bounds()));
    REQUIRE((taken.empty() || !test::overlap(taken.front().bounds(), mark.bounds())));
  }
  const bool is_duplex_back = settings.layout == SheetLayout::duplex && page.side == Side::back;
  const bool has_room =
      is_duplex_back || std::all_of(page.placements.begin(), page.placements.end(), [&](const PagePlacement& each) {
        return printable.grown(-1).contains(each.transform.bounds(cards[each.card].cut.outline(each.bleed).bounds()));
      });
  for (const PagePlacement& placement : page.placements) {
    const Transform& place = placement.transform;
    REQUIRE(place.xx * place.yy - place.xy * place.yx == 1);
    const Cut& cut = cards[placement.card].cut;
    const Box with_bleed = place.bounds(cut.outline(placement.bleed).bounds());
    // In a honeycomb the boxes overlap, and with no bleed a guide lies on the cut that two hexagons share.
    const bool may_interlock = cut.shape == CardShape::hex && settings.hexes == Hexes::honeycomb;
    const Path room = may_interlock ? cut.outline(placement.bleed - 0.001).transformed(place)
                                    : Path::rectangle(with_bleed.grown(-0.001));
    REQUIRE(std::ranges::none_of(taken, [&](const Path& other) {
      return enters(other, room) || enters(room, other) || other.contains(with_bleed.center());
    }));
    taken.push_back(room);
    // Crop marks keep out of the bleed too, unless the cards leave them no room. No guide lies inside the cut.
    const bool outside_bleed = settings.marks == Marks::crop && cut.shape == CardShape::rect && has_room;
    const Path card = cut.outline((outside_bleed ? placement.bleed : 0) - 0.01).transformed(place);
    REQUIRE(std::none_of(page.marks.begin(), page.marks.end(), [&](const Path& mark) { return enters(mark, card); }));
    if (placement.bleed > 0 || (cut.shape != CardShape::rect && !may_interlock)) {
      const Path near = cut.outline(page.halo_width / 2).transformed(place);
      REQUIRE(std::none_of(page.halos.begin(), page.halos.end(), [&](const Path& halo) { return enters(halo, near); }));
    }
    REQUIRE((!page.fold || !test::overlap(with_bleed.grown(5), page.fold->bounds())));
  }
  REQUIRE(std::ranges::all_of(taken, [&](const Path& each) { return printable.contains(each.bounds()); }));
}

TEST_CASE("no card, bleed, mark or footer overlaps a card or leaves the printable area") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random(Hash().add(seed));
    const PrintSettings settings = random_settings(random);
    const std::vector<Printable> cards = random_cards(random);
    std::vector<int> fronts(cards.size());
    std::vector<int> backs(cards.size());
    for (const Page& page : impose(cards, settings)) {
      check_page(page, cards, settings);
      for (const PagePlacement& placement : page.placements) {
        ++(placement.side == Side::front ? fronts : backs)[placement.card];
      }
    }
    for (std::size_t card = 0; card < cards.size(); ++card) {
      REQUIRE(fronts[card] == 1);
      REQUIRE(backs[card] == (cards[card].has_back && settings.layout != SheetLayout::fronts ? 1 : 0));
    }
  }
}

/// Whether cuts that each run right across what is being cut can part all the boxes.
bool can_be_parted(const std::vector<Box>& boxes) {
  if (boxes.size() < 2) return true;
  for (const Box& box : boxes) {
    for (const bool runs_down : {true, false}) {
      const double cut = runs_down ? box.right() : box.bottom();
      std::vector<Box> before;
      std::vector<Box> after;
      for (const Box& each : boxes) {
        if ((runs_down ? each.right() : each.bottom()) <= cut + tolerance_mm) before.push_back(each);
        if ((runs_down ? each.x : each.y) >= cut - tolerance_mm) after.push_back(each);
      }
      if (!after.empty() && before.size() + after.size() == boxes.size())
        return can_be_parted(before) && can_be_parted(after);
    }
  }
  return false;
}

TEST_CASE("a pinwheel cannot be parted by straight cuts") {
  CHECK(!can_be_parted({{0, 0, 2, 1}, {2, 0, 1, 2}, {1, 2, 2, 1}, {0, 1, 1, 2}}));
}

TEST_CASE("packed pieces never overlap, part by straight cuts, keep their backs, and take no more sheets") {
  std::size_t saved = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random(Hash().add(seed).add("pack"));
    PrintSettings settings = random_settings(random);
    settings.layout = static_cast<SheetLayout>(random.below(3));
    std::vector<Printable> cards = random_cards(random);
    for (const Printable& card : random_cards(random)) cards.push_back(card);
    settings.pack = false;
    const std::size_t apart = impose(cards, settings).back().sheet;
    settings.pack = true;
    const std::vector<Page> pages = impose(cards, settings);
    REQUIRE(pages.back().sheet <= apart);
    saved += apart - pages.back().sheet;
    std::vector<std::optional<Box>> fronts(cards.size());
    for (const Page& page : pages) {
      check_page(page, cards, settings);
      std::vector<Box> boxes;
      for (const auto& [card, side, transform, bleed, window] : page.placements) {
        const Box box = transform.bounds(cards[card].cut.outline(bleed).bounds());
        if (side == Side::front) {
          REQUIRE(!std::exchange(fronts[card], box));
          boxes.push_back(box);
          continue;
        }
        const Box fold = page.fold.value_or(Path::rectangle({})).bounds();
        const Transform over =
            !page.fold ? turn_over(settings.paper, settings.flip)
                       : Transform::scaling(fold.height > 0 ? -1 : 1, fold.height > 0 ? 1 : -1).about(fold.center());
        REQUIRE(over.bounds(box).grown(0.001).contains(fronts[card].value()));
      }
      REQUIRE((settings.hexes == Hexes::honeycomb || can_be_parted(boxes)));
    }
    REQUIRE(std::ranges::all_of(fronts, [](const auto& front) { return front.has_value(); }));
  }
  CHECK(saved > 300);
}

TEST_CASE("every straight cut of a front has a crop mark at both ends, however little room there is") {
  const double spare = GENERATE(0.0, 0.5, 1.5, 2.0, 9.0);
  PrintSettings settings;
  settings.bleed = GENERATE(0.0, 2.0);
  settings.paper = {110 + spare, 130 + spare};
  const Cut cut{{50 - 2 * settings.bleed, 40 - 2 * settings.bleed}};
  const Page page = impose_alike(cut, 6, settings).at(0);
  REQUIRE(page.placements.size() == 6);
  const Point middle = Box::of(settings.paper).center();
  const auto is_marked = [&](const Box& half_of_cut) {
    return std::any_of(page.marks.begin(), page.marks.end(), [&](const Path& mark) {
      const Box line = mark.bounds();
      return half_of_cut.grown(mark_width).contains(line) && line.width + line.height >= 0.7;
    });
  };
  for (const PagePlacement& placement : page.placements) {
    const Box trim = placement.transform.bounds(Box::of(cut.size));
    for (const Point at : {trim.corner(), Point{trim.right(), trim.bottom()}}) {
      CHECK(is_marked({0, at.y, middle.x, 0}));
      CHECK(is_marked({middle.x, at.y, middle.x, 0}));
      CHECK(is_marked({at.x, 0, 0, middle.y}));
      CHECK(is_marked({at.x, middle.y, 0, middle.y}));
    }
  }
}

TEST_CASE("every cut of a sheet of strips is marked at both ends, in every style") {
  PrintSettings settings;
  settings.marks = GENERATE(Marks::crop, Marks::cross, Marks::lines);
  settings.bleed = GENERATE(0.0, 2.0);
  const Cut cut{GENERATE(Size{60, 51.96}, Size{30, 34.64}, Size{50, 38}), CardShape::hex};
  const Page page = impose_alike(cut, GENERATE(1U, 5U, 60U), settings).at(0);
  std::vector<Point> ends;
  for (const Path& mark : page.marks) std::ranges::copy(mark.flattened().front(), std::back_inserter(ends));
  std::vector<std::vector<Point>> tiles;
  for (const PagePlacement& each : page.placements)
    tiles.push_back(mapped(cut.corners(), [&](Point corner) { return each.transform.apply(corner); }));
  for (const std::vector<Point>& corners : tiles) {
    for (std::size_t edge = 0; edge < corners.size(); ++edge) {
      const Point from = corners[edge];
      const Point along = corners[(edge + 1) % corners.size()] - from;
      const auto places_on_cut = [&](const std::vector<Point>& points) {
        std::vector<double> places;
        for (const Point point : points) {
          const Point to = point - from;
          if (std::abs(to.x * along.y - to.y * along.x) <= mark_width * along.length())
            places.push_back((to.x * along.x + to.y * along.y) / along.length());
        }
        return places;
      };
      const std::vector<double> marked = places_on_cut(ends);
      REQUIRE(!marked.empty());
      for (const std::vector<Point>& other : tiles) {
        for (const double corner : places_on_cut(other)) {
          REQUIRE(std::ranges::min(marked) < corner + 0.1);
          REQUIRE(std::ranges::max(marked) > corner - 0.1);
        }
      }
    }
  }
}

TEST_CASE("hexagons lie in the way that puts the most on a sheet, whichever way up they are drawn") {
  const auto per_sheet = [](Size size, Hexes hexes) {
    PrintSettings settings;
    settings.hexes = hexes;
    return impose_alike({size, CardShape::hex}, 30, settings).at(0).placements.size();
  };
  const Size size = GENERATE(Size{60, 51.96}, Size{51.96, 60});
  CHECK(per_sheet(size, Hexes::strips) == 13);
  CHECK(per_sheet(size, Hexes::honeycomb) == 20);
  CHECK(per_sheet(size, Hexes::grid) == 15);
}

TEST_CASE("nine poker cards fit A4 and Letter, with marks on all four sides and a footer") {
  const std::string paper = GENERATE("a4", "letter", "a4-letter");
  const auto pages = impose_alike(poker, 9, on_paper(paper));
  REQUIRE(pages.size() == 1);
  CHECK(pages[0].marks.size() == 16);
  REQUIRE(pages[0].footer);
  const bool runs_down_the_side = pages[0].footer->transform.xx == 0;
  CHECK(runs_down_the_side == (paper != "a4"));
}

TEST_CASE("cards are turned only when that saves sheets") {
  PrintSettings settings = on_paper("a4");
  CHECK(impose_alike(poker, 9, settings)[0].placements[0].transform.xx == 1);
  settings.bleed = 3;
  const auto turned = impose_alike(poker, 8, settings);
  CHECK(turned.size() == 1);
  CHECK(turned[0].placements[0].transform.xx == 0);
}

TEST_CASE("a part-filled sheet keeps the places of the full grid") {
  const auto pages = impose_alike(poker, 10, on_paper("a4"));
  CHECK(pages[1].placements[0].transform.apply({}) == pages[0].placements[0].transform.apply({}));
}

TEST_CASE("a card is refused, not scaled, when it does not fit") {
  CHECK(test::error_of([] {
          impose_alike({{205, 100}}, 1, on_paper("a5"));
        }) ==
        "deckle: a card of 205x100 mm does not fit the paper, which is 148x210 mm with a margin of 5 mm "
        "[cards are never scaled: use larger --paper, less --margin or --bleed, or --layout single; or give its group "
        "'split: true' to print it in parts]");
}

}  // namespace
}  // namespace deckle
