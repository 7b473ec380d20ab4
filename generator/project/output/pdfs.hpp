#pragma once

#include "project/pipeline.hpp"
#include "render/pdf/pdf.hpp"

namespace deckle {

PdfWriter sheets_pdf(const LaidOutDeck& laid_out, const Progress& progress = {});

/// The rules, if there are any, on pages of their own size. Pages of rules_page_size are centred on the paper if they
/// fit.
std::optional<PdfWriter> rules_pdf(const LaidOutDeck& laid_out);

/// The page tells the user what to do next, so it needs the names of their choices.
PdfWriter calibration_pdf(const PrintOptions& options, const Location& paper_at, ChoiceNames names);

}  // namespace deckle
