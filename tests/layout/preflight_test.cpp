#include "layout/preflight/preflight.hpp"

#include <stdexcept>

#include "core/length.hpp"
#include "support/catch.hpp"
#include "text/typesetter.hpp"

namespace deckle {
namespace {

constexpr Color yellow{1, 1, 0};
constexpr Color navy{0, 0, 0.5};

/// A scene of text and shapes needs none.
class NoAssets : public Assets {
  const Template& load_template(const Setting& /*file*/) override { refuse(); }
  Cut cut_for(const Setting& /*file*/, Size size) override { return {size}; }
  ArtPtr art(const Setting& /*file*/, const std::optional<Setting>& /*stylesheet*/) override { refuse(); }
  ArtPtr icon(const std::string& /*name*/, const Location& /*used_at*/) override { refuse(); }
  Color color_at(const Art& /*art*/, Point /*point*/) override { refuse(); }
  const Fonts& fonts() override { refuse(); }
  const Styles& styles() override { refuse(); }
  const Hyphenator& hyphenator(const Location& /*used_at*/) override { refuse(); }

  [[noreturn]] static void refuse() { throw std::logic_error("preflight asked for an asset"); }
};

Span styled(std::string text, Lettering lettering) {
  Span span{std::move(text)};
  span.lettering = std::move(lettering);
  return span;
}

/// One line, 10 mm from the top and left of the card.
Item text_of(std::vector<Span> spans, Color color = black, double points = 10) {
  const Fonts fonts;
  TextRequest request{std::move(spans)};
  request.font = "Lato, Noto Color Emoji";
  request.wrap = false;
  const double size = points * mm_per_point;
  return {Text{Typesetter(fonts).set(request, {}, {}), color},
          Transform::translation({10, 10}) * Transform::scaling(size, size)};
}

Item rect(const Box& box, Color color) { return {Shape{Path::rectangle(box), color}}; }

std::string warnings(std::vector<Item> items) {
  NoAssets assets;
  Diagnostics problems;
  preflight({Cut{{100, 50}}, std::move(items)}, assets, std::nullopt, problems);
  Names messages;
  for (const Diagnostic& problem : problems.all()) messages.push_back(problem.message);
  return join(messages, "\n");
}

TEST_CASE("small text is judged by its smallest style") {
  CHECK(warnings({text_of({{"Guard "}, styled("(blocks)", {.size = 0.6})})}).empty());
  CHECK(warnings({text_of({{"Guard "}, styled("(blocks)", {.size = 0.5})})})
            .starts_with("a style in the text 'Guard (blocks)' is 5 pt"));
  CHECK(warnings({text_of({styled("Guard", {.small_caps = true})}, black, 6)}).empty());
}

TEST_CASE("contrast is judged for each run's own colour") {
  CHECK(warnings({text_of({{"Gain "}, styled("Flying", {.color = yellow})})})
            .starts_with("the text 'Flying' has too little contrast"));
  CHECK(warnings({text_of({{"Gain "}, styled("Flying", {.color = navy})}, yellow)})
            .starts_with("the text 'Gain Flying' has too little contrast"));
  CHECK(warnings({text_of({styled("Gain", {.color = navy}), {" "}, styled("it", {.color = navy})}, white)}).empty());
}

TEST_CASE("a coloured run is judged against what lies under it") {
  const auto over_navy = [](Color color) {
    return warnings({rect({9, 9, 12, 7}, navy), text_of({styled("Flying", {.color = color}), {"    and much more"}})});
  };
  CHECK(over_navy(yellow).empty());
  CHECK(over_navy(black).starts_with("the text 'Flying' has too little contrast"));
}

TEST_CASE("a colour font does not take the text's colour, so its contrast is not judged") {
  CHECK(warnings({text_of({{"🔥 🔥"}}, white)}).empty());
  CHECK(warnings({text_of({{"🔥 2"}}, white)}).find("too little contrast") != std::string::npos);
}

TEST_CASE("a cover is measured against the size of each run") {
  const Item text = text_of({styled("H", {.size = 3})});
  const double baseline = text.transform.apply({0, std::get<Text>(text.content).block->baseline}).y;
  CHECK(warnings({text, rect({9, baseline - 2, 12, 2}, navy)}).empty());
  CHECK(warnings({text, rect({9, baseline - 8, 12, 4}, navy)}).starts_with("letters of the text 'H' are covered"));
}

}  // namespace
}  // namespace deckle
