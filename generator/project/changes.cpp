#include "project/changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>

#include "input/yaml.hpp"
#include "layout/fingerprint.hpp"

namespace deckle {
namespace {

std::string look_of(const std::optional<Scene>& scene) { return scene ? fingerprint(*scene).hex() : ""; }

/// Hashes what goes into cards, under names such as "art ../art/dog.svg" that hold wherever the deck is moved.
class Inputs {
 public:
  explicit Inputs(const Deck& deck) : folder_(std::filesystem::absolute(deck.path()).parent_path().lexically_normal()) {
    for (const auto& [name, value] : deck.globals) {
      if (name == reserved_name) continue;
      globals_.push_back((deck.params.find(name) ? "param " : "table ") + name);
      hashes_[globals_.back()] = Hash().add(value.to_json()).hex();
    }
    if (deck.script) {
      globals_.push_back(add("script", deck.script->path, [&] { return Hash().add(deck.script->text); }));
    }
  }

  /// The templates and art of a face.
  Names of(const std::optional<Scene>& scene) {
    std::set<std::string> names;
    if (!scene) return {};
    for (const SourcePtr& source : scene->templates) {
      // By its data, so that a comment changes nothing.
      names.insert(add("template", source->path, [&] { return Hash().add(parse_yaml(source)->to_value().to_json()); }));
    }
    for_each_item(scene->items, [&](const Item& item) {
      if (const auto* picture = std::get_if<Picture>(&item.content)) {
        const Art& art = *picture->art;
        names.insert(
            add(art.stylesheet.empty() ? "art" : "restyled art", art.path, [&] { return Hash().add(art.digest); }));
      }
    });
    return {names.begin(), names.end()};
  }

  [[nodiscard]] const Names& globals() const { return globals_; }
  [[nodiscard]] const std::map<std::string, std::string>& hashes() const { return hashes_; }

  /// Those of `names` that the lock knows with another hash.
  [[nodiscard]] Names changed(Names names, const Lock& lock) const {
    std::erase_if(names, [&](const std::string& name) {
      return !lock.inputs.find(name) || lock.inputs.find(name)->to_text() == hashes_.at(name);
    });
    return names;
  }

 private:
  template <typename Digest>
  const std::string& add(const std::string& kind, const std::filesystem::path& path, const Digest& digest) {
    std::string& name = names_[kind + path.string()];
    if (name.empty()) {
      name =
          fmt::format("{} {}", kind,
                      std::filesystem::absolute(path).lexically_normal().lexically_relative(folder_).generic_string());
      hashes_[name] = digest().hex();
    }
    return name;
  }

