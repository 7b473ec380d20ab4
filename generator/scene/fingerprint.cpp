#include "scene/fingerprint.hpp"

namespace deckle {
namespace {

/// Lock files hold these hashes. A new property may add to one only when it is in use, or every card would
/// seem to have changed.
class Fingerprinter {
 public:
  Fingerprints run(const Scene& scene) {
    add(Point{scene.cut.size.width, scene.cut.size.height});
    hash_.add(static_cast<std::uint64_t>(scene.cut.shape));
    return run(scene.items);
  }

  Fingerprints run(const std::vector<Item>& items) {
    for_each_item(items, [&](const Item& item) {
      hash_.add(item.content.index());
      std::visit([&](const auto& content) { add(content, item.transform); }, item.content);
    });
    return {shapes_ ? Hash(hash_).add(shapes_->value()) : hash_, hash_};
  }

  Hash run(const Shape& shape) {
    add(shape, {});
    return hash_;
  }

 private:
  void add_shapes(std::optional<std::uint64_t> digest) {
    if (digest) shapes_ = shapes_.value_or(Hash()).add(*digest);
  }

  void add(Point point) { hash_.add_rounded(point.x).add_rounded(point.y); }
  void add(const Color& color) { hash_.add(color.hex()); }

  void add(const Gradient& gradient, const Transform& transform) {
    hash_.add(gradient.radial ? "radial" : "linear");
    add(transform.apply(gradient.start));
    add(transform.apply(gradient.end));
    for (const Color& color : gradient.colors) add(color);
  }

  void add(const Color& color, const Transform& /*transform*/) { add(color); }

  void add(const Path& path, const Transform& transform) {
    for (const auto& [verb, points] : path.segments()) {
      hash_.add(static_cast<std::uint64_t>(verb));
      if (verb == Path::Verb::close) continue;
      for (const Point point : points) add(transform.apply(point));
    }
  }

  void add(const Stroke& stroke, const Transform& transform) {
    add(stroke.color);
    hash_.add_rounded(stroke.width * transform.scale())
        .add(static_cast<std::uint64_t>(stroke.cap))
        .add(static_cast<std::uint64_t>(stroke.join));
    for (const double dash : stroke.dashes) hash_.add_rounded(dash * transform.scale());
  }

  void add(const Shape& shape, const Transform& transform) {
    add(shape.path, transform);
    if (shape.fill) std::visit([&](const auto& paint) { add(paint, transform); }, *shape.fill);
    if (shape.stroke) add(*shape.stroke, transform);
  }

  void add(const Text& text, const Transform& transform) {
    add(Point{transform.xx, transform.yx});
    add(Point{transform.xy, transform.yy});
    add(text.color);
    if (text.outline) add(*text.outline, transform);
    if (text.outline && text.color.alpha < 1) hash_.add("hollow");
    for (const GlyphRun& run : text.block->runs) {
      hash_.add(run.font->name).add(run.font->variations).add(run.text);
      add_shapes(run.shapes);
      for (const GlyphRun::Glyph& glyph : run.glyphs) add(transform.apply(glyph.position));
      if (run.size != 1 || run.angle != 0) add(Point{run.size, run.angle});
      if (run.color) add(*run.color);
    }
    for (const TextBlock::Rule& rule : text.block->rules) add(Shape{rule.path, rule.color}, transform);
  }

  void add(const Picture& picture, const Transform& transform) {
    hash_.add(picture.art->digest);
    add_shapes(picture.art->fonts_digest);
    add(Path::rectangle(picture.art->extent), transform);
    if (!picture.tint) return;
    add(picture.tint->color);
    if (picture.tint->by != Tint::By::opacity) hash_.add("by").add(static_cast<std::uint64_t>(picture.tint->by));
  }

  void add(const ItemGroup& group, const Transform& transform) {
    hash_.add(group.items.size()).add_rounded(group.opacity);
    if (group.clip) add(*group.clip, transform);
    if (!group.shadow) return;
    add(group.shadow->offset * transform.scale());
    hash_.add_rounded(group.shadow->blur * transform.scale());
    add(group.shadow->color);
  }

  Hash hash_;
  std::optional<Hash> shapes_;
};

}  // namespace

Fingerprints fingerprints(const Scene& scene) { return Fingerprinter().run(scene); }

Hash fingerprint(const std::vector<Item>& items) { return Fingerprinter().run(items).whole; }

Hash fingerprint(const Shape& shape) { return Fingerprinter().run(shape); }

Hash fingerprint(const Picture& picture) {
  Hash hash = Hash().add(picture.art->digest);
  return picture.tint ? hash.add(picture.tint->color.hex()).add(static_cast<std::uint64_t>(picture.tint->by)) : hash;
}

}  // namespace deckle
