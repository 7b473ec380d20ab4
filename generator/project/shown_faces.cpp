#include "project/shown_faces.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/limit_passed.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"
#include "deck/card_ids.hpp"

namespace deckle {
namespace {

void check_nesting(std::size_t depth, const Location& where) {
  if (depth > limits::nested_cards)
    throw LimitPassed{{where, over_limit("this is", limits::nested_cards, "cards within one another"), "show fewer"}};
}

}  // namespace

const Scene& ShownFaces::face(const std::string& name, const Location& where) {
  constexpr std::string_view back_suffix = "#back";
  const bool is_back = name.ends_with(back_suffix);
  const Card& card = card_called(name.substr(0, name.size() - (is_back ? back_suffix.size() : 0)), where);
  const Composed& found = composed({&card, is_back ? Side::back : Side::front}, where);
  if (!found.scene) throw Error(where, fmt::format("the card {} has no back", quote(card.id)), "remove #back");
  check_nesting(open_.size() + found.depth, where);
  depth_ = std::max(depth_, found.depth);
  lower_to(sizes_, found.sizes);
  return *found.scene;
}

SharedSizes ShownFaces::take_sizes() { return std::exchange(sizes_, {}); }

const Card& ShownFaces::card_called(const std::string& id, const Location& where) {
  if (cards_.empty()) {
    for (const Card& card : project_.all_cards()) {
      for (const std::string_view ending : endings_of(card.id)) {
        const auto [entry, is_new] = cards_.try_emplace(ending, &card);
        if (!is_new) entry->second = nullptr;
      }
    }
  }
  const Card* card = value_at(cards_, id).value_or(nullptr);
  return card ? *card : card_named(refs_to(project_.all_cards()), id, where);
}

const ShownFaces::Composed& ShownFaces::composed(const Key& key, const Location& where) {
  if (open_.empty()) failed_.clear();
  if (const auto known = known_.find(key); known != known_.end()) return known->second;
  if (failed_.contains(key)) throw Error(failed_.at(key));
  if (std::ranges::count(open_, key) > 0) {
    throw Error(where, fmt::format("the card {} would show itself", quote(key.first->id)),
                "give this layer a 'when' that leaves it off that card");
  }
  check_nesting(open_.size() + 1, where);
  Composed result;
  Diagnostics problems;
  {
    open_.push_back(key);
    const std::unique_ptr<ShownFaces, void (*)(ShownFaces*)> closing(this,
                                                                     [](ShownFaces* own) { own->open_.pop_back(); });
    SharedSizes earlier = take_sizes();
    const std::size_t earlier_depth = std::exchange(depth_, 0);
    problems.attempt([&] { result.scene = compose_(*key.first, key.second, result.sizes, problems); });
    lower_to(result.sizes, std::exchange(sizes_, std::move(earlier)));
    result.depth += std::exchange(depth_, earlier_depth);
  }
  if (!problems.has_errors()) return known_.emplace(key, std::move(result)).first->second;
  // Its warnings are given when it is printed.
  Diagnostics errors;
  errors.add_all(filtered(problems.all(), [](const Diagnostic& each) { return each.severity == Severity::error; }),
                 key.first->label());
  throw Error(failed_.emplace(key, Error(errors.all())).first->second);
}

}  // namespace deckle
