#include <algorithm>
#include <cmath>
#include <map>

#include "print/cut_file.hpp"
#include "print/impose.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace deckle {
namespace {

constexpr Cut playing_card{{63.5, 88.9}};

PrintSettings settings_of(std::initializer_list<std::pair<const char*, const char*>> flags) {
  PrintOptions options;
  for (const auto& [key, text] : flags) options.set(key, Setting(Value(text), {}, key));
  return print_settings(options);
}

std::vector<Page> sheets_of(std::size_t cards, std::initializer_list<std::pair<const char*, const char*>> flags) {
  return impose(std::vector<Printable>(cards, {playing_card, true}), settings_of(flags));
}

Box trim_of(const PagePlacement& placed) { return placed.transform.bounds(playing_card.bounds()); }

PrintSettings any_settings(Random& random) {
  const auto sometimes = [&](double least, double most) {
    return random.below(2) == 0 ? 0 : random.between(least, most);
  };
  PrintSettings settings;
  settings.paper = paper_sizes()[random.below(paper_sizes().size())].size;
  if (random.below(3) == 0) settings.paper = settings.paper.turned();
  settings.margin = {random.between(0, 15), random.between(0, 15), random.between(0, 15), random.between(0, 15)};
  settings.bleed = sometimes(0.5, 5);
  settings.bleed_on = static_cast<BleedOn>(random.below(3));
  settings.gap = {sometimes(0.1, 8), sometimes(0.1, 8)};
  if (random.below(4) == 0) settings.grid = {1 + random.below(3), 1 + random.below(3)};
  settings.layout = static_cast<SheetLayout>(random.below(3));
  if (settings.layout == SheetLayout::duplex)
    settings.sides = std::array{SideOrder::alternate, SideOrder::apart, SideOrder::apart_reversed}[random.below(3)];
  settings.flip = static_cast<FlipEdge>(random.below(2));
  settings.marks = static_cast<Marks>(random.below(settings.layout == SheetLayout::fold ? 4 : 5));
  settings.cut_file = CutFormat::svg;
  settings.pack = random.below(2) == 0;
  settings.hexes = static_cast<Hexes>(random.below(3));
  return settings;
}

std::vector<Printable> any_pieces(Random& random) {
  std::vector<Printable> cards;
  for (std::size_t groups = 1 + random.below(3); groups > 0; --groups) {
    Cut cut{{random.between(20, 44), random.between(20, 70)}, static_cast<CardShape>(random.below(3))};
    if (cut.shape != CardShape::round && random.below(2) == 0) cut.corner = random.between(0.5, 6);
    if (!cards.empty() && random.below(3) == 0) cut = cards.front().cut;
    const auto bleed = random.below(4) == 0 ? std::optional(random.between(0.5, 3)) : std::nullopt;
    const std::size_t first = cards.size();
    for (std::size_t count = 1 + random.below(14); count > 0; --count)
      cards.push_back({.cut = cut, .has_back = random.below(5) > 0, .bleed = bleed});
    cards[first].starts_sheet = random.below(3) == 0;
  }
  return cards;
}

/// Whether two convex outlines are at least so far apart. A side of one then has all of the other beyond it.
bool are_apart(const Path& a, const Path& b, double distance) {
  constexpr double rounding = 0.002;
  const Box shared = a.bounds().grown(distance).intersected(b.bounds());
  if (shared.width < rounding || shared.height < rounding) return true;
  const std::array<std::vector<Point>, 2> both{a.flattened().front(), b.flattened().front()};
  for (const auto& own : both) {
    for (std::size_t i = 0; i + 1 < own.size(); ++i) {
      const Point along = own[i + 1] - own[i];
      if (along.length() < rounding) continue;
      const auto extent = [&](const std::vector<Point>& corners) {
        return std::ranges::minmax(mapped(corners, [&](Point at) {
          return dot(at, {-along.y, along.x}) / along.length();
        }));
      };
      if (std::max(extent(both[0]).min - extent(both[1]).max, extent(both[1]).min - extent(both[0]).max) >=
          distance - rounding)
        return true;
    }
  }
  return false;
}

/// What it inks, on the page.
Path ink_of(const PagePlacement& placed, const Cut& cut) {
  Path ink = cut.with_bleed(placed.bleed);
  const std::vector<Point> window = placed.window ? placed.window->flattened().front() : std::vector<Point>();
  for (std::size_t i = 0; i + 1 < window.size(); ++i) {
    Point outwards{window[i + 1].y - window[i].y, window[i].x - window[i + 1].x};
    if (dot(outwards, window[i] - Box::of(cut.size).center()) < 0) outwards = outwards * -1;
    ink = cut_off(ink, outwards, dot(outwards, window[i]));
  }
  return ink.transformed(placed.transform);
}

void check_room(const Page& page, const std::vector<Printable>& cards, const PrintSettings& settings) {
  std::vector<Path> kept_clear;
  if (page.footer) kept_clear.push_back(Path::rectangle(page.footer->transform.bounds(Box::of(page.footer->size))));
  REQUIRE(page.registration.has_value() == (settings.marks == Marks::silhouette && page.side == Side::front));
  if (const auto& marks = page.registration) {
    REQUIRE(page.footer);
    REQUIRE(settings.printable().contains(marks->ink().bounds()));
    const double side = marks->inset() + marks->length() + 1;
    for (const Point corner : {Point(), Point{page.size.width - side, 0}, Point{0, page.size.height - side}}) {
      kept_clear.push_back(Path::rectangle({corner.x, corner.y, side, side}));
      REQUIRE(are_apart(kept_clear.front(), kept_clear.back(), 0));
    }
  }
  for (const Path& mark : page.marks) REQUIRE(settings.printable().grown(mark_width).contains(mark.bounds()));
  for (const PagePlacement& placed : page.placements) {
    const Cut& cut = cards[placed.card].cut;
    const Path ink = ink_of(placed, cut);
    REQUIRE(settings.printable().grown(0.001).contains(ink.bounds()));
    for (const Path& zone : kept_clear) REQUIRE(are_apart(ink, zone, 0));
    // A window never cuts into the card itself.
    const auto trim = cut.outline(-0.01).transformed(placed.transform).flattened();
    for (const Point at : trim.front()) REQUIRE(ink.contains(at));
    const double bleed = cards[placed.card].bleed.value_or(settings.bleed);
    REQUIRE(placed.bleed == (settings.bleed_on == BleedOn::backs && placed.side == Side::front ? 0 : bleed));
    for (const PagePlacement& other : page.placements) {
      if (&other == &placed || other.side != placed.side) continue;
      const Cut& others = cards[other.card].cut;
      // Two outer bleeds may cross in an inner corner of their block.
      const Path theirs =
          placed.window && other.window ? others.outline().transformed(other.transform) : ink_of(other, others);
      REQUIRE(are_apart(ink, theirs, placed.window ? 0 : std::min(settings.gap.width, settings.gap.height)));
    }
  }
}

/// Each corner of a back lies behind that of its front which it meets when the card is turned over sideways.
void check_backs(const std::vector<Page>& pages, const std::vector<Printable>& cards, const PrintSettings& settings) {
  std::map<std::pair<std::size_t, Side>, std::pair<const Page*, Transform>> places;
  for (const Page& page : pages) {
    for (const PagePlacement& placed : page.placements)
      REQUIRE(places.try_emplace({placed.card, placed.side}, &page, placed.transform).second);
  }
  for (std::size_t card = 0; card < cards.size(); ++card) {
    const auto& [page, front] = places.at({card, Side::front});
    if (cards[card].starts_sheet) REQUIRE(page->placements.front().card == card);
    const auto back = value_at(places, {card, Side::back});
    REQUIRE(back.has_value() == (cards[card].has_back && settings.layout != SheetLayout::fronts));
    if (!back) continue;
    REQUIRE(back->first->sheet == page->sheet);
    const Size size = cards[card].cut.size;
    const bool is_sideways = page->fold
                                 ? page->fold->bounds().height > 0
                                 : (page->size.height > page->size.width) == (settings.flip == FlipEdge::long_edge);
    for (const Point corner : {Point(), Point{size.width, 0}, Point{0, size.height}}) {
      const Point at = front.apply(corner);
      const Point behind = is_sideways ? Point{page->size.width - at.x, at.y} : Point{at.x, page->size.height - at.y};
      REQUIRE((back->second.apply({size.width - corner.x, corner.y}) - behind).length() < 0.001);
    }
  }
}

TEST_CASE(
    "under any settings, pieces keep clear of each other, the marks and the margin, and have their backs behind them") {
  std::size_t refused = 0;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    CAPTURE(seed);
    Random random(Hash().add(seed).add("geometry"));
    const PrintSettings settings = any_settings(random);
    const std::vector<Printable> cards = any_pieces(random);
    std::vector<Page> pages;
    if (Diagnostics problems; !problems.attempt([&] { pages = impose(cards, settings); })) {
      REQUIRE(problems.all().front().message.find("does not fit") != nowhere);
      ++refused;
      continue;
    }
    check_backs(pages, cards, settings);
    for (const Page& page : pages) {
      check_room(page, cards, settings);
      for (const PagePlacement& placed : page.placements) {
        if (placed.side == Side::back) continue;
        REQUIRE(std::ranges::count(page.cuts->outlines,
                                   cards[placed.card].cut.outline().transformed(placed.transform)) == 1);
      }
    }
  }
  CHECK(refused < 100);
}

