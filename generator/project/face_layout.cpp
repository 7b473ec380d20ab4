#include "project/face_layout.hpp"

#include <fmt/format.h>

#include <atomic>
#include <mutex>

#include "core/json.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"
#include "layout/preflight/preflight.hpp"

namespace deckle {

namespace {

std::size_t count_items(const Faces& faces) {
  std::size_t count = 0;
  for (const Side side : {Side::front, Side::back}) {
    if (const Scene* scene = faces.side(side)) for_each_item(scene->items, [&](const Item& /*item*/) { ++count; });
  }
  return count;
}

}  // namespace

const Scene* Faces::side(Side which) const {
  const auto& scene = which == Side::front ? front : back;
  return scene ? &*scene : nullptr;
}

FaceLayout::FaceLayout(const Project& project)
    : project_(project), assets_(project.assets()), globals_(project.deck().globals), workers_(thread_count()) {
  const Map facts{{"total", Value(project.cards().size())},
                  {"ink", Value(name_of(project.print().ink, ink_names))},
                  {"sets", list_of(project.sets())},
                  {"language", Value(project.assets().styles().language)}};
  globals_.set(std::string(reserved_name), with_facts(RootScope(worker(0).lua, globals_, {}), facts));
}

FaceLayout::Worker& FaceLayout::worker(std::size_t number) {
  if (!workers_[number]) workers_[number] = std::make_unique<Worker>(project_.deck().script, assets_);
  return *workers_[number];
}

void FaceLayout::check(Worker& worker, const Scene& scene, Diagnostics& problems) {
  preflight(scene, assets_, problems);
  if (!project_.press()) return;
  if (!worker.shifts) worker.shifts.emplace(*project_.press(), *project_.assets().pictures());
  worker.shifts->check(scene, problems);
}

void FaceLayout::compose_face(Worker& worker, Faces& faces, Side side, SharedSizes& sizes, Diagnostics& problems) {
  const Card& card = *faces.card;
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
  const Map facts{{std::string(reserved_name), with_facts(root, {{"index", Value(project_.position_of(card))}})}};
  const VariableScope positioned(root, facts);
  const CardScope scope(positioned, card, deck.random_key().add("face").add(identity));
  const Setting path = file->read(scope);
  if (side == Side::back && !path.value().truthy()) return;
  const ReadingScope reading(scope, card, side == Side::front ? faces.front_reads : faces.back_reads);
  (side == Side::front ? faces.front : faces.back) = worker.composer.compose(
      assets_.load_template(path), group.look.cut, reading, Hash().add(identity), sizes, problems);
  if (translator) project_.translation().account_for(*translator, faces.texts, problems);
}

SharedSizes FaceLayout::lay_out_card(Worker& worker, Sides sides, Faces& faces, Diagnostics& problems) {
  SharedSizes least;
  for (const Side side : {Side::front, Side::back}) {
    if (sides == (side == Side::front ? Sides::back : Sides::front)) continue;
    SharedSizes sizes = shared_sizes();
    try {
      problems.attempt([&] {
        compose_face(worker, faces, side, sizes, problems);
        const Scene* scene = faces.side(side);
        // A layer that failed may be the very background that a warning would miss.
        if (scene && !problems.has_errors()) check(worker, *scene, problems);
      });
    } catch (LimitPassed& limit) {
      limit.reason.cards = {faces.card->label()};
      throw;
    }
    lower_to(least, sizes);
  }
  return least;
}

std::vector<PlacedLayer> FaceLayout::layers_of(const Card& card, Side side) {
  std::vector<PlacedLayer> layers;
  const std::unique_ptr<Composer, void (*)(Composer*)> tracing(&composer(),
                                                               [](Composer* traced) { traced->trace_on(nullptr); });
  tracing->trace_on(&layers);
  Diagnostics known;
  Faces faces{&card};
  SharedSizes sizes = shared_sizes();
  known.attempt([&] { compose_face(worker(0), faces, side, sizes, known); });
  return layers;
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
    if (used) used->lua.restart();
  }
  shared_sizes_ = std::move(found);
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
    items -= count_items(faces[index]);
    sizes[index] = lay_out_card(worker(number), sides, faces[index], own);
    faces[index].problems = own.all();
    if (Lua& lua = worker(number).lua; lua.has_run_away()) {
      lua.restart();
      ran_away[index] = 1;
      last_needed = index;
    }
    if ((items += count_items(faces[index])) <= limits::deck_items) return;
    throw LimitPassed{
        {project_.deck().file,
         fmt::format("these cards are over the limit of {} items in all", with_commas(limits::deck_items)),
         {"take fewer at a time, with ", Choice::only}}};
  };
  const auto lay_out_again = [&](std::size_t index, std::size_t number) {
    if (!sizes[index].empty()) lay_out_one(index, number);
  };
  for (std::size_t index = 0; index < cards.size(); ++index) faces[index].card = cards[index];
  try {
    parallel_for(cards.size(), lay_out_one, progress, "laying out cards");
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
