#include "deck/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "core/limits.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "deck/draws/constraints/keeper.hpp"
#include "deck/edits.hpp"
#include "deck/lock/lost_draws.hpp"
#include "deck/lock/matcher.hpp"
#include "deck/lock/pins.hpp"
#include "deck/rows.hpp"
#include "input/expr/lua.hpp"

namespace deckle {
namespace {

class Generator {
 public:
  Generator(const Deck& deck, Tables& tables, Lua& lua, Finder& finder, LockMatcher* matcher)
      : deck_(deck),
        tables_(tables),
        lua_(lua),
        matcher_(matcher),
        totals_{finder, matcher ? matcher->salt() : 0},
        keeper_({deck, lua, finder, totals_.salt}) {}

  Generated run() try {
    std::vector<Batch> sets = mapped(deck_.sets, [&](const Set& set) { return make_set(set); });
    stop_if_errors();
    if (matcher_) matcher_->put_in_turn(sets);
    Names turns;
    for (const Batch& set : sets) {
      if (!set.cards.empty()) turns.push_back(set.cards.front()->card.set);
    }
    run_fields(deck_.fields, sets, true);
    stop_if_errors();
    keeper_.finish();
    std::vector<Card> cards;
    cards.reserve(pending_.size());
    for (PendingCard& pending : pending_) finish(pending, cards);
    stop_if_errors();
    Diagnostics notes;
    notes.add_all(deck_.notes);
    notes.add_all(tables_.notes());
    row_doubts_.report(notes);
    notes.add_all(totals_.doubts.all());
    if (matcher_) note_lost_draws(deck_, pending_, *matcher_, notes);

    return {std::move(cards), std::move(totals_.pick_notes), notes.all(), std::move(origins_), std::move(turns)};
  } catch (const LimitPassed& limit) {
    throw Error({limit.reason});
  }

  /// After run(): how many printed cards lost a draw. A pinned one outweighs all the others.
  [[nodiscard]] std::size_t reprints() const {
    return sum_of(pending_, [](const PendingCard& pending) -> std::size_t {
      return !pending.redrawn ? 0 : pending.is_pinned ? limits::cards + 1 : pending.was_printed() ? 1 : 0;
    });
  }

  /// Makes the deck's edits to what run() gave.
  Generated edited(Generated drawn) try {
    if (deck_.edits.empty()) return drawn;
    for (std::size_t index = 0; index < drawn.cards.size(); ++index)
      drawn.unedited.emplace_back(drawn.cards[index], drawn.origins[index]);
    drawn.cards = edited_cards(deck_, std::move(drawn.cards), makers_, lua_);
    drawn.origins.clear();
    for (const auto& [card, origin] : drawn.unedited) {
      const std::size_t next = drawn.origins.size();
      if (next < drawn.cards.size() && drawn.cards[next].id == card.id) drawn.origins.push_back(origin);
    }
    return drawn;
  } catch (const LimitPassed& limit) {
    throw Error({limit.reason});
  }

 private:
  /// A row of units may be what the errors come from.
  void stop_if_errors() {
    if (!problems_.has_errors()) return;
    Diagnostics doubts;
    row_doubts_.report(doubts);
    problems_.add_all(filtered(doubts.all(), [](const Diagnostic& each) { return each.name == Warning::units_row; }));
    problems_.throw_if_errors();
  }

  [[nodiscard]] Batch new_batch(Level level, const Set& set, const std::string& group = {}) const {
    return {{}, level_key(deck_.random_key(), level, set.name, group), deck_.random_key(), level};
  }

  Batch make_set(const Set& set) {
    Batch whole = new_batch(Level::deck, set);
    bool sound = true;
    for (const Group& group : set.groups) {
      Batch batch = new_batch(Level::group, set, group.name);
      const bool made = problems_.attempt([&] { make_group(set, group, batch); });
      sound = made && run_fields(group.fields, {batch}, false) && sound;
      whole.cards.insert(whole.cards.end(), batch.cards.begin(), batch.cards.end());
    }
    Batch own = new_batch(Level::set, set);
    own.cards = whole.cards;
    if (sound) run_fields(set.fields, {own}, true);
    return whole;
  }

  void make_group(const Set& set, const Group& group, Batch& batch) {
    const std::string prefix = fmt::format("{}/{}/", id_part(set.name), id_part(group.name));
    Diagnostics problems;
    std::size_t rows = 0;
    for (Row& row : read_rows(deck_, set, group, lua_, tables_, row_doubts_, problems)) {
      PendingCard pending{{prefix + row.key, set.name, group.name, 1, std::move(row.fields), std::move(row.label)},
                          prefix + row.key,
                          &group,
                          rows++,
                          {set.name, group.name, prefix + row.key, ""}};
      pending.card.yes_no_fields = std::move(row.yes_no_fields);
      pending.card.record = row.record;
      pending.card.source = source_hash(pending.card.fields);
      if (!deck_.edits.empty()) pending.base = pending.card.fields;
      if (matcher_) matcher_->match_row(pending);
      const std::size_t copies = how_many(group.copies, pending.card, pending.origin.row, problems);
      if (pending_.size() + copies > limits::cards) {
        throw too_many_cards(group.copies ? group.copies->where() : group.where);
      }
      totals_.budget.spend(copies * ValueBudget::weight_of(pending.card.fields), group.where);
      const auto add = [&](PendingCard copy) {
        number(copy.card, copy);
        copy.origin.id = copy.card.id;
        batch.cards.push_back(&pending_.emplace_back(std::move(copy)));
      };
      for (std::size_t copy = 1; copy < copies; ++copy) add(pending);
      if (copies > 0) add(std::move(pending));
    }
    problems.throw_if_errors();
    totals_.doubts.add_all(problems.all());
    if (matcher_) matcher_->match(batch.cards);
    keeper_.add_group(set, group, batch);
  }

