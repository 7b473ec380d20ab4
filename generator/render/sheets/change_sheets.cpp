#include "render/sheets/change_sheets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "render/sheets/labels.hpp"

namespace deckle {
namespace {

constexpr Color heading_ink{0.09, 0.25, 0.37};
constexpr Color quiet_ink{0.33, 0.36, 0.4};
constexpr Color line_ink{0.6, 0.6, 0.6};
constexpr Color out_ink{0.66, 0.2, 0.12};
constexpr Color in_ink{0.13, 0.42, 0.25};

/// The widths are those of A4, and shrink or grow with the paper.
constexpr double side_margin = 14;
constexpr double body_width = 182;
constexpr double face_width = 39;
constexpr double most_face_height = 56;
constexpr double column_gap = (body_width - 4 * face_width) / 3;

std::vector<Span> labelled(const std::pair<std::string, std::string>& line) {
  if (line.first.empty()) return {{line.second}};
  return {{line.first + " ", true}, {line.second}};
}

/// What must stay on one page. Its top is at 0.
class ChangeBlock {
 public:
  explicit ChangeBlock(Typesetter& typesetter) : typesetter_(&typesetter) {}

  [[nodiscard]] double height() const { return height_; }
  void leave(double room) { height_ += room; }

  void add_text(std::vector<Span> spans, double points, const Color& color = black) {
    height_ = write(std::move(spans), {0, height_, body_width, 0}, points, color);
  }

  void add_rule() { items_.push_back({Shape{Path::rectangle({0, height_, body_width, 0.35}), heading_ink}}); }

  void add_row(std::span<const ChangeList::Entry> entries) {
    const auto height_of = [](const std::optional<ChangeList::Face>& face) {
      if (!face || !face->scene) return face ? face_width : 0;
      const Size size = face->scene->cut.size;
      return std::min(most_face_height, size.height * face_width / size.width);
    };
    const double faces =
        most_of(entries, [&](const auto& entry) { return std::max(height_of(entry.before), height_of(entry.after)); });
    const double top = height_;
    double left = 0;
    for (const ChangeList::Entry& entry : entries) {
      const double width = entry.before && entry.after ? 2 * face_width + column_gap : face_width;
      add_entry(entry, {left, top, width, faces});
      left += width + column_gap;
    }
  }

  void put_on(Sheet& sheet, const Transform& place) && {
    for (PlacedFace& face : faces_) sheet.faces.push_back({face.scene, place * face.transform});
    for (Item& item : items_) sheet.overlay.push_back({std::move(item.content), place * item.transform});
  }

 private:
  /// Gives the bottom of the text.
  double write(std::vector<Span> spans, Box box, double points, const Color& color, TextAlign align = TextAlign::left) {
    items_.push_back(make_paragraph(*typesetter_, std::move(spans), box, points, color, align));
    return box.bottom();
  }

  void add_face(const ChangeList::Face& face, const Box& box) {
    if (!face.scene) {
      items_.push_back({Shape{Path::rectangle(box, 2), std::nullopt, Stroke{line_ink, 0.2, {}, {}, {1, 1}}}});
      write({{face.stand_in}}, box.grown(-3), 8, quiet_ink, TextAlign::center);
      return;
    }
    const Transform place = Transform::fitting(Box::of(face.scene->cut.size), box, {0.5, 1});
    faces_.push_back({face.scene, place});
  }

