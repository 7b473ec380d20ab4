#include "deck/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "core/limits.hpp"
#include "deck/recall.hpp"
#include "deck/rows.hpp"
#include "input/lua.hpp"

namespace deckle {
namespace {

/// The order of a row's columns does not count.
std::string source_hash(const Map& fields) {
  std::uint64_t sum = 0;
  for (const auto& [name, value] : fields) sum += Hash().add(name).add(value.to_json()).value();
  return Hash().add(sum).hex();
}

class Generator {
 public:
  Generator(const Deck& deck, Files& files, Lua& lua, Recall* recall)
      : deck_(deck), files_(files), lua_(lua), recall_(recall) {}

  Generated run() {
    try {
      return make_cards();
    } catch (const LimitPassed& limit) {
      throw Error({limit.reason});
    }
  }

  /// After run(): how many printed cards lost a draw.
  [[nodiscard]] std::ptrdiff_t reprints() const {
    return std::count_if(drafts_.begin(), drafts_.end(),
                         [](const Draft& draft) { return draft.redrawn && draft.was_printed(); });
  }

 private:
  Generated make_cards() {
    std::vector<Batch> sets;
    for (const Set& set : deck_.sets) sets.push_back(make_set(set));
    problems_.throw_if_errors();
    run_fields(deck_.fields, sets, true);
    problems_.throw_if_errors();
    std::vector<Card> cards;
    cards.reserve(drafts_.size());
    for (Draft& draft : drafts_) finish(draft, cards);
    problems_.throw_if_errors();
    return {std::move(cards), std::move(ledger_.pick_notes)};
  }

  Batch make_set(const Set& set) {
    Batch whole{{}, deck_.random_key().add(set.name).add("deck")};
    bool sound = true;
    for (const Group& group : set.groups) {
      Batch batch{{}, deck_.random_key().add(set.name).add("group").add(group.name)};
      const bool made = problems_.attempt([&] { make_group(set, group, batch); });
      sound = made && run_fields(group.fields, {batch}, false) && sound;
      whole.drafts.insert(whole.drafts.end(), batch.drafts.begin(), batch.drafts.end());
    }
    if (sound) run_fields(set.fields, {{whole.drafts, deck_.random_key().add(set.name).add("set")}}, true);
    return whole;
  }

  void make_group(const Set& set, const Group& group, Batch& batch) {
    const RootScope root(lua_, deck_.globals, batch.key);
    const Map facts{
        {std::string(reserved_name), with_facts(root, {{"set", Value(set.name)}, {"group", Value(group.name)}})}};
    const VariableScope scope(root, facts);
    const std::string prefix = fmt::format("{}/{}/", id_part(set.name), id_part(group.name));
    Diagnostics problems;
    for (Row& row : read_rows(group, scope, files_, problems)) {
      Draft draft{{prefix + row.key, set.name, group.name, 1, std::move(row.fields), std::move(row.label)},
                  prefix + row.key,
                  &group};
      draft.card.source = source_hash(draft.card.fields);
      const std::size_t copies = how_many(group.copies, draft.card, problems);
      if (drafts_.size() + copies > limits::cards) {
        throw too_many_cards(group.copies ? group.copies->where() : group.where);
      }
      ledger_.allowance.spend(copies * Allowance::weight_of(draft.card.fields), group.where);
      const auto add = [&](Draft copy) {
        number(copy.card, copy);
        batch.drafts.push_back(&drafts_.emplace_back(std::move(copy)));
      };
      for (std::size_t copy = 1; copy < copies; ++copy) add(draft);
      if (copies > 0) add(std::move(draft));
    }
    problems.throw_if_errors();
    if (recall_) recall_->match(batch.drafts);
  }

  /// Reads `copies` or `repeat` for a card. An empty cell or nil means 1, as no key at all does.
  std::size_t how_many(const std::optional<Expr>& expr, const Card& card, Diagnostics& problems) {
    if (!expr) return 1;
    const RootScope root(lua_, deck_.globals, {});
    std::size_t result = 0;
    problems.attempt(
        [&] {
          const Setting setting = expr->read(CardScope(root, card, deck_.random_key().add(expr->key()).add(card.id)));
          const double* number = setting.value().number();
          result = setting.value() == Value("") || setting.value().is_nil() ? 1
                   : number && *number > limits::cards                      ? limits::cards + 1
                                                                            : setting.count(0, limits::cards);
        },
        card.label());
    return result;
  }

