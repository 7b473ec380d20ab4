#pragma once

#include <cstdint>
#include <optional>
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

/// A drawing that a PDF stores once, and places wherever it is seen. It points into a scene.
using SharedItem = std::variant<SvgPart, const Shape*>;

/// The distinct vector art on some sheets, and the shapes that recur often enough to be worth storing once.
/// It must not outlive the sheets or their scenes.
class SharedArt {
 public:
  SharedArt(const std::vector<Sheet>& sheets, const Pictures& pictures);

  [[nodiscard]] const std::vector<SharedItem>& items() const { return items_; }
  [[nodiscard]] std::size_t number_of(const SvgPart& art) const;
  /// For a shape that is itself on the sheets. Nothing if it is to be drawn in place.
  [[nodiscard]] std::optional<std::size_t> number_of(const Shape& shape) const;

 private:
  std::vector<SharedItem> items_;
  /// By fingerprint.
  std::unordered_map<std::uint64_t, std::size_t> picture_numbers_;
  std::unordered_map<const Shape*, std::size_t> shape_numbers_;
};

}  // namespace deckle
