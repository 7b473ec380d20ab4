#include "render/contact_sheet.hpp"

#include <cmath>

#include "render/labels.hpp"

namespace deckle {

Sheet contact_sheet(const std::vector<Contact>& contacts, double bleed, Typesetter& typesetter) {
  constexpr double gap = 4;
  constexpr double caption_height = 5;
  constexpr double aspect = 1.6;
  const auto bounds_of = [&](const Contact& contact) { return contact.scene->cut.outline(bleed).bounds(); };
  double area = 0;
  for (const Contact& contact : contacts) {
    area += (bounds_of(contact).width + gap) * (bounds_of(contact).height + gap + caption_height);
  }
  const double line_width = std::sqrt(area * aspect);

  Sheet sheet;
  sheet.background = table_top;
  Point pen{gap, gap};
  for (const Contact& contact : contacts) {
    const Box bounds = bounds_of(contact);
    if (pen.x > gap && pen.x + bounds.width / 2 > line_width) pen = {gap, sheet.size.height};
    sheet.faces.push_back({contact.scene, Transform::translation(pen - bounds.corner()), bleed});
    const Box caption{pen.x - gap / 4, pen.y + bounds.height, bounds.width + gap / 2, caption_height};
    sheet.overlay.push_back(make_label(typesetter, contact.caption, caption, 8, TextAlign::center, {0.9, 0.9, 0.9}));
    pen.x += bounds.width + gap;
    sheet.size = {std::max(sheet.size.width, pen.x), std::max(sheet.size.height, caption.bottom() + gap / 2)};
  }
  return sheet;
}

}  // namespace deckle
