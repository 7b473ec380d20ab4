#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <unordered_map>
#include <variant>
#include <vector>

#include "picture/pictures.hpp"
#include "render/sheets/sheet.hpp"

namespace deckle {

struct SvgPart {
  const Picture* picture;
  std::size_t part;
};

/// Those of a scene's items that are painted in one go.
struct ScenePart {
  const Scene* scene;
  std::span<const Item> items;
};

/// A drawing that a PDF stores once, and places wherever it is seen. It points into a scene.
using SharedItem = std::variant<SvgPart, Shape, ScenePart>;

/// The distinct vector art on some sheets, and the shapes and faces that recur often enough to be worth storing once.
/// It must not outlive the sheets or their scenes.
class SharedArt {
 public:
  SharedArt(const std::vector<Sheet>& sheets, const Pictures& pictures, bool stores_faces);

  [[nodiscard]] const std::vector<SharedItem>& items() const { return items_; }
  [[nodiscard]] std::size_t number_of(const SvgPart& art) const;
  /// For a shape that is itself on the sheets. Nothing if it is to be drawn in place.
  [[nodiscard]] std::optional<std::size_t> number_of(const Shape& shape) const;
  [[nodiscard]] std::optional<std::size_t> number_of(std::span<const Item> items) const;

 private:
  /// How often each is placed.
  using Uses = std::unordered_map<const Scene*, std::size_t>;

  void add_faces(const std::vector<Sheet>& sheets, const Uses& uses);

  std::vector<SharedItem> items_;
  /// By fingerprint.
  std::unordered_map<std::uint64_t, std::size_t> picture_numbers_;
  std::unordered_map<const Shape*, std::size_t> shape_numbers_;
  /// By the first of the items, and how many they are.
  std::map<std::pair<const Item*, std::size_t>, std::size_t> part_numbers_;
};

}  // namespace deckle