TEST_CASE("a grid that is refused names grids that fit, and a grid that fits is exact") {
  std::size_t tried = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random(Hash().add(seed).add("grid"));
    PrintSettings settings = any_settings(random);
    const PrintedCut card{any_pieces(random).front().cut, settings.bleed};
    for (const std::string& name : grids_that_fit(card, settings)) {
      settings.grid = settings_of({{"grid", name.c_str()}}).grid;
      REQUIRE(plan_grid(card, settings).capacity() == settings.grid.columns * settings.grid.rows);
      ++tried;
    }
  }
  CHECK(tried > 300);
}

TEST_CASE("gaps and margins are as they are written") {
  const Page page = sheets_of(4, {{"gap", "2,4"}, {"bleed", "1"}, {"grid", "2x2"}, {"margin", "10,20,30,40"}}).at(0);
  const auto trims = mapped(page.placements, trim_of);
  CHECK(trims[1].x - trims[0].right() == Approx(4));
  CHECK(trims[2].y - trims[0].bottom() == Approx(6));
  CHECK(Box::around(trims).center().x == Approx((40 + 190) / 2.0));
  CHECK(Box::around(trims).center().y == Approx((10 + 267) / 2.0));
  CHECK(settings_of({{"margin", "1,2,3"}}).margin == Insets{1, 2, 3, 2});
}

