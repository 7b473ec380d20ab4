#include "project/release/game_picture.hpp"

#include <algorithm>
#include <cmath>

#include "render/png/png.hpp"
#include "render/sheets/labels.hpp"
#include "scene/board.hpp"
#include "scene/bounds.hpp"

namespace deckle {
namespace {

/// The faces in rows of about equal length, each a little askew, around x = 0 and from y = 0 down. Gives their bounds.
Box spread(const std::vector<const Scene*>& faces, std::vector<Item>& items) {
  constexpr double aspect = 2;
  const auto widths = mapped(faces, [](const Scene* face) { return face->cut.size.width; });
  // A board is shown no larger than a few of the usual pieces.
  std::vector<double> sorted = widths;
  std::ranges::sort(sorted);
  const double usual = sorted[(sorted.size() - 1) / 2];
  const double gap = usual / 12;
  const auto size_of = [&](const Scene* face) {
    const double scale = std::min(1.0, 2 * usual / face->cut.size.upright().height);
    return Size{face->cut.size.width * scale + gap, face->cut.size.height * scale + gap};
  };
  const double length = sum_of(faces, [&](const Scene* face) { return size_of(face).width; });
  const double area = sum_of(faces, [&](const Scene* face) { return size_of(face).width * size_of(face).height; });
  const double row_count = std::max(1.0, std::round(length / std::sqrt(area * aspect)));
  std::vector<std::vector<const Scene*>> rows(static_cast<std::size_t>(row_count));
  double before = 0;
  for (const Scene* face : faces) {
    rows[static_cast<std::size_t>((before + size_of(face).width / 2) / length * row_count)].push_back(face);
    before += size_of(face).width;
  }
  Box all;
  double turn = 0;
  for (const auto& row : rows) {
    const double height = most_of(row, [&](const Scene* face) { return size_of(face).height; });
    double x = -sum_of(row, [&](const Scene* face) { return size_of(face).width; }) / 2;
    const Box line{x, all.bottom(), -2 * x, height};
    for (const Scene* face : row) {
      const Size cell = size_of(face);
      std::vector<Item> own = lying_card(*face, cell.width - gap, {});
      transform_all(own, Transform::centring({cell.width - gap, cell.height - gap},
                                             {x + cell.width / 2, line.center().y}, 2.2 * std::sin(turn += 2.4)));
      std::ranges::move(own, std::back_inserter(items));
      x += cell.width;
    }
    all = all.united(line);
  }
  return all;
}

}  // namespace

std::vector<const Faces*> sample_of(const LaidOutDeck& laid_out, std::size_t most) {
  std::vector<std::vector<const Faces*>> groups;
  std::set<std::uint64_t> seen;
  const Card* last = nullptr;
  for (const Faces& faces : laid_out.faces()) {
    if (!seen.insert(fingerprint(*faces.side(Side::front)).value()).second) continue;
    if (!last || last->set != faces.card->set || last->group != faces.card->group) groups.emplace_back();
    groups.back().push_back(&faces);
    last = faces.card;
  }
  // Each turn goes to a group that has had none, or else to the one with the most cards for its turns.
  std::vector<std::size_t> turns(groups.size());
  const auto claim = [&](std::size_t group) {
    const auto had = static_cast<double>(turns[group]);
    return turns[group] == groups[group].size() ? 0 : static_cast<double>(groups[group].size()) / (had + 1e-6);
  };
  for (std::size_t left = std::min(most, seen.size()); left > 0; --left) {
    std::size_t best = 0;
    for (std::size_t group = 1; group < groups.size(); ++group) best = claim(group) > claim(best) ? group : best;
    ++turns[best];
  }
  std::vector<const Faces*> sample;
  for (std::size_t group = 0; group < groups.size(); ++group) {
    for (std::size_t turn = 0; turn < turns[group]; ++turn)
      sample.push_back(groups[group][turn * groups[group].size() / turns[group]]);
  }
  return sample;
}

std::string game_picture(const LaidOutDeck& laid_out) {
  constexpr std::size_t most_faces = 12;
  constexpr double pixels_across = 1920;
  // A back that is one card's own may give away an answer.
  const auto backs =
      filtered(mapped(laid_out.faces(), [](const Faces& own) { return own.side(Side::back); }), std::identity());
  const Scene* back =
      backs.size() > 1 && fingerprint(*backs[0]).value() == fingerprint(*backs[1]).value() ? backs[0] : nullptr;
  auto faces =
      mapped(sample_of(laid_out, most_faces - (back ? 1 : 0)), [](const Faces* own) { return own->side(Side::front); });
  if (back) faces.push_back(back);

  Sheet sheet{{}, {}, {}, table_top};
  const Box table = spread(faces, sheet.overlay);
  const Box room{12, 40, 296, std::min(170.0, 296 * table.height / table.width)};
  sheet.size = {320, room.bottom() + 12};
  transform_all(sheet.overlay, Transform::fitting(table, room, {0.5, 0.5}));
  sheet.overlay.push_back(make_title(laid_out.typesetter(), laid_out.project().title(), {20, 11, 280, 19}, white));
  return draw_png(sheet, pixels_for(sheet.size, dpi_to_fit(sheet.size, pixels_across), {}), laid_out.pictures());
}

}  // namespace deckle
