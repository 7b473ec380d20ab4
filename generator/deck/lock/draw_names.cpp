#include "deck/lock/draw_names.hpp"

#include <algorithm>
#include <set>

namespace deckle {
namespace {

std::string kind_of_draw(const Value& signature) {
  const std::string text = signature.to_text();
  return text.substr(0, text.find(' '));
}

Names missing_from(const Names& others, Names names) {
  const std::set<std::string_view> known(others.begin(), others.end());
  std::erase_if(names, [&](const std::string& name) { return known.contains(name); });
  return names;
}

}  // namespace

Map signatures_of(const std::vector<const Field*>& fields) {
  Map signatures;
  for (const Field* field : fields) {
    if (field->is_draw() && !signatures.find(field->name)) signatures.set(field->name, Value(field->signature));
  }
  return signatures;
}

DrawNames match_draws(const Map& signatures, const Map& old_signatures) {
  using Draw = Map::Entry;
  DrawNames names;
  std::vector<Draw> left(old_signatures.begin(), old_signatures.end());
  const auto pair_by = [&](bool (*alike)(const Draw&, const Draw&)) {
    for (const Draw& draw : signatures) {
      if (names.old_names.contains(draw.first)) continue;
      const auto old = std::ranges::find_if(left, [&](const Draw& other) { return alike(draw, other); });
      if (old == left.end()) continue;
      names.old_names[draw.first] = old->first;
      left.erase(old);
    }
  };
  pair_by([](const Draw& now, const Draw& old) { return now == old; });
  pair_by([](const Draw& now, const Draw& old) { return now.second == old.second; });
  pair_by([](const Draw& now, const Draw& old) { return now.first == old.first; });
  // A `find` has no options, and would keep the values of any other.
  pair_by([](const Draw& now, const Draw& old) {
    return kind_of_draw(now.second) != "find" && kind_of_draw(now.second) == kind_of_draw(old.second);
  });
  pair_by([](const Draw& now, const Draw& /*old*/) { return kind_of_draw(now.second) != "find"; });
  for (const Draw& draw : signatures) {
    if (old_signatures.find(draw.first)) names.old_names.try_emplace(draw.first);
  }
  names.lost = mapped(left, &Draw::first);
  return names;
}

DrawNames guess_draws(const std::vector<const Field*>& fields, const Names& names, const Names& old_names) {
  const Names come = missing_from(old_names, names);
  const Names gone = missing_from(names, old_names);
  DrawNames found;
  for (const Field* field : fields) {
    const auto place = std::ranges::find(come, field->name);
    if (!field->is_draw() || std::holds_alternative<FindDraw>(field->rule) || place == come.end()) continue;
    // Where as many fields have come as have gone, they are the same ones in order.
    if (come.size() == gone.size()) found.old_names[field->name] = *(gone.begin() + (place - come.begin()));
    // Otherwise its old name may have gone to a field that is computed from it.
    for (const Field* other : fields) {
      const auto* value = std::get_if<Expr>(&other->rule);
      if (value && has(old_names, other->name) && has(value->words(), field->name))
        found.old_names.try_emplace(field->name, other->name);
    }
  }
  return found;
}

}  // namespace deckle
