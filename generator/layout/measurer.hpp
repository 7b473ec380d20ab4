#pragma once

#include <forward_list>
#include <functional>
#include <unordered_map>

#include "layout/boxes.hpp"
#include "layout/layers/pieces.hpp"
#include "layout/layers/text.hpp"

namespace deckle {

/// The second step of layout: finds how large the elements of one face come out. It remembers each answer, and what it
/// returns lasts as long as it does.
class Measurer {
 public:
  /// `typesetter` is called only when there is text.
  Measurer(std::function<Typesetter&()> typesetter, const CardPictures& cards, const SharedSizes& shared_sizes)
      : typesetter_(std::move(typesetter)), cards_(cards), shared_sizes_(shared_sizes) {}

  /// Content that does not fit is no error yet, since a stack may still shrink it.
  const Measured& measure(const Element& element, const Room& room);
  /// For an element that nothing around it depends on. Where both sides are decided, it looks only inside text and
  /// stacks.
  const Measured& measure_alone(const Element& element, const Room& room);

  /// Whether it has nothing to draw but its background.
  bool is_empty(const Element& element);
  [[nodiscard]] const CardPictures& cards() const { return cards_; }
  const TextLayer& text_of(const Element& element);
  /// What the element's `same_size` has come to on all faces, once that is known.
  [[nodiscard]] std::optional<double> shared_size(const Element& element) const;

 private:
  using Question = std::pair<const Element*, Room>;
  struct QuestionHash {
    std::size_t operator()(const Question& question) const;
  };

  Measured measure_anew(const Element& element, const Room& room, bool looks_inside);
  Content measure_content(const Element& element, const Room& room);
  Content measure_group(const Element& element, const Room& room);

  std::function<Typesetter&()> typesetter_;
  const CardPictures& cards_;
  const SharedSizes& shared_sizes_;
  std::unordered_map<Question, Measured, QuestionHash> known_;
  std::forward_list<Measured> alone_;
  std::unordered_map<const Element*, TextLayer> texts_;
  std::size_t count_ = 0;
};

/// The key of the element's `same_size`, if it has one.
std::optional<SharedSizes::key_type> same_size_of(const Element& element);

}  // namespace deckle
