#include "project/known_backs.hpp"

#include <algorithm>

namespace deckle {
namespace {

/// What the same template would read of `card`, if that is the same to the letter.
std::optional<CardReads> same_reads(const Faces& known, const Card& card) {
  const Card& first = *known.card;
  if (first.set != card.set || first.group != card.group) return std::nullopt;
  CardReads reads = known.back_reads;
  reads.fields.clear();
  for (const auto& [name, value] : first.fields) {
    if (!known.back_reads.fields.contains(&value)) continue;
    const Value* own = card.fields.find(name);
    // Equal numbers may be spelt differently, and equal maps be in another order.
    if (!own || *own != value || own->to_text() != value.to_text() || own->depth() > 1 || own->map())
      return std::nullopt;
    reads.fields.insert(own);
  }
  const auto is_field = [&](const std::string& name) { return card.fields.find(name) != nullptr; };
  return std::ranges::any_of(reads.others, is_field) ? std::nullopt : std::optional(std::move(reads));
}

}  // namespace

bool KnownBacks::fill_in(Faces& faces, const Template& layout, Diagnostics& problems) const {
  for (const Known& known : known_) {
    auto reads = known.layout == &layout ? same_reads(known.faces, *faces.card) : std::nullopt;
    if (!reads) continue;
    faces.back = known.faces.back;
    faces.back_stamp = known.faces.back_stamp;
    faces.back_reads = std::move(*reads);
    problems.add_all(known.faces.problems);
    return true;
  }
  return false;
}

void KnownBacks::keep(const Faces& faces, const Template& layout, std::vector<Diagnostic> warnings) {
  constexpr std::size_t most = 16;
  if (faces.back_reads.is_its_own) return;
  known_.push_front({&layout,
                     {.card = faces.card,
                      .back = faces.back,
                      .back_reads = faces.back_reads,
                      .back_stamp = faces.back_stamp,
                      .problems = std::move(warnings)}});
  if (known_.size() > most) known_.pop_back();
}

}  // namespace deckle