  /// Gives the card the next free copy number. Case is ignored, as some file systems do.
  void number(Card& card, const Draft& draft) {
    card.copy = ++copies_made_[lower(draft.stem)];
    const bool bare = card.copy == 1 && std::holds_alternative<CountSource>(draft.group->source);
    card.id = bare ? draft.stem : fmt::format("{}-{}", draft.stem, card.copy);
  }

  /// Stops at the first field that fails, because those below it would only repeat the complaint.
  bool run_fields(const std::vector<Field>& fields, const std::vector<Batch>& batches, bool as_defaults) {
    return std::all_of(fields.begin(), fields.end(), [&](const Field& field) {
      std::vector<Batch> own = batches;
      for (Batch& batch : own) {
        batch.key.add(field.name);
        batch.salt = recall_ ? recall_->salt() : 0;
        if (as_defaults) {
          std::erase_if(batch.drafts, [&](const Draft* draft) { return draft->card.fields.find(field.name); });
        }
      }
      const RootScope scope(lua_, deck_.globals, Hash(own.front().key).add("settings"));
      return problems_.attempt([&] {
        Diagnostics problems;
        problems.attempt([&] { apply_field(field, std::move(own), scope, ledger_, problems); });
        problems.throw_if_errors();
      });
    });
  }

  void finish(Draft& draft, std::vector<Card>& cards) {
    const std::size_t prints = how_many(draft.group->repeat, draft.card, problems_);
    if (cards.size() + prints > limits::cards) {
      throw too_many_cards(draft.group->repeat ? draft.group->repeat->where() : draft.group->where);
    }
    if (prints > 1) ledger_.allowance.spend((prints - 1) * Allowance::weight_of(draft.card.fields), draft.group->where);
    if (prints > 0) cards.push_back(std::move(draft.card));
    for (std::size_t print = 1; print < prints; ++print) number(cards.emplace_back(Card(cards.back())), draft);
  }

  const Deck& deck_;
  Files& files_;
  Lua& lua_;
  Recall* recall_;
  Ledger ledger_;
  Diagnostics problems_;
  /// A deque, so that batches can point into it while it grows.
  std::deque<Draft> drafts_;
  std::unordered_map<std::string, std::size_t> copies_made_;
};

}  // namespace

Generated generate(const Deck& deck, Files& files, const Lock* lock) {
  Lua lua(deck.script);
  if (!lock) return Generator(deck, files, lua, nullptr).run();
  Recall recall(*lock);
  Generator first(deck, files, lua, &recall);
  Generated best = first.run();
  std::ptrdiff_t fewest = first.reprints();
  // Each draw keeps what it can, but cannot foresee what its choices cost the draws after it, nor which card is
  // best let go. So other ways are tried, fewer the larger the deck.
  const std::size_t attempts = std::min<std::size_t>(recall.has_surplus() ? 100 : 16, 10'000 / (best.cards.size() + 1));
  Random random(deck.random_key().add("recall"));
  for (std::size_t attempt = 0; attempt < attempts && fewest > 0; ++attempt) {
    Recall other = recall.varied(random);
    Diagnostics().attempt([&] {
      Generator generator(deck, files, lua, &other);
      Generated result = generator.run();
      if (generator.reprints() > fewest) return;
      if (generator.reprints() < fewest) best = std::move(result);
      fewest = generator.reprints();
      recall = other;
    });
  }
  return best;
}

Names select_sets(const Deck& deck, const Names& wanted) {
  Names all;
  for (const Set& set : deck.sets) all.push_back(set.name);
  for (const std::string& name : wanted) {
    if (name != "all" && !has(all, name)) {
      throw Error(Location::of_flag("--sets"), "the deck has no set " + quote(name), suggest(name, all));
    }
  }
  Names selected;
  for (const Set& set : deck.sets) {
    if (wanted.empty() ? !set.optional : has(wanted, "all") || has(wanted, set.name)) selected.push_back(set.name);
  }
  if (selected.empty()) {
    throw Error(deck.file, "every set of this deck is optional", "name the ones you want with --sets");
  }
  return selected;
}

}  // namespace deckle
