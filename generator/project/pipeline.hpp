#pragma once

#include "print/page.hpp"
#include "project/documents.hpp"

namespace deckle {

/// What a run wants of its cards. That fixes which steps of the pipeline it takes.
enum class Purpose {
  /// Checks, both faces, sheets and the documents.
  print_all,
  /// Likewise, without the documents.
  print_some,
  /// Checks and both faces.
  export_images,
  /// Likewise, with the documents.
  export_game,
  /// Likewise, with the documents, whose problems do not count. There need not be any cards.
  lock,
  /// The same without the checks.
  compare,
  /// Faces alone, of which there must be some.
  show_fronts,
  show_backs,
  /// Both faces alone.
  show_both,
  /// Both faces and the documents.
  list_texts,
};

/// Some of a project's cards, taken through the required checks, layout, preflight and imposition. All that is drawn
/// comes this way, except a box and the calibration page. It must not outlive the project.
class LaidOutDeck {
 public:
  /// Records every problem. Output can be made only if there was no error.
  LaidOutDeck(const Project& project, const CardRefs& cards, Purpose purpose, const Progress& progress = {});
  /// Prints some faces that a variant with the same cards and ink has laid out, on this project's paper. That one must
  /// outlive it. Only the problems of the sheets and the documents are recorded.
  LaidOutDeck(const Project& project, std::vector<Faces> faces, bool with_documents);

  [[nodiscard]] const Project& project() const { return project_; }
  [[nodiscard]] const Diagnostics& problems() const { return problems_; }
  /// Also where those do not count among problems().
  [[nodiscard]] const Diagnostics& problems_of_documents() const { return problems_of_documents_; }
  /// Whether the faces are sound, whatever the checks, the paper and the documents came to.
  [[nodiscard]] bool has_whole_faces() const { return has_whole_faces_; }

  /// In the order of the cards.
  [[nodiscard]] const std::vector<Faces>& faces() const { return faces_; }
  [[nodiscard]] const std::vector<Page>& pages() const { return pages_; }
  [[nodiscard]] std::size_t sheet_count() const { return sheet_count_; }
  /// One that has an error has no pages.
  [[nodiscard]] const std::vector<Document>& documents() const { return documents_; }

  [[nodiscard]] const Pictures& pictures() const { return *project_.assets().pictures(); }
  /// For labels around the cards.
  [[nodiscard]] Typesetter& typesetter() const { return layout_.composer().typesetter(); }
  /// Throws if the card has no such side.
  [[nodiscard]] const Template& template_of(const Card& card, Side side) const {
    return layout_.template_of(card, side);
  }
  [[nodiscard]] std::vector<PlacedLayer> layers_of(const Card& card, Side side) const {
    return layout_.layers_of(card, side);
  }

 private:
  void impose_cards(Diagnostics& problems);

  const Project& project_;
  mutable FaceLayout layout_;
  Diagnostics problems_;
  Diagnostics problems_of_documents_;
  bool has_whole_faces_ = false;
  std::vector<Faces> faces_;
  std::vector<Page> pages_;
  std::size_t sheet_count_ = 0;
  std::vector<Document> documents_;
};

/// All that would be found in printing the project, and its box if it designs one.
Diagnostics check_all(const Project& project, const Progress& progress = {});

/// Takes the project through the pipeline in each of its other languages, and adds what only those get wrong.
void check_other_languages(const Project& project, Diagnostics& problems, const Progress& progress = {});

/// The first step by itself: the checks that must hold.
Diagnostics required_checks(const Project& project);

}  // namespace deckle
