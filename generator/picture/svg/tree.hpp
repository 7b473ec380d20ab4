#pragma once

#include <list>
#include <map>

#include "core/diagnostic.hpp"
#include "core/geometry.hpp"
#include "core/strings.hpp"

namespace deckle {

class InnerPicture;

/// An attribute, or a declaration of CSS.
struct Property {
  std::string name;
  std::string value;
  bool is_important = false;
};

/// An element of an SVG, or a stretch of its text.
struct SvgNode {
  /// Without a prefix; empty for text. An element of another namespace, which draws nothing, is "metadata".
  std::string name;
  std::size_t line = 0;
  /// `xlink:href` is "href".
  std::vector<Property> attributes{};
  /// What CSS gives it, the weakest first.
  std::vector<Property> style{};
  std::string text{};
  SvgNode* parent = nullptr;
  std::list<SvgNode> children{};
  /// A `use` shows it elsewhere.
  bool is_copied = false;
  /// What an `image` or `feImage` shows.
  std::shared_ptr<const InnerPicture> picture{};
  /// The largest that the picture is drawn, in the art's own units, if that is known.
  std::optional<Size> picture_span{};

  /// These are empty if there is none.
  [[nodiscard]] std::string_view attribute(std::string_view key) const;
  /// From its style, or else its attribute.
  [[nodiscard]] std::string_view property(std::string_view key) const;
  [[nodiscard]] std::string_view inherited(std::string_view key) const;

  [[nodiscard]] bool is(std::string_view names) const { return is_among(name, names); }
  /// Whether a property is set to something other than "none".
  [[nodiscard]] bool has(std::string_view key) const;
  [[nodiscard]] double opacity() const;
  /// All the text within it.
  [[nodiscard]] std::string content() const;

  /// As an attribute, which its style no longer overrides.
  void set(const std::string& key, std::string value);
  void erase(std::string_view key);

  /// Itself and then all elements within it.
  template <typename Visit>
  void for_each(const Visit& visit) {
    if (name.empty()) return;
    visit(*this);
    for (SvgNode& child : children) child.for_each(visit);
  }
};

using SvgNodes = std::vector<const SvgNode*>;

/// Whether drawing an element's parent may draw the element.
bool is_shown(const SvgNode& node);
/// Whether it is transparent or invisible wherever it is drawn.
bool is_invisible(const SvgNode& node);
/// Whether librsvg 2.54 knows the element.
bool is_known(const SvgNode& node);

/// The addresses in the `url()`s of a value.
std::vector<std::string_view> urls_in(std::string_view value);

class SvgTree {
 public:
  explicit SvgTree(SvgNode root);

  [[nodiscard]] SvgNode& root() const { return *root_; }
  /// The element at an address such as "#id", or null.
  [[nodiscard]] SvgNode* find(std::string_view address) const;
  /// The element that a `use` shows, or null.
  [[nodiscard]] SvgNode* copied_by(const SvgNode& node) const;
  /// The element that a property names in a `url()`, or null.
  [[nodiscard]] SvgNode* named_by(const SvgNode& node, std::string_view property) const;

 private:
  std::unique_ptr<SvgNode> root_;
  std::map<std::string, SvgNode*, std::less<>> ids_;
};

/// The number of the line on which `text` ends.
std::size_t line_after(std::string_view text);

Error invalid_svg(std::string_view reason);

}  // namespace deckle
