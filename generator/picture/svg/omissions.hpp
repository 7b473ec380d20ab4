#pragma once

#include <set>

#include "scene/art.hpp"

namespace deckle {

/// What an SVG holds that will not be drawn. Things of one kind become one flaw.
class Omissions {
 public:
  /// `what` goes on from "has ".
  void add(const std::string& what, std::size_t line, std::string_view hint);
  [[nodiscard]] std::vector<Art::Flaw> flaws() const;

 private:
  struct Kind {
    std::string what;
    std::string hint;
    std::set<std::size_t> lines;
  };

  std::vector<Kind> kinds_;
};

}  // namespace deckle
