#pragma once

#include <optional>
#include <string_view>

#include "core/card.hpp"
#include "core/random.hpp"
#include "core/strings.hpp"

namespace deckle {

class Lua;
class Translator;

/// The names that an expression can see. Scopes nest, the inner one wins, and each lives on the stack of its user.
class Scope {
 public:
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
  virtual ~Scope() = default;

  [[nodiscard]] virtual std::optional<Value> find(std::string_view name) const { return parent_->find(name); }
  /// Every name in view, for suggestions.
  [[nodiscard]] virtual Names names() const { return parent_->names(); }
  /// The stream behind Lua's `random`.
  [[nodiscard]] virtual Random& random() const { return parent_->random(); }
  /// The card in view, if any.
  [[nodiscard]] virtual const Card* card() const { return parent_ ? parent_->card() : nullptr; }
  [[nodiscard]] Lua& lua() const { return lua_; }
  /// Null in stage 1, and in the deck's own language.
  [[nodiscard]] Translator* translator() const { return translator_; }

 protected:
  explicit Scope(Lua& lua, Translator* translator = nullptr) : lua_(lua), translator_(translator) {}
  explicit Scope(const Scope* parent) : parent_(parent), lua_(parent->lua_), translator_(parent->translator_) {}

 private:
  const Scope* parent_ = nullptr;
  Lua& lua_;
  Translator* translator_;
};

/// The outermost scope: a deck's params and tables.
class RootScope final : public Scope {
 public:
  RootScope(Lua& lua, const Map& globals, const Hash& random_key, Translator* translator = nullptr)
      : Scope(lua, translator), globals_(globals), random_(random_key) {}

  [[nodiscard]] std::optional<Value> find(std::string_view name) const override;
  [[nodiscard]] Names names() const override { return globals_.names(); }
  [[nodiscard]] Random& random() const override { return random_; }

 private:
  const Map& globals_;
  mutable Random random_;
};

/// Adds variables. It sees later changes to them.
class VariableScope final : public Scope {
 public:
  VariableScope(const Scope& parent, const Map& variables) : Scope(&parent), variables_(variables) {}

  [[nodiscard]] std::optional<Value> find(std::string_view name) const override;
  [[nodiscard]] Names names() const override;

 private:
  const Map& variables_;
};

/// Adds a card's fields, `card`, `typed`, and the card's part of `deckle`; and has a random stream of its own.
class CardScope final : public Scope {
 public:
  CardScope(const Scope& parent, const Card& card, const Hash& random_key)
      : Scope(&parent), card_(card), random_(random_key) {}
  /// For a page or a panel. The card templates that it uses may ask for `card.x` or `deckle.id`, and find nothing.
  CardScope(const Scope& parent, const Hash& random_key) : CardScope(parent, no_card, random_key) {}

  [[nodiscard]] std::optional<Value> find(std::string_view name) const override;
  [[nodiscard]] Names names() const override;
  [[nodiscard]] Random& random() const override { return random_; }
  [[nodiscard]] const Card* card() const override { return &card_; }

 private:
  static inline const Card no_card{};

  const Card& card_;
  mutable Random random_;
};

/// The name under which Deckle's own facts stand. Nothing else may be called this.
inline constexpr std::string_view reserved_name = "deckle";

/// One variable: `deckle` as `scope` has it, with `more` added.
Map facts_over(const Scope& scope, const Map& more);

}  // namespace deckle
