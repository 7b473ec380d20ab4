#pragma once

#include "print/page.hpp"

namespace deckle {

/// The outlines at their true size, each in its place on the page, and nothing else that a machine might cut.
std::string cut_file_text(const CutPlan& plan, CutFormat format);

/// Those of the pages, each once and in order.
std::vector<const CutPlan*> cut_plans(const std::vector<Page>& pages);

/// What follows the PDF's stem in the name of a plan's file: -cut.svg, -cut-2.svg and so on.
std::string cut_file_ending(const CutPlan& plan, CutFormat format);

}  // namespace deckle
