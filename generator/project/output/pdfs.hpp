#pragma once

#include "project/box.hpp"
#include "project/pipeline.hpp"
#include "render/pdf/pdf.hpp"

namespace deckle {

PdfOptions pdf_options(const Project& project, const std::string& title_ending);

/// A PDF before it is drawn. It must not outlive what it is made from.
struct Printout {
  std::vector<Sheet> sheets;
  const Pictures* pictures = nullptr;
  PdfOptions options;

  [[nodiscard]] Writer pdf(const Progress& progress = {}) const {
    return draw_pdf(sheets, *pictures, options, progress);
  }
};

Printout cards_printout(const LaidOutDeck& laid_out);

/// The rules, on pages of their own size; none if there are no rules. Pages of rules_page_size are centred on the paper
/// if they fit.
Printout rules_printout(const LaidOutDeck& laid_out);

/// A box that does not fit the paper is an Error.
Printout box_printout(const LaidOutBox& box);

/// The page tells the user what to do next, so it needs the names of their choices.
Writer calibration_pdf(const PrintOptions& options, const Location& paper_at, ChoiceNames names);

}  // namespace deckle