  /// Reads `copies` or `repeat` for a card. An empty cell or nil means 1, as no key at all does.
  std::size_t how_many(const std::optional<Expr>& expr, const Card& card, const std::string& stream,
                       Diagnostics& problems) {
    if (!expr) return 1;
    const RootScope root(lua_, deck_.globals, {});
    std::size_t result = 0;
    problems.attempt(
        [&] {
          const Setting setting = expr->read(CardScope(root, card, deck_.random_key().add(expr->key()).add(stream)));
          const double* number = setting.value().number();
          result = setting.value() == Value("") || setting.value().is_nil() ? 1
                   : number && *number > limits::cards                      ? limits::cards + 1
                                                                            : setting.count(0, limits::cards);
        },
        card.label());
    if (lua_.has_run_away()) problems.throw_if_errors();
    return result;
  }

  /// Gives the card the next free copy number. Case is ignored, as some file systems do.
  void number(Card& card, const PendingCard& pending) {
    card.copy = ++copies_made_[lower(pending.stem)];
    const bool bare = card.copy == 1 && std::holds_alternative<CountSource>(pending.group->source);
    card.id = bare ? pending.stem : fmt::format("{}-{}", pending.stem, card.copy);
  }

  /// Stops at the first field that fails, because those below it would only repeat the complaint.
  bool run_fields(const std::vector<Field>& fields, const std::vector<Batch>& batches, bool as_defaults) {
    return std::all_of(fields.begin(), fields.end(), [&](const Field& field) {
      std::vector<Batch> own = batches;
      for (Batch& batch : own) {
        batch.key.add(field.name);
        batch.field = field.name;
      }
      return problems_.attempt([&] { keeper_.run_field(field, own, as_defaults, totals_); });
    });
  }

  void finish(PendingCard& pending, std::vector<Card>& cards) {
    const std::size_t prints = how_many(pending.group->repeat, pending.card, pending.origin.id, problems_);
    if (cards.size() + prints > limits::cards) {
      throw too_many_cards(pending.group->repeat ? pending.group->repeat->where() : pending.group->where);
    }
    if (prints > 1)
      totals_.budget.spend((prints - 1) * ValueBudget::weight_of(pending.card.fields), pending.group->where);
    if (prints == 0) return;
    // Edits and the notes on the lock still need the pending card.
    cards.push_back(matcher_ || !deck_.edits.empty() ? Card(pending.card) : std::move(pending.card));
    makers_.insert(makers_.end(), prints, &pending);

    origins_.push_back(pending.origin);
    for (std::size_t print = 1; print < prints; ++print) {
      Card& card = cards.emplace_back(Card(cards.back()));
      number(card, pending);
      origins_.push_back(matcher_ ? matcher_->match_repeat(card, pending) : own_origin(card.set, card.group, card.id));
    }
  }

  const Deck& deck_;
  Tables& tables_;
  Lua& lua_;
  LockMatcher* matcher_;
  DrawTotals totals_;
  ConstraintKeeper keeper_;
  Diagnostics problems_;
  RowDoubts row_doubts_;
  /// A deque, so that batches can point into it while it grows.
  std::deque<PendingCard> pending_;
  /// One of each for every finished card.
  std::vector<Origin> origins_;
  std::vector<const PendingCard*> makers_;
  std::unordered_map<std::string, std::size_t> copies_made_;
};

}  // namespace

Generated generate(const Deck& deck, Files& files, const Lock* lock, const Progress& progress) {
  Lua lua(deck.script);
  Finder finder(deck, progress);
  Tables tables(files, deck.icon_names());
  if (!lock) {
    Generator generator(deck, tables, lua, finder, nullptr);
    return generator.edited(generator.run());
  }
  LockMatcher matcher(deck, tables, *lock, pinned_cards(deck, *lock, files));
  auto chosen = std::make_unique<Generator>(deck, tables, lua, finder, &matcher);
  Generated best = chosen->run();
  std::size_t fewest = chosen->reprints();
  // Each draw keeps what it can, but cannot foresee what its choices cost the draws after it, nor which card is
  // best let go. So other ways are tried, fewer the larger the deck.
  const std::size_t attempts =
      std::min<std::size_t>(matcher.has_surplus() ? 100 : 16, 10'000 / (best.cards.size() + 1));
  Random random(deck.random_key().add("recall"));
  for (std::size_t attempt = 0; attempt < attempts && fewest > 0; ++attempt) {
    LockMatcher other = matcher.varied(random);
    Diagnostics().attempt([&] {
      auto generator = std::make_unique<Generator>(deck, tables, lua, finder, &other);
      Generated result = generator->run();
      const std::size_t reprints = generator->reprints();
      if (reprints > fewest) return;
      matcher = other;
      if (std::exchange(fewest, reprints) == reprints) return;
      best = std::move(result);
      chosen = std::move(generator);
    });
  }
  return chosen->edited(std::move(best));
}

Names select_sets(const Deck& deck, const Located<Names>& wanted) {
  const Names all = mapped(deck.sets, &Set::name);
  for (const std::string& name : wanted.value) {
    if (name != "all" && !has(all, name)) {
      throw Error(wanted.where, "the deck has no set " + quote(name), suggest(name, all));
    }
  }
  Names selected;
  for (const Set& set : deck.sets) {
    if (wanted.value.empty() ? !set.optional : has(wanted.value, "all") || has(wanted.value, set.name))
      selected.push_back(set.name);
  }
  if (selected.empty()) {
    throw Error(deck.file, "every set of this deck is optional", {"name the ones you want with ", Choice::sets});
  }
  return selected;
}

}  // namespace deckle
