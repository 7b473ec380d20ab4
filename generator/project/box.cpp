#include "project/box.hpp"

#include <algorithm>

#include "render/sheets/plain_box.hpp"

namespace deckle {

LaidOutBox::LaidOutBox(const Project& project, const CardRefs& cards, bool sleeved)
    : project_(project), layout_(project), cards_(cards) {
  const Deck& deck = project.deck();
  const auto look_of = [&](const Card* card) -> const Look& { return deck.group_of(*card).look; };
  std::erase_if(cards_, [&](const Card* card) { return look_of(card).split; });
  if (cards_.empty()) {
    problems_.add(cards.empty()
                      ? no_cards(deck)
                      : Diagnostic{deck.file, "there are no cards for a box", "a tuck box does not hold split pieces"});
    return;
  }
  std::ranges::stable_sort(cards_, std::greater(), [&](const Card* card) {
    return look_of(card).cut.size.width * look_of(card).cut.size.height;
  });
  Size room;
  for (const Card* card : cards_) {
    const Size own = look_of(card).cut.size.upright();
    room = {std::max(room.width, own.width), std::max(room.height, own.height)};
  }
  // Each lies the way that the largest does.
  if (const Size largest = look_of(cards_.front()).cut.size; largest != largest.upright()) room = room.turned();
  size_ = box_size(room, cards_.size(), deck.box.value_or(BoxSource()).thickness, sleeved);

  std::optional<PlainBox> plain;
  try {
    for (std::size_t index = 0; index < panel_names.size(); ++index) {
      const auto panel = static_cast<Panel>(index);
      std::optional<Scene> scene;
      layout_.lay_out_document([&](Diagnostics& /*problems*/) { scene = from_template(panel); }, problems_);
      if (!scene && !plain) plain.emplace(project.title(), card_back(), *project.assets().pictures());
      panels_.push_back(scene ? std::move(*scene) : plain.value().panel(panel, size_, typesetter()));
    }
  } catch (const Error& error) {
    problems_.add_all(error);
  } catch (const LimitPassed& limit) {
    problems_.add(limit.reason);
  }
}

std::optional<Scene> LaidOutBox::from_template(Panel panel) {
  const Deck& deck = project_.deck();
  if (!deck.box) return std::nullopt;
  const std::optional<Expr>& file = panel == Panel::front  ? deck.box->front
                                    : panel == Panel::back ? deck.box->back
                                                           : deck.box->side;
  if (!file) return std::nullopt;
  const std::string name = name_of(panel, panel_names);
  const Hash key = deck.random_key().add("box").add(name);
  std::optional<Translator> translator = project_.translation().translator();
  const RootScope root = layout_.scope(key, translator ? &*translator : nullptr);
  const Map facts = facts_over(root, {{"panel", Value(name)}, {"total", Value(cards_.size())}});
  const VariableScope boxed(root, facts);
  const CardScope scope(boxed, key);
  SharedSizes sizes = layout_.shared_sizes();
  Scene scene =
      layout_.composer().compose(project_.assets().load_template(file->read(scope)), {panel_size(panel, size_)}, scope,
                                 Hash().add("box").add(name), sizes, problems_);
  if (translator) project_.translation().account_for(*translator, texts_, problems_);
  if (!problems_.has_errors()) layout_.check(scene, problems_);
  return scene;
}

std::optional<Scene> LaidOutBox::card_back() {
  const auto card = std::ranges::find_if(
      cards_, [&](const Card* each) { return project_.deck().group_of(*each).look.back.has_value(); });
  if (card == cards_.end()) return std::nullopt;
  const auto back = layout_.lay_out({*card}, Sides::back, problems_).front().back;
  return back ? std::optional(*back) : std::nullopt;
}

}  // namespace deckle
