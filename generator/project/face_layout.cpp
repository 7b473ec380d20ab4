#include "project/face_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>

#include "core/json.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"
#include "input/encoding.hpp"
#include "layout/preflight/preflight.hpp"
#include "render/pdf/image_plan.hpp"

namespace deckle {

namespace {

std::size_t items_on(const Faces& faces) {
  return (faces.front ? count_items(faces.front->items) : 0) + (faces.back ? count_items(faces.back->items) : 0);
}

bool includes(Sides sides, Side side) { return sides != (side == Side::front ? Sides::back : Sides::front); }

void check_total(std::size_t layers, const Deck& deck) {
  if (layers <= limits::deck_items) return;
  throw LimitPassed{{deck.file,
                     over_limit("these cards are", limits::deck_items, "layers in all"),
                     {"look at the ranges in 'for', or take fewer cards at a time, with ", Choice::only}}};
}

/// For each card, from 1. Cards of one group with equal fields share a number.
std::vector<std::size_t> design_numbers(const CardRefs& cards) {
  std::unordered_map<std::uint64_t, std::size_t> numbers;
  return mapped(cards, [&](const Card* card) {
    const std::uint64_t fields = sum_of(card->fields, [](const Map::Entry& field) {
      const Value& value = field.second;
      return (value.text() ? Hash().add(*value.text()) : Hash().add(value.to_json()).add(1)).add(field.first).value();
    });
    return numbers.try_emplace(Hash().add(card->set).add(card->group).add(fields).value(), numbers.size() + 1)
        .first->second;
  });
}

/// Stops the layout at a card that has so many layers that those of all cards are worth counting.
struct HeavyCard {
  std::size_t index;
};

}  // namespace

FaceLayout::FaceLayout(const Project& project)
    : project_(project),
      assets_(project.assets()),
      globals_(project.deck().globals),
      designs_(design_numbers(project.cards())),
      workers_(thread_count()) {
  Map facts{{"total", Value(project.cards().size())},
            {"designs", Value(most_of(designs_, std::identity()))},
            {"ink", Value(name_of(project.print().ink, ink_names))},
            {"sets", list_of(project.sets())},
            {"language", Value(project.assets().styles().language)}};
  if (!project.deck().version.empty()) facts.set("version", Value(project.deck().version));
  for (const auto& [name, all] : facts_over(RootScope(worker(0).lua, globals_, {}), facts)) globals_.set(name, all);
  if (!project.latest_lock() || project.options().fresh) return;
  for (const LockedCard& card : project.latest_lock()->cards) {
    if (!card.front_version.empty()) versions_.emplace(card.front, card.front_version);
    if (!card.back_version.empty()) versions_.emplace(card.back, card.back_version);
  }
}

FaceLayout::Worker::Worker(FaceLayout& layout)
    : lua(layout.project_.deck().script),
      shown(layout.project_,
            [this, &layout](const Card& card, Side side, SharedSizes& sizes, Diagnostics& problems) {
              Faces faces{&card};
              sizes = layout.shared_sizes();
              layout.compose_face(*this, faces, side, sizes, problems);
              return std::move(side == Side::front ? faces.front : faces.back);
            }),
      composer(
          layout.assets_,
          [this](const std::string& name, const Location& where) -> const Scene& { return shown.face(name, where); }),
      counter(layout.assets_) {}

FaceLayout::Worker& FaceLayout::worker(std::size_t number) {
  if (!workers_[number]) workers_[number] = std::make_unique<Worker>(*this);
  return *workers_[number];
}

void FaceLayout::check(Worker& worker, const Scene& scene, Diagnostics& problems) {
  for (const auto& [source, digest] : scene.templates) problems.add_unless({}, encoding_doubt(source));
  preflight(scene, assets_, project_.options().shop_safe_margin, problems);
  if (!project_.press()) return;
  if (!worker.shifts) worker.shifts.emplace(*project_.press(), *project_.assets().pictures());
  worker.shifts->check(scene, problems);
}

void FaceLayout::prepare_to_print(const Scene& scene, const Card& card, Side side) const {
  const PrintSettings& settings = project_.print();
  if (!project_.options().will_print || project_.press() ||
      (side == Side::back && settings.layout == SheetLayout::fronts))
    return;
  const double bleed = project_.own_bleed(project_.deck().group_of(card).look).value_or(settings.bleed);
  pack_fresh_pictures(scene, settings.has_bleed_on(side) ? bleed : 0, *project_.assets().pictures(), settings);
}

template <typename Use>
void FaceLayout::with_face(Worker& worker, const Card& card, Side side, const std::string& version, const Use& use) {
  const Deck& deck = project_.deck();
  const Group& group = deck.group_of(card);
  const auto& file = side == Side::front ? group.look.front : group.look.back;
  if (!file && side == Side::front) {
    throw Error(group.where, fmt::format("the group {} has no 'front'", quote(group.name)),
                "name its template here, on its set, or on the deck");
  }
  if (!file) return;
  // Nothing random on a back may depend on the card, or the back would give it away.
  const std::string identity = side == Side::front ? project_.origin_of(card).id : "";
  std::optional<Translator> translator = project_.translation().translator(card.fields);
  const RootScope root(worker.lua, globals_, {}, translator ? &*translator : nullptr);
  const std::size_t index = project_.position_of(card);
  // A card of a set that is not chosen is only measured, or shown in the rules.
  const std::size_t design = designs_.empty() ? 1 : designs_[std::min(index, designs_.size()) - 1];
  Map own{{"index", Value(index)}, {"design", Value(design)}};
  if (!version.empty()) own.set("version", Value(version));
  const Map facts = facts_over(root, own);
  const VariableScope positioned(root, facts);
  const CardScope scope(positioned, card, deck.random_key().add("face").add(identity));
  const Setting path = file->read(scope);
  if (side == Side::back && !path.value().truthy()) return;
  use(assets_.load_template(path), group.look.cut, scope, Hash().add(identity));
}

void FaceLayout::compose_face(Worker& worker, Faces& faces, Side side, SharedSizes& sizes, Diagnostics& problems) {
  const std::string& current = project_.deck().version;
  if (current.empty()) {
    compose_as(current, worker, faces, side, sizes, problems);
    return;
  }
  const std::size_t texts = faces.texts.size();
  SharedSizes own_sizes = sizes;
  Diagnostics own;
  compose_as("0", worker, faces, side, own_sizes, own);
  if (!(side == Side::front ? faces.front_reads : faces.back_reads).version || !faces.side(side)) {
    sizes = std::move(own_sizes);
    problems.add_all(own.all());
    return;
  }
  faces.texts.resize(texts);
  const Fingerprints look = fingerprints(*faces.side(side));
  auto& stamp = side == Side::front ? faces.front_stamp : faces.back_stamp;
  stamp = {look, value_at(versions_, look.whole.hex()).value_or(current)};
  compose_as(stamp->version, worker, faces, side, sizes, problems);
}

void FaceLayout::compose_as(const std::string& version, Worker& worker, Faces& faces, Side side, SharedSizes& sizes,
                            Diagnostics& problems) {
  const auto compose = [&](const Template& layout, const Cut& cut, const CardScope& scope, const Hash& seed) {
    const ReadingScope reading(scope, *faces.card, side == Side::front ? faces.front_reads : faces.back_reads);
    (side == Side::front ? faces.front : faces.back) =
        std::make_shared<const Scene>(worker.composer.compose(layout, cut, reading, seed, sizes, problems));
    if (scope.translator()) project_.translation().account_for(*scope.translator(), faces.texts, problems);
  };
  with_face(worker, *faces.card, side, version, compose);
}

SharedSizes FaceLayout::lay_out_face(Worker& worker, Faces& faces, Side side, Diagnostics& problems) {
  SharedSizes sizes = shared_sizes();
  problems.attempt([&] {
    compose_face(worker, faces, side, sizes, problems);
    const Scene* scene = faces.side(side);
    // A layer that failed may be the very background that a warning would miss.
    if (scene && !problems.has_errors()) check(worker, *scene, problems);
    if (scene && !problems.has_errors()) prepare_to_print(*scene, *faces.card, side);
  });
  lower_to(sizes, worker.shown.take_sizes());
  return sizes;
}

SharedSizes FaceLayout::lay_out_back(Worker& worker, Faces& faces, Diagnostics& problems) {
  const Template* layout = nullptr;
  // A card's own columns may translate the words of its back.
  if (!problems.has_errors() && project_.translation().tag.empty()) {
    Diagnostics().attempt([&] {
      with_face(worker, *faces.card, Side::back, project_.deck().version,
                [&](const Template& found, const auto&... /*rest*/) { layout = &found; });
    });
  }
  if (!layout) return lay_out_face(worker, faces, Side::back, problems);
  if (worker.backs.fill_in(faces, *layout, problems)) return {};
  Diagnostics own;
  SharedSizes sizes = lay_out_face(worker, faces, Side::back, own);
  if (faces.back && sizes.empty() && !own.has_errors()) worker.backs.keep(faces, *layout, own.all());
  problems.add_all(own.all());
  return sizes;
}

SharedSizes FaceLayout::lay_out_card(Worker& worker, Sides sides, Faces& faces, Diagnostics& problems) {
  SharedSizes least;
  try {
    if (includes(sides, Side::front)) least = lay_out_face(worker, faces, Side::front, problems);
    if (includes(sides, Side::back)) lower_to(least, lay_out_back(worker, faces, problems));
  } catch (LimitPassed& limit) {
    limit.reason.cards = {faces.card->label()};
    throw;
  }
  return least;
}

std::vector<PlacedLayer> FaceLayout::layers_of(const Card& card, Side side) {
  std::vector<PlacedLayer> layers;
  const std::unique_ptr<Composer, void (*)(Composer*)> tracing(&composer(),
                                                               [](Composer* traced) { traced->trace_on(nullptr); });
  Diagnostics known;
  Faces faces{&card};
  SharedSizes sizes = shared_sizes();
  if (!versions_.empty()) known.attempt([&] { compose_face(worker(0), faces, side, sizes, known); });
  const auto& stamp = side == Side::front ? faces.front_stamp : faces.back_stamp;
  const std::string version = stamp ? stamp->version : project_.deck().version;
  tracing->trace_on(&layers);
  known.attempt([&] { compose_as(version, worker(0), faces, side, sizes, known); });
  return layers;
}

const Template& FaceLayout::template_of(const Card& card, Side side) {
  const Template* found = nullptr;
  with_face(worker(0), card, side, "", [&](const Template& layout, const auto&... /*rest*/) { found = &layout; });
  if (!found) throw Error({}, "this card has no back");
  return *found;
}

void FaceLayout::agree_on_sizes(const CardRefs& measured, SharedSizes found, const Progress& progress) {
  const std::set<const Card*> known(measured.begin(), measured.end());
  const std::vector<Card>& cards = project_.all_cards();
  std::mutex mutex;
  const auto measure = [&](std::size_t index, std::size_t number) {
    for (const Side side : {Side::front, Side::back}) {
      // A card's problems are reported when it is asked for.
      Diagnostics unheard;
      Faces faces{&cards[index]};
      SharedSizes sizes;
      if (!known.contains(&cards[index])) {
        unheard.attempt([&] { compose_face(worker(number), faces, side, sizes, unheard); });
      }
      const std::scoped_lock lock(mutex);
      lower_to(found, sizes);
    }
  };
  parallel_for(cards.size(), measure, progress, "measuring text");
  for (const auto& used : workers_) {
    if (!used) continue;
    used->lua.restart();
    used->shown.forget();
    used->shown.take_sizes();
  }
  shared_sizes_ = std::move(found);
}

void FaceLayout::lay_out_document(const std::function<void(Diagnostics&)>& lay_out, Diagnostics& problems) {
  const Diagnostics before = problems;
  lay_out(problems);
  if (shared_sizes_ || worker(0).shown.take_sizes().empty()) return;
  agree_on_sizes({}, {}, {});
  lay_out(problems = before);
}

void FaceLayout::check_layer_count(const CardRefs& cards, Sides sides, bool thorough) {
  // The total is judged between batches, so that the threads have no say in where the count ends.
  constexpr std::size_t batch = 32;
  const auto add_up = [&](const auto& count_face) {
    std::atomic<std::size_t> total = 0;
    for (std::size_t start = 0; start < cards.size(); start += batch) {
      try {
        parallel_for(std::min(batch, cards.size() - start), [&](std::size_t index, std::size_t number) {
          for (const Side side : {Side::front, Side::back}) {
            if (!includes(sides, side)) continue;
            Diagnostics().attempt([&] { total += count_face(worker(number), *cards[start + index], side); });
            if (worker(number).lua.has_run_away()) throw LimitPassed{};
          }
        });
      } catch (const LimitPassed&) {
        // Layout stops at this card too, and says why.
        return false;
      }
      check_total(total, project_.deck());
    }
    return true;
  };
  const auto by_template = [&](Worker& own, const Card& card, Side side) {
    std::size_t count = 0;
    with_face(own, card, side, project_.deck().version,
              [&](const Template& layout, const Cut& cut, const Scope& scope, const Hash& /*seed*/) {
                count = own.counter.count(layout, cut, scope);
              });
    return count;
  };
  const auto by_layout = [&](Worker& own, const Card& card, Side side) {
    Diagnostics unheard;
    Faces faces{&card};
    SharedSizes sizes = shared_sizes();
    compose_face(own, faces, side, sizes, unheard);
    return items_on(faces);
  };
  if (add_up(by_template) && thorough) add_up(by_layout);
  for (const auto& used : workers_) {
    if (used && used->lua.has_run_away()) used->lua.restart();
  }
}

std::vector<Faces> FaceLayout::lay_out(const CardRefs& cards, Sides sides, Diagnostics& problems,
                                       const Progress& progress) {
  std::vector<Faces> faces(cards.size());
  std::vector<SharedSizes> sizes(cards.size());
  std::atomic<std::size_t> items = 0;
  // Every later card could take as long to fail, so the first runaway expression is the last word.
  std::vector<char> ran_away(cards.size());
  std::atomic<std::size_t> last_needed = cards.size();
  const auto lay_out_one = [&](std::size_t index, std::size_t number) {
    if (index > last_needed) return;
    Diagnostics own;
    items -= items_on(faces[index]);
    sizes[index] = lay_out_card(worker(number), sides, faces[index], own);
    faces[index].problems = own.without(project_.deck().group_of(*cards[index]).look.allowed);
    if (Lua& lua = worker(number).lua; lua.has_run_away()) {
      lua.restart();
      ran_away[index] = 1;
      last_needed = index;
    }
    check_total(items += items_on(faces[index]), project_.deck());
  };
  // What the run would come to if all cards were like this one. A layer that fails takes up room too.
  const auto projected = [&](std::size_t index) {
    return (items_on(faces[index]) + faces[index].problems.size()) * cards.size();
  };
  // So no more than a tenth of the limit is kept before the count, and a light deck is never counted.
  const auto lay_out_if_light = [&](std::size_t index, std::size_t number) {
    lay_out_one(index, number);
    if (projected(index) > limits::deck_items / 10) throw HeavyCard{index};
  };
  const auto lay_out_again = [&](std::size_t index, std::size_t number) {
    if (!sizes[index].empty()) lay_out_one(index, number);
  };
  for (std::size_t index = 0; index < cards.size(); ++index) faces[index].card = cards[index];
  try {
    try {
      parallel_for(cards.size(), lay_out_if_light, progress, "laying out cards");
    } catch (const HeavyCard& heavy) {
      // Whether a later card has run away by now depends on the threads, so only those up to this one are asked.
      if (static_cast<std::size_t>(std::ranges::find(ran_away, 1) - ran_away.begin()) > heavy.index)
        check_layer_count(cards, sides, projected(heavy.index) > limits::deck_items);
      const auto lay_out_rest = [&](std::size_t index, std::size_t number) {
        if (index > heavy.index) lay_out_one(index, number);
      };
      parallel_for(cards.size(), lay_out_rest, progress, "laying out cards");
    }
    SharedSizes least;
    for (const SharedSizes& own : sizes) lower_to(least, own);
    if (!shared_sizes_ && !least.empty() && last_needed == cards.size()) {
      agree_on_sizes(sides == Sides::both ? cards : CardRefs(), std::move(least), progress);
      parallel_for(cards.size(), lay_out_again, progress, "laying out cards");
    }
  } catch (const LimitPassed& limit) {
    problems.add(limit.reason);
    return faces;
  }
  for (std::size_t index = 0; index < cards.size(); ++index) {
    problems.add_all(faces[index].problems, cards[index]->label());
    if (ran_away[index] != 0) break;
  }
  return faces;
}

}  // namespace deckle
