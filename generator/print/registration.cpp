#include "print/registration.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "print/marks.hpp"

namespace deckle {

Registration::Registration(const PrintSettings& settings) : paper_(settings.paper) {
  constexpr double least_inset = 10;
  const auto [top, right, bottom, left] = settings.margin;
  // The footer has the figures, so it must always have its room.
  inset_ = std::max(least_inset, std::ceil(std::max({top, right, bottom, left}) + footer_room + thickness + 0.1));
}

std::array<Box, 2> Registration::rooms() const {
  constexpr double clearance = 1.5;
  const double clear = inset_ + length_ + clearance;
  return {Insets{inset_, clear, inset_, clear}.within(Box::of(paper_)),
          Insets{clear, inset_, clear, inset_}.within(Box::of(paper_))};
}

Registration Registration::lengthened(const std::vector<Box>& blocks) const {
  constexpr double longest = 20;
  Registration longer = *this;
  longer.length_ = longest;
  const auto is_clear = [&](const Box& block) {
    return std::ranges::any_of(longer.rooms(), [&](const Box& room) { return room.contains(block); });
  };
  while (longer.length_ > length_ && !std::ranges::all_of(blocks, is_clear)) longer.length_ -= 0.5;
  return longer;
}

std::string Registration::figures() const {
  return fmt::format("length {} mm, thickness {} mm, inset {} mm", length_, thickness, inset_);
}

Path Registration::ink() const {
  constexpr double square = 5;
  constexpr double half = thickness / 2;
  Path all = Path::rectangle(Box{inset_, inset_, square, square}.grown(half));
  const Path angle = Path::polygon(
      {{-half, -half}, {length_, -half}, {length_, half}, {half, half}, {half, length_}, {-half, length_}});
  all.append(angle.transformed(Transform::translation({paper_.width - inset_, inset_}) * Transform::rotation(90)));
  all.append(angle.transformed(Transform::translation({inset_, paper_.height - inset_}) * Transform::rotation(-90)));
  return all;
}

}  // namespace deckle
