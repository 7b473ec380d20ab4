#pragma once

#include <deque>

#include "app/server/snapshot.hpp"

namespace deckle {

/// The sheets and files of the Print view. A form's `what` is cards, changed, selection (of each `card`), document (by
/// its name), box, or sheet (of the changes). Each throws where the command that does the same would fail. Thread-safe.
class Printing {
 public:
  explicit Printing(const ServedDeck& deck) : deck_(deck) {}

  /// Lists the pages of the PDF, and keeps them to be drawn. Nothing if the listing called `known` is still kept, and
  /// none of its files has changed.
  Value sheets(const Arguments& form);
  [[nodiscard]] std::string pdf(const Arguments& form) const;
  /// The one cut file of that PDF, or a zip archive of all.
  [[nodiscard]] std::string cut_files(const Arguments& form) const;
  [[nodiscard]] std::string release(const Arguments& form) const;
  /// The one file of the export `to`, or a zip archive of all.
  [[nodiscard]] std::string exported(const Arguments& form) const;

  /// Sheets among which one has this name, or null.
  [[nodiscard]] std::shared_ptr<const Drawings> showing(const std::string& name) const;

 private:
  struct Listing {
    std::string name;
    FileStamps stamps;
    std::shared_ptr<const Drawings> drawings;
  };

  /// The page asks again each second, and a refusal can cost as much as laying out the deck.
  struct Refusal {
    Arguments form;
    FileStamps stamps;
    Error error;
  };

  Value list_sheets(const Arguments& form, const std::shared_ptr<Files>& files);

  const ServedDeck& deck_;
  mutable std::mutex mutex_;
  /// The latest few.
  std::deque<Listing> kept_;
  std::optional<Refusal> refused_;
};

}  // namespace deckle
