#pragma once

#include "app/server/editing/workbench.hpp"
#include "app/server/face_layers.hpp"

namespace deckle {

/// Where a colour, a font or a size that a layer borrows is written.
struct Constant {
  SourcePtr source;
  std::size_t start = 0;
  std::size_t end = 0;

  /// For the user: "Beast in Colors".
  [[nodiscard]] std::string description() const;
  /// What makes the property `value`, which is as the page shows it.
  [[nodiscard]] Splice splice_for(const FaceLayers::Property& property, const Value& value) const;
};

/// Needs to know nothing of Lua: it gives every constant of that value a slightly different one, and sees which shows.
/// Nothing if the value is computed from others.
std::optional<Constant> find_constant(Workbench& bench, const FaceLayers& face, const PlacedLayer& layer,
                                      const FaceLayers::Property& property);

/// For the page: what that constant is, and how many cards it reaches.
Value describe_constant(Workbench& bench);

}  // namespace deckle
