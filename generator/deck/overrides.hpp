#pragma once

#include "deck/deck.hpp"
#include "deck/lock/lock.hpp"
#include "input/keys.hpp"

namespace deckle {

/// Another value for one of the deck's params, which is named by its key.
struct ParamOverride {
  Expr value;
  /// As it would be written in the deck.
  Value written;
  Location name_at;
  /// Its YAML, for a lock to record.
  std::string typed{};

  [[nodiscard]] const std::string& name() const { return value.key(); }
};

/// What one run puts in place of the deck's own values.
struct Overrides {
  std::optional<std::int64_t> seed;
  /// Of two with one name, the later counts.
  std::vector<ParamOverride> params;
  /// A lock that was made with another seed or param keeps that in force, for as long as the deck has the one that it
  /// had then.
  const Lock* lock = nullptr;
};

/// For a deck whose written seed has been read. `notes` is told if it is the lock's, or undoes the lock's draws.
std::int64_t seed_in_force(const Deck& deck, const std::optional<Expr>& written, const Overrides& overrides,
                           Diagnostics& notes);

/// The deck's params, each with the run's value, or else the lock's, or else its own. Fills in `changed_params`.
std::vector<Expr> params_in_force(Deck& deck, const Keys& keys, const Overrides& overrides, Diagnostics& notes);

Error no_such_param(const ParamOverride& param, const Names& params);

}  // namespace deckle