  std::filesystem::path folder_;
  Names globals_;
  std::unordered_map<std::string, std::string> names_;
  std::map<std::string, std::string> hashes_;
};

Names field_changes(const Map& before, const Map& after) {
  const auto shown = [](const Value* value) { return value ? quote(value->to_text()) : "nothing"; };
  Map all = after;
  for (const auto& field : before) all.set(field.first, {});
  Names changes;
  for (const std::string& name : all.names()) {
    const Value* was = before.find(name);
    const Value* is = after.find(name);
    if (!was || !is || was->to_json() != is->to_json()) {
      changes.push_back(fmt::format("{} was {}, is {}", name, shown(was), shown(is)));
    }
  }
  return changes;
}

std::string explain(const Faces& faces, const LockedCard& before, const Lock& lock, Inputs& inputs) {
  Names reasons = field_changes(before.fields, faces.card->fields);
  const bool front_changed = look_of(faces.front) != before.front;
  const bool back_changed = look_of(faces.back) != before.back;
  Names edited = front_changed ? inputs.changed(inputs.of(faces.front), lock) : Names();
  for (const std::string& name : back_changed ? inputs.changed(inputs.of(faces.back), lock) : Names()) {
    if (!has(edited, name)) edited.push_back(name);
  }
  if (reasons.empty() && edited.empty()) edited = inputs.changed(inputs.globals(), lock);
  if (!edited.empty()) reasons.push_back(enumerate(edited, "and") + " changed");
  if (reasons.empty()) reasons.emplace_back("its size, template, font or place in the deck changed");
  return (front_changed ? "" : "back only: ") + join(reasons, "; ");
}

/// Whether a printed card is of a selected set, or of one that the deck no longer has.
bool is_compared(const LockedCard& card, const Project& project) {
  const auto& sets = project.deck().sets;
  return !card.front.empty() &&
         (project.has_selected(card.set) ||
          std::none_of(sets.begin(), sets.end(), [&](const Set& set) { return set.name == card.set; }));
}

}  // namespace

Lock make_lock(const Project& project, const std::vector<Faces>& faces, Ink ink) {
  const Deck& deck = project.deck();
  Lock lock{deck.seed, deck.written_seed, project.sets(), ink, {}, {}};
  Inputs inputs(deck);
  for (const Card& card : project.all_cards()) {
    LockedCard& locked =
        lock.cards.emplace_back(LockedCard{card.id, card.set, card.group, card.source, "", "", card.fields});
    if (!project.has_selected(card.set)) continue;
    const Faces& own = faces[project.position_of(card) - 1];
    locked.front = look_of(own.front);
    locked.back = look_of(own.back);
    inputs.of(own.front);
    inputs.of(own.back);
  }
  for (const auto& [name, hash] : inputs.hashes()) lock.inputs.set(name, Value(hash));
  return lock;
}

Changes compare(const Project& project, const std::vector<Faces>& faces, const Lock& lock) {
  std::unordered_map<std::string_view, const LockedCard*> unmatched;
  for (const LockedCard& card : lock.cards) {
    if (is_compared(card, project)) unmatched.emplace(card.id, &card);
  }
  // A card is first its own match, so that of several alike it is the new one that gets listed.
  std::vector<std::pair<const Faces*, std::string>> moved;
  for (const Faces& own : faces) {
    std::string look = look_of(own.front) + look_of(own.back);
    const auto same = unmatched.find(own.card->id);
    if (same != unmatched.end() && same->second->front + same->second->back == look) {
      unmatched.erase(same);
    } else {
      moved.emplace_back(&own, std::move(look));
    }
  }
  std::unordered_map<std::string, std::deque<const LockedCard*>> spares;
  for (const LockedCard& card : lock.cards) {
    if (unmatched.contains(card.id)) spares[card.front + card.back].push_back(&card);
  }
  std::erase_if(moved, [&](const auto& entry) {
    auto& alike = spares[entry.second];
    if (alike.empty()) return false;
    unmatched.erase(alike.front()->id);
    alike.pop_front();
    return true;
  });

  Changes changes;
  Inputs inputs(project.deck());
  std::set<std::string_view> replaced;
  for (const auto& [own, look] : moved) {
    const auto before = unmatched.find(own->card->id);
    changes.print.push_back({own->card,
                             before == unmatched.end() ? "new card" : explain(*own, *before->second, lock, inputs),
                             before != unmatched.end() && look.starts_with(before->second->front)});
    replaced.insert(own->card->id);
  }
  for (const LockedCard& card : lock.cards) {
    if (unmatched.contains(card.id)) {
      changes.remove.push_back({&card, replaced.contains(card.id) ? "replaced" : "no longer in the deck"});
    }
  }
  return changes;
}

Changes changes_since_lock(const Project& project, const Progress& progress) {
  const auto& lock = project.lock();
  if (!lock) {
    throw Error(project.deck().file, "this deck has no lock to compare with",
                "after printing it, record that with 'deckle lock'");
  }
  Diagnostics problems;
  const std::vector<Faces> faces = Studio(project, lock->ink).lay_out(project.cards(), Sides::both, problems, progress);
  problems.throw_if_errors();
  return compare(project, faces, *lock);
}

}  // namespace deckle