  /// `box` is that of its faces, and its words go under that.
  void add_entry(const ChangeList::Entry& entry, Box box) {
    constexpr double tag_height = 4.2;
    const Box first{box.x, box.y + tag_height, face_width, box.height};
    const Box last{box.right() - face_width, first.y, face_width, box.height};
    if (entry.before) {
      write({{"TAKE OUT", true}}, {first.x, box.y, face_width, 0}, 7, out_ink);
      add_face(*entry.before, first);
    }
    if (entry.after) {
      write({{"PUT IN", true}}, {last.x, box.y, face_width, 0}, 7, in_ink);
      add_face(*entry.after, last);
      if (const Scene* scene = entry.after->scene)
        items_.push_back(
            {Shape{scene->cut.outline().transformed(faces_.back().transform), std::nullopt, Stroke{line_ink, 0.15}}});
    }
    if (entry.before && entry.after) {
      const Point tip{last.x - 2, first.center().y};
      items_.push_back({Shape{Path::polygon({tip, tip + Point{-4.5, -3}, tip + Point{-4.5, 3}}), heading_ink}});
    }
    constexpr double indent = 5;
    Box words{box.x + indent, first.bottom() + 2, box.width - indent, 0};
    items_.push_back(
        {Shape{Path::rectangle({box.x + 0.1, words.y + 0.4, 3.2, 3.2}, 0.5), std::nullopt, Stroke{black, 0.2}}});
    const std::string copies = entry.cards == 1 ? "" : fmt::format("{} × ", entry.cards);
    words.y = write({{copies + entry.title, true}}, words, 9.5, black) + 0.3;
    for (const auto& line : entry.lines) words.y = write(labelled(line), words, 8, quiet_ink) + 0.3;
    height_ = std::max(height_, words.y);
  }

  Typesetter* typesetter_;
  std::vector<PlacedFace> faces_;
  std::vector<Item> items_;
  double height_ = 0;
};

std::vector<ChangeBlock> blocks_of(const ChangeList& list, Typesetter& typesetter) {
  std::vector<ChangeBlock> blocks{ChangeBlock(typesetter)};
  blocks.back().add_text({{list.title, true}}, 24, heading_ink);
  blocks.back().add_text({{list.subtitle}}, 13, quiet_ink);
  blocks.back().leave(3);
  for (const auto& note : list.notes) {
    blocks.emplace_back(typesetter).add_text(labelled(note), 10);
    blocks.back().leave(1);
  }
  for (const auto& [heading, advice, entries] : list.sections) {
    ChangeBlock& first = blocks.emplace_back(typesetter);
    first.leave(4);
    first.add_text({{heading, true}}, 14, heading_ink);
    first.leave(0.6);
    first.add_rule();
    first.leave(1.6);
    first.add_text({{advice}}, 9.5, quiet_ink);
    first.leave(3);
    const std::size_t across = !entries.empty() && entries.front().before && entries.front().after ? 2 : 4;
    for (std::size_t start = 0; start < entries.size(); start += across) {
      ChangeBlock& row = start == 0 ? blocks.back() : blocks.emplace_back(typesetter);
      row.add_row(std::span(entries).subspan(start, std::min(across, entries.size() - start)));
      row.leave(4);
    }
  }
  return blocks;
}

}  // namespace

std::vector<Sheet> change_sheets(const ChangeList& list, Size paper, Typesetter& typesetter) {
  const Size size = paper.upright();
  // A page is never so short that a row would not fit.
  const double scale = std::min(size.width / (body_width + 2 * side_margin), size.height / 260);
  const double bottom = size.height / scale - side_margin;
  const auto at = [&](double top) {
    return Transform::translation({(size.width - body_width * scale) / 2, top * scale}) *
           Transform::scaling(scale, scale);
  };
  std::vector<Sheet> sheets;
  double top = 0;
  for (ChangeBlock& block : blocks_of(list, typesetter)) {
    if (sheets.empty() || top + block.height() > bottom) {
      sheets.push_back({size});
      top = side_margin;
    }
    const Transform place = at(std::exchange(top, top + block.height()));
    std::move(block).put_on(sheets.back(), place);
  }
  for (std::size_t page = 0; page < sheets.size(); ++page) {
    const std::string words =
        fmt::format("{} · {} · page {} of {}", list.title, list.subtitle, page + 1, sheets.size());
    const Item footer = make_label(typesetter, words, {0, 0, body_width, 6}, 7.5, TextAlign::center, quiet_ink);
    sheets[page].overlay.push_back({footer.content, at(bottom + 1) * footer.transform});
  }
  return sheets;
}

}  // namespace deckle
