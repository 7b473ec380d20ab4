#pragma once

#include <string>
#include <variant>
#include <vector>

#include "input/expr/scope.hpp"
#include "input/setting.hpp"
#include "input/yaml/node.hpp"

namespace deckle {

/// A YAML value with its `$name`s and `${...}`s found, ready to evaluate many times. Thread-safe.
class Expr {
 public:
  /// `key` names the value in messages.
  Expr(const Node& node, std::string key);
  explicit Expr(const Setting& constant) : form_(constant.value()), where_(constant.where()), key_(constant.key()) {}

  [[nodiscard]] Value evaluate(const Scope& scope) const;
  [[nodiscard]] Setting read(const Scope& scope) const { return {evaluate(scope), where_, key_}; }
  /// Evaluates a test. Text with a `${...}` inside it is refused, since it would always be true.
  [[nodiscard]] bool holds(const Scope& scope) const;

  /// Evaluates a `when` or a `where`. Throws if it takes a "no" for true, and sets `doubt` if it may have taken a 0 so.
  [[nodiscard]] bool passes(const Scope& scope, std::optional<Diagnostic>& doubt) const;

  /// Every name that is written in it.
  [[nodiscard]] Names words() const;
  /// Its Lua, if it is one `${...}` and nothing else.
  [[nodiscard]] std::optional<std::string> lua_code() const;
  /// The setting, if it is the same in every scope.
  [[nodiscard]] std::optional<Setting> constant() const;
  /// Each `member` that its Lua writes as `table.member`, whether or not an evaluation would get that far.
  [[nodiscard]] Names members_of(std::string_view table) const;
  [[nodiscard]] const Location& where() const { return where_; }
  [[nodiscard]] const std::string& key() const { return key_; }

  /// A part of a text: some of its words, a `$name`, or the Lua in a `${...}`.
  struct Piece {
    enum class Kind { literal, name, lua };
    Kind kind;
    std::string text;
    Location where;
  };
  static std::vector<Piece> scan(const Node& node);
  static Value evaluate_piece(const Piece& piece, const Scope& scope);

 private:
  struct Text {
    std::vector<Piece> pieces;
    std::string written;
    /// Only in a `when` or a `where`; see bare_terms().
    Names terms{};
  };
  struct Collection {
    std::vector<Expr> parts;
    bool is_map;
  };

  [[nodiscard]] Value evaluate_text(const Text& text, const Scope& scope) const;
  /// Takes a null scope when everything inside is constant.
  [[nodiscard]] Value evaluate_collection(const Scope* scope) const;
  void check_size(std::size_t weight, std::size_t depth) const;

  std::variant<Value, Text, Collection> form_;
  Location where_;
  std::string key_;
  /// Unquoted and with ".." in it: as a list's item, it splices if it comes to a range.
  bool may_be_range_ = false;
};

/// The entries of a map whose keys become names, such as `params` or `let`.
std::vector<Expr> read_definitions(const Node& node, std::string_view what);

/// Refuses the reserved name as the name of a field, param or variable.
void check_not_reserved(const std::string& name, const Location& where);

class UnknownName : public Error {
 public:
  /// `known` are the names in view.
  UnknownName(std::string name, const Location& where, Names known);

  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::string name_;
};

}  // namespace deckle