TEST_CASE("a grid is counted on the page, or else with the cards upright") {
  for (const char* grid : {"2x4", "4x2"}) {
    const Page page = sheets_of(8, {{"grid", grid}}).at(0);
    CHECK(to_string(Box::around(mapped(page.placements, trim_of)).size()) == "177.8x254 mm");
  }
  CHECK(grids_that_fit({playing_card}, {}) == Names{"3x3", "2x4"});
}

TEST_CASE("the sides come in the order that is asked for") {
  const auto order = [](const char* sides) {
    return join(
        mapped(sheets_of(20, {{"sides", sides}, {"layout", "duplex"}}),
               [](const Page& page) { return std::to_string(page.sheet) + (page.side == Side::back ? "b" : ""); }),
        " ");
  };
  CHECK(order("alternate") == "1 1b 2 2b 3 3b");
  CHECK(order("fronts") == "1 2 3");
  CHECK(order("backs") == "1b 2b 3b");
  CHECK(order("apart") == "1 2 3 1b 2b 3b");
  CHECK(order("apart-reversed") == "1 2 3 3b 2b 1b");
  CHECK(settings_of({{"sides", "backs"}}).layout == SheetLayout::duplex);
  CHECK_THROWS_AS(sheets_of(1, {{"sides", "backs"}, {"layout", "fold"}}), Error);
}

TEST_CASE("bleed outside a block leaves its cuts shared") {
  const Page page = sheets_of(9, {{"bleed", "3"}, {"bleed_on", "outside"}}).at(0);
  REQUIRE(page.placements.size() == 9);
  const auto inks =
      mapped(page.placements, [](const PagePlacement& placed) { return ink_of(placed, playing_card).bounds(); });
  CHECK(Box::around(inks).width == Approx(3 * 63.5 + 6));
  CHECK(inks[0].width == Approx(66.5));
  CHECK(inks[4].height == Approx(88.9));
}

TEST_CASE("eight poker cards fit between a Silhouette's marks, and all their sheets share a cut file") {
  const std::vector<Page> pages =
      sheets_of(19, {{"marks", "silhouette"}, {"paper", GENERATE("letter", "a4", "11x8.5in")}});
  CHECK(mapped(pages, [](const Page& page) { return page.placements.size(); }) == std::vector<std::size_t>{8, 8, 3});
  REQUIRE(cut_plans(pages).size() == 1);
  CHECK(pages.back().cuts->outlines.size() == 8);
  CHECK(pages.back().registration.value().figures() == (pages.back().size.width == 210
                                                            ? "length 10 mm, thickness 1 mm, inset 10 mm"
                                                            : "length 7.5 mm, thickness 1 mm, inset 10 mm"));
}

}  // namespace
}  // namespace deckle
