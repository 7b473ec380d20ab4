#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/strings.hpp"

namespace deckle {

/// What a game adds to a figure. The figure is the sum of all parts over the sum of all wholes: {moves, turns} gives
/// moves per turn, {score} a mean per game, and a game that adds nothing does not count.
struct Ratio {
  double part = 0;
  double whole = 1;

  void add(Ratio more) { *this = {part + more.part, whole + more.whole}; }
};

/// Something that a game measures. Where the wholes sum to 0, it has no value.
struct Figure {
  enum class Form : std::uint8_t {
    /// One ratio.
    number,
    /// A ratio for each label, as a list.
    list,
    /// A ratio for each label, as a map.
    map,
    /// Item 0 divided by item 1.
    quotient,
  };
  /// A share lies between 0 and 1, which gives it a better interval near those ends.
  enum class Scale : std::uint8_t { amount, share };

  /// Its key in `sim`.
  std::string name;
  /// A few words for the terminal.
  std::string help;
  Scale scale = Scale::amount;
  Form form = Form::number;
  Names labels{};

  /// How many ratios it is made from.
  [[nodiscard]] std::size_t items() const;
};

/// "1" to "N", for a list by seat.
Names seat_labels(std::size_t players);

/// The sums of one game. They start at {0, 0}.
class Tally {
 public:
  explicit Tally(std::span<const Figure> figures);

  void add(std::size_t figure, Ratio ratio) { add(figure, 0, ratio); }
  void add(std::size_t figure, std::size_t item, Ratio ratio);
  [[nodiscard]] Ratio sum(std::size_t figure, std::size_t item = 0) const;
  void clear();

 private:
  std::vector<std::vector<Ratio>> sums_;
};

}  // namespace deckle
