#pragma once

#include <cstdint>
#include <optional>

#include "core/card.hpp"
#include "core/face.hpp"
#include "core/strings.hpp"
#include "core/value.hpp"
#include "deck/deck.hpp"
#include "deck/lock/origin.hpp"
#include "platform/files.hpp"

namespace deckle {

struct LockedCard {
  std::string id;
  std::string set;
  std::string group;
  /// A hash of the row or combination that it came from, which finds it again when rows move.
  std::string source;
  /// Fingerprints of its faces. `front` is empty if the card was not printed, and `back` if it has none.
  std::string front;
  std::string back;
  /// As they were drawn.
  Map fields;
  /// Only if it differs from the card's own names.
  std::optional<Origin> origin{};
  /// Its fields as they were printed, if those are others.
  std::optional<Map> edited{};
  /// The `deckle.version` on each face that shows it.
  std::string front_version{};
  std::string back_version{};

  [[nodiscard]] bool was_printed() const { return !front.empty(); }
  [[nodiscard]] const Map& printed_fields() const { return edited ? *edited : fields; }
};

/// Hashes of a document and of one of its translations, when that was last written.
struct LockedTranslation {
  std::string source;
  std::string text;
};

/// What is on the designer's table. It holds the cards of every set, since one set's draws bear on the next.
struct Lock {
  std::int64_t seed = 1;
  /// What the deck file said, which differs if the lock was made with another seed.
  std::int64_t deck_seed = 1;
  /// The sets that were printed, and in which ink.
  Names sets;
  Ink ink = Ink::full;
  /// Hashes of params, tables, templates and art, by name. They only explain a change; they never cause one.
  Map inputs;
  /// Set by set, in the order in which the deck's draws served them.
  std::vector<LockedCard> cards;
  /// What it was printed in; empty for the deck's own language.
  std::string language{};
  /// What was last printed in each other language. Their draws hold no longer.
  std::vector<Lock> other_languages{};
  std::string version{};
  std::vector<LockedParam> params{};
  /// For each `set/group`, the signature of each of its draws.
  std::map<std::string, Map> draws{};
  /// The fingerprints of each document, and of `box`. A lock that has none knows nothing of them.
  std::optional<Map> documents{};
  /// By language, for the rules; for another document, by `language/name`.
  std::map<std::string, LockedTranslation> translations{};

  [[nodiscard]] std::size_t printed_count() const;

  /// The record of one language; if that was never printed, one of no cards.
  [[nodiscard]] Lock in_language(const std::string& wanted) const;
  /// Takes over an earlier lock's records of the languages that this one is not in.
  void keep_languages_of(Lock earlier);
};

Origin origin_of(const LockedCard& card);
/// The id of its origin, which no other card of a lock has, and which it keeps from one lock to the next.
inline const std::string& first_id(const LockedCard& card) { return card.origin ? card.origin->id : card.id; }

/// Whether a set that the lock does not know by name is on the table, going by where most of its cards came from.
/// Nothing if most of them are new. `origins` has an entry for each card.
std::optional<bool> came_from_printed_sets(const std::string& set, const std::vector<Card>& cards,
                                           const std::vector<Origin>& origins, const Lock& lock);

inline std::string draws_key(const std::string& set, const std::string& group) { return set + "/" + group; }

/// NAME.lock, beside the deck.
std::filesystem::path lock_path(const std::filesystem::path& deck);

/// Nothing if there is no such file. A damaged file, or one in a newer format, is an Error.
std::optional<Lock> read_lock(Files& files, const std::filesystem::path& path);
Lock parse_lock(const SourcePtr& source);

/// JSON, with a line for each card.
std::string to_text(const Lock& lock);

}  // namespace deckle
