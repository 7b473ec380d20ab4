#pragma once

#include <variant>

#include "core/strings.hpp"

namespace deckle {

/// What the user may choose for one run, apart from the deck. Only the front end knows what each is called there.
enum class Choice {
  back_offset,
  bleed,
  bot,
  color,
  dpi,
  flip,
  fresh,
  gap,
  grid,
  guides,
  layout,
  log,
  margin,
  marks,
  only,
  paper,
  param,
  players,
  replace,
  replay,
  rule,
  seed,
  sets,
  target,
  vary
};

using ChoiceNames = std::string (*)(Choice);

/// Advice on a problem: words, and the choices that they mention.
class Hint {
 public:
  using Part = std::variant<std::string, Choice>;

  Hint() = default;
  Hint(const char* words) : parts_{words} {}
  Hint(std::string words) : parts_{std::move(words)} {}
  Hint(std::initializer_list<Part> parts) : parts_(parts) {}

  void extend(const Hint& more) { parts_.insert(parts_.end(), more.parts_.begin(), more.parts_.end()); }

  [[nodiscard]] std::string text(ChoiceNames name_of) const {
    std::string text;
    for (const Part& part : parts_) {
      const auto* choice = std::get_if<Choice>(&part);
      text += choice ? name_of(*choice) : std::get<std::string>(part);
    }
    return text;
  }

 private:
  std::vector<Part> parts_;
};

}  // namespace deckle
