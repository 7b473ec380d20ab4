#include "print/cut_file.hpp"

#include <fmt/format.h>

#include <cmath>

namespace deckle {
namespace {

std::string svg_data(const Path& outline) {
  const auto text = [](Point at) { return fmt::format("{:.4f} {:.4f} ", at.x, at.y); };
  return sum_of(outline.segments(), [&](const Path::Segment& segment) -> std::string {
    const auto& [verb, points] = segment;
    if (verb == Path::Verb::close) return "Z";
    if (verb == Path::Verb::curve) return "C" + text(points[0]) + text(points[1]) + text(points[2]);
    return (verb == Path::Verb::move ? "M" : "L") + text(points[2]);
  });
}

std::string svg_of(const CutPlan& plan) {
  std::string text = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0:.6g}mm\" height=\"{1:.6g}mm\" viewBox=\"0 0 {0:.6g} "
      "{1:.6g}\">\n",
      plan.page.width, plan.page.height);
  for (const Path& outline : plan.outlines)
    text += fmt::format("<path d=\"{}\" fill=\"none\" stroke=\"#ff0000\" stroke-width=\"0.1\"/>\n", svg_data(outline));
  return text + "</svg>\n";
}

/// A corner of a polyline, from which an arc leaves. Its bulge is the tangent of a quarter of its angle.
struct Vertex {
  Point at;
  double bulge = 0;
};

/// DXF has no Bézier curves in a polyline, so each becomes a few arcs. A blade then goes round without lifting.
std::vector<Vertex> vertices_of(const Path& outline) {
  std::vector<Vertex> vertices;
  for (const auto& [verb, points] : outline.segments()) {
    if (verb == Path::Verb::move ||
        (verb == Path::Verb::line && (points[2] - vertices.back().at).length() > tolerance_mm))
      vertices.push_back({points[2]});
    if (verb != Path::Verb::curve) continue;
    Path curve;
    curve.move_to(vertices.back().at);
    curve.curve_to(points[0], points[1], points[2]);
    const std::vector<Point> on = curve.flattened().front();
    for (std::size_t i = 0; i + 2 < on.size(); i += 2) {
      const Point first = on[i + 1] - on[i];
      const Point second = on[i + 2] - on[i + 1];
      vertices.back().bulge = std::tan(std::atan2(first.x * second.y - first.y * second.x, dot(first, second)) / 2);
      vertices.push_back({on[i + 2]});
    }
  }
  if ((vertices.back().at - vertices.front().at).length() < tolerance_mm) vertices.pop_back();
  return vertices;
}

/// AutoCAD 2000's form, in millimetres. Its y points up.
std::string dxf_of(const CutPlan& plan) {
  const Transform upwards{1, 0, 0, -1, 0, plan.page.height};
  std::string text = fmt::format(
      "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1015\n9\n$INSUNITS\n70\n4\n9\n$MEASUREMENT\n70\n1\n"
      "9\n$LIMMIN\n10\n0\n20\n0\n9\n$LIMMAX\n10\n{:.4f}\n20\n{:.4f}\n9\n$HANDSEED\n5\n{:X}\n0\nENDSEC\n"
      "0\nSECTION\n2\nENTITIES\n",
      plan.page.width, plan.page.height, plan.outlines.size() + 1);
  std::size_t handle = 0;
  for (const Path& outline : plan.outlines) {
    const std::vector<Vertex> vertices = vertices_of(outline.transformed(upwards));
    text += fmt::format("0\nLWPOLYLINE\n5\n{:X}\n100\nAcDbEntity\n8\n0\n100\nAcDbPolyline\n90\n{}\n70\n1\n", ++handle,
                        vertices.size());
    for (const auto& [at, bulge] : vertices) {
      text += fmt::format("10\n{:.4f}\n20\n{:.4f}\n", at.x, at.y);
      if (bulge != 0) text += fmt::format("42\n{:.6f}\n", bulge);
    }
  }
  return text + "0\nENDSEC\n0\nEOF\n";
}

}  // namespace

std::string cut_file_text(const CutPlan& plan, CutFormat format) {
  return format == CutFormat::svg ? svg_of(plan) : dxf_of(plan);
}

std::vector<const CutPlan*> cut_plans(const std::vector<Page>& pages) {
  std::vector<const CutPlan*> plans;
  for (const Page& page : pages) {
    if (page.cuts && page.cuts->number > plans.size()) plans.push_back(page.cuts.get());
  }
  return plans;
}

std::string cut_file_ending(const CutPlan& plan, CutFormat format) {
  return fmt::format("-cut{}.{}", plan.number > 1 ? fmt::format("-{}", plan.number) : "",
                     name_of(format, cut_format_names));
}

}  // namespace deckle
