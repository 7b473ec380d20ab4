#pragma once

#include "print/settings.hpp"

namespace deckle {

/// The marks by which a Silhouette machine finds a sheet: a square at the top left, and an L at the top right and at
/// the bottom left. Its software must be told their three figures.
class Registration {
 public:
  static constexpr double thickness = 1;

  /// With the shortest arms.
  explicit Registration(const PrintSettings& settings);

  /// From the paper's edge to the middle of each stroke.
  [[nodiscard]] double inset() const { return inset_; }
  [[nodiscard]] double length() const { return length_; }
  /// The two largest boxes in which cards can be cut, and keep clear of the marks: a tall one and a wide one.
  [[nodiscard]] std::array<Box, 2> rooms() const;
  /// Longer arms are easier to find. These are the longest that leave each of `blocks` in one of the rooms.
  [[nodiscard]] Registration lengthened(const std::vector<Box>& blocks) const;
  /// As Silhouette Studio asks for them.
  [[nodiscard]] std::string figures() const;
  /// To be filled.
  [[nodiscard]] Path ink() const;

 private:
  Size paper_;
  double inset_;
  double length_ = 5;
};

}  // namespace deckle
