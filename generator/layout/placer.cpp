#include "layout/placer.hpp"

#include "layout/layers/edges.hpp"
#include "layout/layers/leaves.hpp"
#include "layout/layers/lettering.hpp"
#include "layout/layers/placing.hpp"
#include "layout/layers/stack.hpp"

namespace deckle {

void Placer::draw(const Element& element, const Frame& outer, std::vector<Item>& items) {
  element.evaluation().problems().attempt([&] {
    if (const auto grow = element.get("grow")) {
      throw Error(grow->where(), "'grow' is for a layer that stands directly in a stack",
                  "move it to the layer that does, such as a 'group' or 'use' around this one");
    }
    const auto edge = element.get("edge");
    const std::optional<Frame> turned = edge ? std::optional(turned_to_edge(outer, *edge)) : std::nullopt;
    const Frame& parent = turned ? *turned : outer;
    const Extent extent = read_extent(element, parent.box, parent.cut);
    const bool has_height = extent.height != Extent::Rule::automatic;
    Box box = extent.area;
    const Room room{box.size(),       extent.width != Extent::Rule::automatic, has_height, has_height, extent.max_width,
                    parent.shrinking, moved(parent.avoid, box.corner() * -1)};
    const Measured* measured = room.has_width && room.has_height ? nullptr : &measurer_.measure_alone(element, room);
    if (measured) {
      box = {box.x, box.y, measured->size.width, measured->size.height};
      if (measurer_.is_empty(element)) return;
      if (std::min(measured->inside.size.width, measured->inside.size.height) == 0 && measured->content.fits) {
        throw Error(element.where(), "this layer has no size of its own, so it cannot be auto", "give it a length");
      }
    }
    draw_in(element, parent, box, measured, room, items);
  });
}

void Placer::draw_in(const Element& element, const Frame& parent, const Box& box, const Measured* measured,
                     const Room& room, std::vector<Item>& items) {
  const LayerView view(element, parent, box);
  const std::size_t traced = trace_ ? trace_->size() : 0;
  if (trace_) note_place(view, parent);

  ItemGroup veil = view.veil();
  ItemGroup shaded{{}, {}, 1, false, view.shadow()};
  std::vector<Item>& outer = shaded.shadow ? shaded.items : items;
  const bool is_veiled = veil.clip || veil.opacity < 1;
  std::vector<Item>& inner = is_veiled ? veil.items : outer;
  if (!measured) measured = &measurer_.measure_alone(element, room);
  if (trace_ && element.layer().kind == LayerKind::text) {
    trace_->at(traced).asked_size = font_size(element, measured->inside.size.height);
    trace_->at(traced).text_size = measured->content.text.size;
  }

  const Frame plain{view.frame().transform, box, parent.cut, view.frame().allowed};
  for (const auto& layer : element.background()) draw(*layer, plain, inner);
  draw_content(view.inside(*measured), *measured, inner);
  if (is_veiled) outer.push_back(view.item(std::move(veil)));
  if (!shaded.items.empty()) items.push_back(view.item(std::move(shaded)));
}

void Placer::draw_content(const LayerView& view, const Measured& measured, std::vector<Item>& items) {
  const Element& element = view.element();
  const Content& content = measured.content;
  switch (element.kind()) {
    case LayerKind::rect:
    case LayerKind::ellipse:
    case LayerKind::path:
    case LayerKind::polygon:
    case LayerKind::outline:
    case LayerKind::sector:
    case LayerKind::track: items.push_back(make_shape(view)); break;
    case LayerKind::image: add_image(view, items); break;
    case LayerKind::card:
    case LayerKind::board: add_pieces(view, pieces_of(element, measurer_.cards()), items); break;
    case LayerKind::text:
      if (!content.text.block) break;
      if (!content.fits) note_overflow(view);
      measurer_.text_of(element).draw(view, content, items);
      if (!content.fits) break;
      note_size(element, content.text.size);
      if (view.frame().allowed.has(Warning::untranslated)) element.allow_untranslated();
      break;
    case LayerKind::stack: draw_stack(view, content, items); break;
    default: draw_children(view, items); break;
  }
}

void Placer::draw_stack(const LayerView& view, const Content& content, std::vector<Item>& items) {
  Diagnostics& problems = view.element().evaluation().problems();
  // One that is too full is drawn all the same, for the live preview. That its layers do not fit either is no news.
  std::optional<Diagnostics> enough;
  if (!problems.attempt([&] { check_stack(view, content); })) {
    note_overflow(view);
    enough = problems;
  }
  for (const Placed& child : content.children) {
    const Point at = view.box().corner() + child.corner;
    const Box box{at.x, at.y, child.measured->size.width, child.measured->size.height};
    problems.attempt([&] {
      const auto edge = child.element->get("edge");
      if (!edge) return draw_in(*child.element, view.frame(), box, child.measured, {}, items);
      const Frame turned = turned_to_edge(view.frame(), *edge);
      const Point shift{turned.box.center().x - view.box().center().x, 0};
      draw_in(*child.element, turned, box.moved(shift), child.measured, {}, items);
    });
  }
  if (enough) problems = std::move(*enough);
  if (content.fits) note_size(view.element(), content.shrinking.scale);
}

void Placer::draw_children(const LayerView& view, std::vector<Item>& items) {
  const Element& element = view.element();
  if (const auto cut = element.miniature_cut()) {
    draw_miniature(view, *cut, items);
    return;
  }
  const Elements& children = element.children();
  const LayerKind kind = element.kind();
  const std::vector<Frame> frames =
      kind == LayerKind::group || kind == LayerKind::use ? std::vector(children.size(), view.frame())
      : kind == LayerKind::scatter ? place_scattered(view, children.size(), Hash(scatter_seed_).add(scatters_++))
                                   : place_in_lines(view, children.size());
  for (std::size_t i = 0; i < children.size(); ++i) draw(*children[i], frames[i], items);
}

void Placer::draw_miniature(const LayerView& view, const Cut& cut, std::vector<Item>& items) {
  const Element& element = view.element();
  const Box card = Box::of(cut.size);
  const Frame frame{view.frame().transform * view.fitting(card, {0.5, 0.5}), card, cut, view.frame().allowed};
  ItemGroup miniature{{}, frame.cut.outline(), 1, true};
  for (const auto& child : element.children()) draw(*child, frame, miniature.items);
  items.push_back({std::move(miniature), frame.transform, element.where()});
}

void Placer::note_place(const LayerView& view, const Frame& parent) {
  const Element& element = view.element();
  PlacedLayer placed{&element.layer(),
                     element.depth(),
                     view.box().moved(view.offset()),
                     parent.box,
                     view.frame().transform * Transform::translation(view.offset() * -1),
                     parent.transform,
                     element.is_in_stack(),
                     view.offset()};
  for (const char* key :
       {"name",   "color", "fill", "stroke", "tint",         "size",   "font",  "bold",   "italic", "align",
        "valign", "image", "fit",  "radius", "stroke_width", "rotate", "width", "height", "grow",   "direction"}) {
    const Expr* value = element.find(key);
    if (value) placed.keys.push_back({element.read(*value), value->constant().has_value()});
  }
  trace_->push_back(std::move(placed));
}

void Placer::note_overflow(const LayerView& view) {
  overflows_.push_back(Path::rectangle(view.box()).transformed(view.frame().transform));
}

void Placer::note_size(const Element& element, double size) {
  if (const auto key = same_size_of(element)) lower_to(sizes_, {{*key, size}});
}

}  // namespace deckle
