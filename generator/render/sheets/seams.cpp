#include "render/sheets/seams.hpp"

#include <algorithm>
#include <cmath>

#include "render/covers.hpp"

namespace deckle {
namespace {

/// Edges that are meant to meet may be this far apart.
constexpr double slack = 0.001;

/// What is painted of the face.
Path outline_of(const PlacedFace& face, double inset = 0) {
  const Cut& cut = face.scene->cut;
  if (face.window) return Path::rectangle(face.cell().grown(-inset));
  return face.bleed > 0 ? cut.sharp_outline(face.bleed - inset) : cut.outline(-inset);
}

bool fills_cell(const PlacedFace& face) {
  return face.bleed > 0 ? face.scene->cut.shape == CardShape::rect : face.scene->cut.is_box();
}

/// Just inside each edge along which the face can touch another: a rectangle's four, and a hexagon's level two.
std::vector<Box> rims(const PlacedFace& face) {
  std::vector<Box> bands;
  const Point middle = face.cell().center();
  const auto corners = outline_of(face, slack).flattened().front();
  for (std::size_t i = 0; face.scene->cut.shape != CardShape::round && i + 1 < corners.size(); ++i) {
    const Point along = corners[i + 1] - corners[i];
    if (along.x != 0 && along.y != 0) continue;
    const Point to_middle = middle - corners[i];
    const Point inwards = along.x == 0 ? Point{std::copysign(seam_overlap - slack, to_middle.x), 0}
                                       : Point{0, std::copysign(seam_overlap - slack, to_middle.y)};
    bands.push_back(Box::between(corners[i], corners[i + 1] + inwards));
  }
  return bands;
}

/// How many items lie under opaque ones all along a band. Nothing if the paper may show there.
std::optional<std::size_t> count_buried(const std::vector<Item>& items, const Box& band, bool runs_down,
                                        const Pictures& pictures) {
  const auto top =
      std::find_if(items.rbegin(), items.rend(), [&](const Item& item) { return covers(item, band, pictures); });
  if (top != items.rend()) return static_cast<std::size_t>(items.rend() - top) - 1;
  // Several items may share the band. Halving closes in on the joint between two, and then asks only about its ends.
  constexpr double joint = 0.02;
  const double length = runs_down ? band.height : band.width;
  if (length < 2 * slack) return std::nullopt;
  const double part = length > joint ? length / 2 : slack;
  const Box first{band.x, band.y, runs_down ? band.width : part, runs_down ? part : band.height};
  const Box last{band.right() - first.width, band.bottom() - first.height, first.width, first.height};
  const auto before = count_buried(items, first, runs_down, pictures);
  const auto after = before ? count_buried(items, last, runs_down, pictures) : std::nullopt;
  return after ? std::min(before, after) : std::nullopt;
}

/// Likewise all round the face.
std::optional<std::size_t> count_buried(const PlacedFace& face, const Pictures& pictures) {
  // An outer bleed is opaque.
  if (face.bleed > design_bleed_mm + tolerance_mm && !face.window) return 0;
  // The painter can keep items back only from the edge of a rectangle.
  std::size_t buried = fills_cell(face) ? face.scene->items.size() : 0;
  for (const Box& band : rims(face)) {
    // Where paper shows, it mostly does so at a corner, which is quick to ask about.
    if (!count_buried(face.scene->items, {band.x, band.y, slack, slack}, true, pictures)) return std::nullopt;
    const auto here = count_buried(face.scene->items, band, band.height > band.width, pictures);
    if (!here) return std::nullopt;
    buried = std::min(buried, *here);
  }
  return buried;
}

double area(const Box& box) { return box.width * box.height; }

/// The face's outline, and the boxes beside it. One box if they fill it, since a viewer clips to that much faster.
Path reach_of(const PlacedFace& face, const std::vector<Box>& boxes) {
  Box all = face.cell();
  double sum = area(all);
  Path pieces = outline_of(face);
  for (const Box& on_sheet : boxes) {
    const Box box = face.transform.inverse().bounds(on_sheet);
    all = all.united(box);
    sum += area(box);
    pieces.append(Path::rectangle(box));
  }
  return fills_cell(face) && area(all) - sum < slack ? Path::rectangle(all) : pieces;
}

/// On the sheet, the part of a face under which the one in `earlier` may run. It can be empty.
Box room_under(const PlacedFace& face, const Box& earlier) {
  const Box under = earlier.grown(seam_overlap).intersected(face.transform.bounds(face.cell()));
  if (fills_cell(face)) return under;
  // A hexagon of the next staggered line does not lie against a level side.
  const Point apart = earlier.center() - face.transform.apply(face.cell().center());
  if (std::min(std::abs(apart.x), std::abs(apart.y)) > slack) return {};
  for (const Box& band : rims(face)) {
    const Box part = face.transform.bounds(band.grown(slack)).intersected(under);
    if (area(part) > 0) return part;
  }
  return {};
}

}  // namespace

void close_seams(Sheet& sheet, const Pictures& pictures) {
  if (std::ranges::any_of(sheet.faces, [](const PlacedFace& face) { return face.window && !face.scene->cut.is_box(); }))
    return;
  std::vector<Box> cells;
  std::vector<std::vector<Box>> reaches(sheet.faces.size());
  for (PlacedFace& face : sheet.faces) {
    const Box cell = face.transform.bounds(face.cell());
    std::vector<std::size_t> touched;
    for (std::size_t earlier = 0; earlier < cells.size(); ++earlier) {
      // Where the bleed around a block turns an inner corner, two cells cross.
      const bool crosses = face.window && overlap(cells[earlier].grown(-slack), cell);
      if (overlap(cells[earlier].grown(slack), cell) && !crosses) touched.push_back(earlier);
    }
    if (const auto buried = touched.empty() ? std::nullopt : count_buried(face, pictures)) {
      face.buried_items = *buried;
      for (const std::size_t earlier : touched) {
        const Box under = room_under(face, cells[earlier]);
        // A corner alone has no seam. It is needed only to make a whole box.
        if (std::max(under.width, under.height) > 2 * seam_overlap || (area(under) > 0 && reaches[earlier].size() == 2))
          reaches[earlier].push_back(under);
      }
    }
    cells.push_back(cell);
  }
  for (std::size_t index = 0; index < reaches.size(); ++index) {
    if (!reaches[index].empty()) sheet.faces[index].reach = reach_of(sheet.faces[index], reaches[index]);
  }
}

}  // namespace deckle
