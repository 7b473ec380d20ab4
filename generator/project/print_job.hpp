#pragma once

#include "print/page.hpp"
#include "project/studio.hpp"

namespace deckle {

/// Cards that are laid out and imposed, ready to become a PDF.
class PrintJob {
 public:
  /// Records every problem. The PDFs can be made only if there was no error.
  PrintJob(Studio& studio, const CardRefs& cards, const PrintSettings& settings, Diagnostics& problems,
           const Progress& progress = {});

  [[nodiscard]] std::string pdf(const Progress& progress = {}) const;
  [[nodiscard]] const std::vector<Faces>& faces() const { return faces_; }
  [[nodiscard]] const std::vector<Page>& pages() const { return pages_; }
  [[nodiscard]] std::size_t sheet_count() const { return pages_.empty() ? 0 : pages_.back().sheet; }

 private:
  Studio& studio_;
  std::vector<Faces> faces_;
  std::vector<Page> pages_;
};

/// The rules page, centred on `paper` if it fits there, and otherwise on a page of its own size.
std::string rules_pdf(const Scene& rules, const Deck& deck, Size paper);

}  // namespace deckle
