#pragma once

#include "app/server/face_layers.hpp"

namespace deckle {

/// A length in millimetres, written in the unit of `old`, where a percentage is of `whole`. `unit` is for one that had
/// none.
std::string length_text(double mm, std::string_view old, double whole, std::string_view unit = "");

/// Gives a layer the box `wanted`, in its file. Numbers that are written change; what follows the card or the content
/// goes on doing so.
void place_layer(YamlFile& file, const FaceLayers& face, const PlacedLayer& layer, const Box& wanted);

}  // namespace deckle
