#pragma once

#include <memory>
#include <unordered_map>

#include "app/command.hpp"
#include "core/files.hpp"
#include "layout/scene.hpp"

namespace deckle {

/// A deck that could be laid out.
struct Proofs {
  /// Its cards, controls, statistics and changes, for the page.
  Value description;
  /// By fingerprint.
  std::unordered_map<std::string, Scene> scenes;
};

/// What one reading of the deck's files came to, with one set of flags. Immutable, so threads share it.
struct Edition {
  /// The `deckle build` command for these flags, which also tells one set of flags from another.
  std::string command;
  FileStamps stamps;
  std::vector<Diagnostic> problems;
  /// Those of an earlier edition if this one is broken, or none.
  std::shared_ptr<const Proofs> proofs;
  /// What the page is sent, and a hash of it.
  std::string json;
  std::string version;

  [[nodiscard]] bool is_outdated() const;
};

using EditionPtr = std::shared_ptr<const Edition>;

/// Runs both stages on `deck`. A fault in it or in the flags goes into the edition, which then keeps `last_good`.
EditionPtr make_edition(const std::filesystem::path& deck, const Arguments& arguments,
                        std::shared_ptr<const Proofs> last_good);

/// The sheets that `deckle build` writes with these arguments. Throws where it would fail.
std::string make_pdf(const Arguments& arguments);

}  // namespace deckle
