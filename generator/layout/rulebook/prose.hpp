#pragma once

#include <span>

#include "input/markdown/markdown.hpp"
#include "layout/composer.hpp"
#include "layout/rulebook/flow_item.hpp"

namespace deckle {

/// Sets the words of a rulebook, as layers for the Composer.
class Prose {
 public:
  using Words = std::span<const markdown::Inline>;
  struct Look {
    /// From the outermost, within `body`.
    Names styles{};
    /// Keys of the text layer.
    Map keys{};
  };

  /// If the words are `translated` already, only the values that are put into them are looked up.
  Prose(Composer& composer, const Styles& styles, const Scope& scope, bool translated, Diagnostics& problems)
      : composer_(composer),
        styles_(styles),
        scope_(scope),
        translator_(translated ? nullptr : scope.translator()),
        problems_(problems) {}

  /// A picture among the words is an icon.
  FlowItems lines(Words words, const Look& look, double width);
  FlowItems lines(const std::string& literal, const Location& where, const Look& look, double width);
  /// That of the longest word, and of the longest line.
  std::pair<double, double> widths(Words words, const Look& look);
  /// With its references filled in, and its markup left as it is.
  [[nodiscard]] std::string evaluated(Words words) const;
  /// Without markup or icons.
  [[nodiscard]] std::string plain(Words words) const;

  [[nodiscard]] Setting file_of(const markdown::Inline& picture) const;
  [[nodiscard]] ArtPtr art_of(const markdown::Inline& picture) const;
  std::vector<Item> image(const markdown::Inline& picture, Size size);

  /// The size of `body`, in millimetres.
  [[nodiscard]] double em() const;
  [[nodiscard]] Color color_of(const std::string& style) const;
  [[nodiscard]] Diagnostics& problems() const { return problems_; }

 private:
  [[nodiscard]] Setting value_of(const markdown::Inline& reference) const;
  [[nodiscard]] Wording wording(Words words) const;
  [[nodiscard]] Layer text_layer(Words words, const Look& look) const;

  Composer& composer_;
  const Styles& styles_;
  const Scope& scope_;
  Translator* translator_;
  Diagnostics& problems_;
};

}  // namespace deckle
