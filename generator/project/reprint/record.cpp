#include "project/reprint/record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/wording.hpp"
#include "deck/lock/draw_names.hpp"
#include "project/reprint/comparison.hpp"
#include "project/reprint/inputs.hpp"
#include "project/reprint/translations.hpp"

namespace deckle {
namespace {

Names sets_among(const std::vector<const LockedCard*>& cards) {
  Map sets;
  for (const LockedCard* card : cards) sets.set(card->set, {});
  return sets.names();
}

class LockMaker {
 public:
  LockMaker(const LaidOutDeck& laid_out, const RecordOptions& options)
      : laid_out_(laid_out),
        project_(laid_out.project()),
        deck_(project_.deck()),
        options_(options),
        inputs_(project_),
        record_{{deck_.seed, deck_.written_seed, project_.sets(), project_.print().ink, {}, {}}, looks_of(laid_out)},
        lock_(record_.lock) {}

  LockRecord run() && {
    const std::optional<Lock>& earlier = project_.lock();
    if (!earlier && project_.cards().empty()) throw Error({no_cards(deck_)});
    const std::vector<const LockedCard*> kept = earlier ? compare_with(*earlier) : std::vector<const LockedCard*>();
    add_present_cards(kept);
    if (!kept.empty()) add_kept_cards(kept);
    const auto turn = [&](const LockedCard& card) { return std::ranges::find(project_.turns(), card.set); };
    if (!std::ranges::is_sorted(lock_.cards, {}, turn)) std::ranges::stable_sort(lock_.cards, {}, turn);
    add_documents();
    std::map<std::string, std::string> hashes = inputs_.hashes();
    for (const auto& [name, hash] : kept.empty() ? Map() : earlier->inputs) hashes.try_emplace(name, hash.to_text());
    for (const auto& [name, hash] : hashes) lock_.inputs.set(name, Value(hash));
    lock_.language = project_.translation().tag;
    lock_.version = deck_.version;
    lock_.params = deck_.changed_params;
    lock_.translations = translations_to_lock(project_);
    if (project_.whole_lock()) lock_.keep_languages_of(*project_.whole_lock());
    return std::move(record_);
  }

 private:
  /// Gives the printed cards of other sets that stay in the lock.
  std::vector<const LockedCard*> compare_with(const Lock& earlier) {
    Comparison comparison(project_);
    record_.replaced = comparison.run(laid_out_.faces(), record_.looks).remove.size();
    const Names others = sets_among(comparison.others());
    (options_.replaces ? record_.forgotten_sets : record_.kept_sets) = others;
    if (options_.replaces || others.empty()) return {};
    if (earlier.ink != lock_.ink) {
      throw Error(deck_.file,
                  fmt::format("{} was printed in {} ink, and a lock has one ink for all its sets",
                              enumerate(others, "and"), name_of(earlier.ink, ink_names)),
                  {"lock in that ink; or name every set that is on the table with ", Choice::sets,
                   "; or forget the others with ", Choice::replace});
    }
    lock_.sets = concatenated(lock_.sets, others);
    const auto place = [&](const std::string& set) { return std::ranges::find(deck_.sets, set, &Set::name); };
    std::ranges::stable_sort(lock_.sets, {}, place);
    return comparison.others();
  }

