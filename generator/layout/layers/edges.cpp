#include "layout/layers/edges.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/wording.hpp"

namespace deckle {
namespace {

/// From 1.
std::size_t read_edges(const Setting& setting, const Cut& cut, std::string_view what) {
  if (cut.edges() == 0) {
    throw Error(setting.where(), fmt::format("{} needs edges, and this card is round", quote(setting.key())),
                "turn the layer with 'rotate', or give the cards another shape");
  }
  const auto number = static_cast<double>(setting.integer(-1'000'000, 1'000'000));
  if (number >= 1 && number <= static_cast<double>(cut.edges())) return static_cast<std::size_t>(number);
  throw setting.mismatch(
      fmt::format("{} from 1 to {}", what, cut.edges()),
      fmt::format("edges count clockwise from the top; to go round, use (n - 1) % {} + 1", cut.edges()));
}

/// From 0.
std::size_t read_edge(const Setting& setting, const Cut& cut) { return read_edges(setting, cut, "an edge") - 1; }

}  // namespace

Frame turned_to_edge(const Frame& parent, const Setting& edge) {
  const std::size_t number = read_edge(edge, parent.cut);
  const Size size = parent.cut.size;
  Frame frame = parent;
  if (parent.cut.shape == CardShape::hex ? size.width < size.height : number % 2 == 1) frame.cut.size = size.turned();
  frame.box.width = std::max(0.0, frame.box.width + frame.cut.size.width - size.width);
  frame.box.height = std::max(0.0, frame.box.height + frame.cut.size.height - size.height);
  // It goes by the middle of the edge, which is then exact on a hexagon that is not quite regular.
  const Point out = parent.cut.outwards(number);
  const Point middle = parent.cut.middle_of(number);
  frame.transform = parent.transform * Transform{-out.y, out.x, -out.x, -out.y, middle.x, middle.y} *
                    Transform::translation({-frame.cut.size.width / 2, 0});
  return frame;
}

Path sector_path(const Cut& cut, const Setting& sector, const std::optional<Setting>& bend) {
  const List parts = sector.items();
  if (parts.empty() || parts.size() > 2) throw sector.mismatch("[first edge, number of edges]", "write [1, 2]");
  const std::size_t first = read_edge(sector.part(parts[0]), cut);
  const std::size_t length = parts.size() == 1 ? 1 : read_edges(sector.part(parts[1]), cut, "a number of edges");
  const double reach = bend ? read_factor(*bend, 0, 1) : 0;
  const std::vector<Point> trim = cut.corners();
  const std::vector<Point> bleed = cut.corners(design_bleed_mm);
  if (length == cut.edges()) return Path::polygon(bleed);

  const Point center = Box::of(cut.size).center();
  const Point start = trim[first] - center;
  const Point end = trim[(first + length) % cut.edges()] - center;
  Path path;
  path.move_to(center + start);
  for (std::size_t corner = first; corner <= first + length; ++corner) path.line_to(bleed[corner % cut.edges()]);
  path.line_to(center + end);
  path.line_to(center + end * reach);
  // A parabola that leaves each spoke smoothly.
  if (reach > 0) path.curve_to(center + end * (reach / 3), center + start * (reach / 3), center + start * reach);
  path.close();
  return path;
}

Path track_path(const Cut& cut, const Setting& track) {
  const auto edges = mapped(track.items(), [&](const Value& edge) { return read_edge(track.part(edge), cut); });
  if (edges.empty() || edges.size() > 2 || (edges.size() == 2 && edges[0] == edges[1]))
    throw track.mismatch("one edge, or two different ones", "write [1, 3]; for a fork, draw several tracks");
  const Point center = Box::of(cut.size).center();
  const Point from = cut.middle_of(edges.front());
  const Point to = edges.size() == 1 ? center : cut.middle_of(edges.back());
  const Point out = cut.outwards(edges.front());
  const Point last_out = cut.outwards(edges.back());
  // The share of the way to the centre at which a cubic's control points follow an arc that turns by this much.
  const double cosine = edges.size() == 1 ? 1 : -dot(out, last_out);
  const double half_cosine = std::sqrt((1 + cosine) / 2);
  const double pull = 4.0 / 3 * half_cosine / (1 + half_cosine);
  Path path;
  path.move_to(from + out * design_bleed_mm);
  path.line_to(from);
  path.curve_to(from - out * (pull * (center - from).length()), to - last_out * (pull * (center - to).length()), to);
  if (edges.size() == 2) path.line_to(to + last_out * design_bleed_mm);
  return path;
}

}  // namespace deckle
