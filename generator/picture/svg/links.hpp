#pragma once

#include "picture/svg.hpp"
#include "picture/svg/renderer.hpp"

namespace deckle {

/// Gives each of `elements` the picture that it embeds or links to. Their flaws go to `art`, and
/// linked files into its digest. Throws for a picture that shows and cannot be had.
void load_pictures(SvgTree& tree, const SvgNodes& elements, const SvgSources& sources, Art& art);

/// Works out how large each picture is drawn. Gives the size of the coarsest pixels, in the art's own units.
std::optional<double> measure_pictures(SvgTree& tree, const SvgNode& top, const SvgRenderer& renderer);

}  // namespace deckle