  void add_present_cards(const std::vector<const LockedCard*>& kept) {
    std::unordered_set<std::string_view> kept_origins;
    for (const LockedCard* card : kept) kept_origins.insert(first_id(*card));
    const auto add = [&](const Card& drawn, const Origin& origin, const Card* card) {
      const bool is_selected = project_.has_selected(drawn.set);
      if (!is_selected && (has(record_.kept_sets, drawn.set) || kept_origins.contains(origin.id))) return;
      LockedCard& locked =
          lock_.cards.emplace_back(LockedCard{drawn.id, drawn.set, drawn.group, drawn.source, "", "", drawn.fields});
      if (origin != own_origin(drawn.set, drawn.group, drawn.id)) locked.origin = origin;
      if (card && card != &drawn && Value(card->fields).to_json() != Value(drawn.fields).to_json())
        locked.edited = card->fields;
      if (card && is_selected) add_faces(project_.position_of(*card) - 1, locked);
    };
    auto next = project_.all_cards().begin();
    for (const auto& [drawn, origin] : project_.unedited()) {
      const bool is_dropped = next == project_.all_cards().end() || next->id != drawn.id;
      add(drawn, origin, is_dropped ? nullptr : &*next++);
    }
    for (; next != project_.all_cards().end(); ++next) add(*next, project_.origin_of(*next), &*next);
    for (const Set& set : deck_.sets) {
      for (const Group& group : set.groups) {
        if (!has(record_.kept_sets, set.name))
          lock_.draws[draws_key(set.name, group.name)] = signatures_of(deck_.fields_of(set, group));
      }
    }
  }

  void add_faces(std::size_t index, LockedCard& locked) {
    const Faces& own = laid_out_.faces()[index];
    locked.front = record_.looks[index].front.whole;
    locked.back = record_.looks[index].back.whole;
    if (own.front_stamp) locked.front_version = own.front_stamp->version;
    if (own.back_stamp) locked.back_version = own.back_stamp->version;
    for (const Side side : {Side::front, Side::back}) {
      if (own.side(side)) inputs_.of(*own.side(side));
    }
  }

  /// Their draws are those that all languages share, and their faces those that were printed in this one.
  void add_kept_cards(const std::vector<const LockedCard*>& kept) {
    const Lock& whole = project_.whole_lock().value();
    std::unordered_set<std::string> origins;
    std::unordered_set<std::string> ids;
    for (const LockedCard& card : lock_.cards) origins.insert(first_id(card));
    const auto add = [&](LockedCard card) {
      // No id has a '~'.
      while (!ids.insert(card.id).second) card.id += '~';
      while (!origins.insert(first_id(card)).second) (card.origin = origin_of(card))->id += '~';
      lock_.cards.push_back(std::move(card));
    };
    std::unordered_map<std::string_view, const LockedCard*> printed;
    for (const LockedCard* card : kept) printed.emplace(first_id(*card), card);
    for (const LockedCard& drawn : whole.cards) {
      if (!has(record_.kept_sets, drawn.set)) continue;
      const std::string group = draws_key(drawn.set, drawn.group);
      if (const auto draws = value_at(whole.draws, group)) lock_.draws[group] = *draws;
      const auto found = printed.extract(first_id(drawn));
      if (!found && origins.contains(first_id(drawn))) continue;
      LockedCard card{drawn.id, drawn.set, drawn.group, drawn.source, "", "", drawn.fields, drawn.origin};
      if (found) {
        const LockedCard& own = *found.mapped();
        std::tie(card.front, card.back, card.front_version, card.back_version) =
            std::tie(own.front, own.back, own.front_version, own.back_version);
        if (Value(own.printed_fields()) != Value(drawn.fields)) card.edited = own.printed_fields();
      }
      add(std::move(card));
    }
    for (const LockedCard* card : kept) {
      if (printed.contains(first_id(*card))) add(*card);
    }
  }

  void add_documents() {
    Map& documents = lock_.documents.emplace(
        document_looks(laid_out_, options_.replaces ? project_.sets() : project_.table_sets(), inputs_));
    const std::optional<Lock>& earlier = project_.lock();
    const Value* box = earlier && earlier->documents ? earlier->documents->find("box") : nullptr;
    if (box && documents.find("box") && !options_.has_printed_box) documents.set("box", *box);
  }

  const LaidOutDeck& laid_out_;
  const Project& project_;
  const Deck& deck_;
  const RecordOptions& options_;
  Inputs inputs_;
  LockRecord record_;
  Lock& lock_;
};

}  // namespace

LockRecord make_lock(const LaidOutDeck& laid_out, const RecordOptions& options) {
  return LockMaker(laid_out, options).run();
}

}  // namespace deckle
