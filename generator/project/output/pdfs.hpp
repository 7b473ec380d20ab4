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

/// Equal for sheets that are drawn alike.
Hash look_of(const Sheet& sheet);

Printout cards_printout(const LaidOutDeck& laid_out);

/// On pages of its own size, of which there must be some. Pages of rules_page_size are centred on the paper if they
/// fit.
Printout document_printout(const LaidOutDeck& laid_out, const Document& document);

/// A box that does not fit the paper is an Error.
Printout box_printout(const LaidOutBox& box);

/// The page tells the user what to do next, so it needs the names of their choices.
Writer calibration_pdf(const PrintOptions& options, const Location& paper_at, ChoiceNames names);

}  // namespace deckle
