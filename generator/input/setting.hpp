#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "core/color.hpp"
#include "core/diagnostic.hpp"
#include "core/length.hpp"
#include "core/value.hpp"

namespace deckle {

/// The value that a key or flag came to. Each accessor gives one type, or throws an Error at the place it was written.
class Setting {
 public:
  Setting(Value value, Location where, std::string key)
      : value_(std::move(value)), where_(std::move(where)), key_(std::move(key)) {}

  [[nodiscard]] const Value& value() const { return value_; }
  [[nodiscard]] const Location& where() const { return where_; }
  [[nodiscard]] const std::string& key() const { return key_; }
  /// A part of this value, such as one item of a list.
  [[nodiscard]] Setting part(Value value) const { return {std::move(value), where_, key_}; }

  [[nodiscard]] bool flag() const;
  /// Text, or a number or flag as text.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] double number(double least, double most) const;
  [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most) const;
  [[nodiscard]] std::size_t count(std::size_t least, std::size_t most) const;
  /// A list, or the numbers of a range such as `1..10`.
  [[nodiscard]] List list() const;
  /// A list, or else the one value.
  [[nodiscard]] List items() const { return value_.list() ? list() : List{value_}; }
  [[nodiscard]] const Map& map() const;
  [[nodiscard]] Color color() const;
  [[nodiscard]] std::filesystem::path path() const;

  /// In millimetres, of either sign. A percentage is of `whole`, and an error where there is none.
  [[nodiscard]] double offset(std::optional<double> whole = std::nullopt) const;
  /// An offset that is not negative.
  [[nodiscard]] double length(std::optional<double> whole = std::nullopt) const;
  /// An offset that is more than zero.
  [[nodiscard]] double extent(std::optional<double> whole = std::nullopt) const;
  /// One of `named`, `WxH`, or `[W, H]`.
  [[nodiscard]] Size size(std::span<const NamedSize> named) const;
  /// One to four lengths, as in CSS.
  [[nodiscard]] Insets insets(std::optional<double> whole = std::nullopt) const;
  /// The two items of a list, or a single value twice.
  [[nodiscard]] std::pair<Setting, Setting> pair() const;

  /// One name of a warning, or a list of them.
  [[nodiscard]] Warnings warnings() const;

  /// The enumerator at the place that the text has in `names`.
  template <typename Enum>
  [[nodiscard]] Enum choice(std::span<const std::string_view> names) const {
    return static_cast<Enum>(index_in(names));
  }

  /// "'key' must be EXPECTED, not ...".
  [[nodiscard]] Error mismatch(std::string_view expected, std::string hint) const;

 private:
  [[nodiscard]] std::size_t index_in(std::span<const std::string_view> names) const;

  Value value_;
  Location where_;
  std::string key_;
};

/// A percentage as a fraction, if the value is one.
std::optional<double> share_in(const Value& value);

/// How many numbers `first..last` has, if `text` is such a range; negative if it runs backwards.
std::optional<double> range_length(std::string_view text);
/// The numbers of `first..last`, if `text` is such a range.
std::optional<List> expand_range(std::string_view text, const Location& where);

}  // namespace deckle
