#include "project/reprint/change_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/unicode.hpp"
#include "core/wording.hpp"
#include "picture/bitmap.hpp"
#include "project/reprint/archive.hpp"

namespace deckle {
namespace {

using ChangeLines = std::vector<std::pair<std::string, std::string>>;

/// As a player reads it. The pictures have all of a long one.
std::string in_words(const Value* value) {
  constexpr std::size_t longest = 110;
  if (!value || value->is_nil() || value->to_text().empty()) return "none";
  if (value->flag()) return *value->flag() ? "yes" : "no";
  const std::u32string letters = code_points(plain_text(parse_markup(value->to_text(), {{}, true})), '?');
  return utf8_of(letters.substr(0, longest)) + (letters.size() > longest ? "…" : "");
}

std::string label_for(std::string name) {
  std::ranges::replace(name, '_', ' ');
  return capitalised(std::move(name)) + ":";
}

bool is_shown_on(const Faces& faces, const Value& field) {
  return faces.front_reads.fields.contains(&field) || faces.back_reads.fields.contains(&field);
}

ChangeLines changes_in_words(const Faces& faces, const Map& before) {
  constexpr std::size_t most_lines = 5;
  constexpr std::size_t longest_pair = 60;
  ChangeLines lines;
  for (const auto& [name, value] : faces.card->fields) {
    const Value* old = before.find(name);
    if (!is_shown_on(faces, value) || (old ? old->to_json() == value.to_json() : !value.truthy())) continue;
    const std::string is = in_words(&value);
    // A lock does not hold how a number was spelled.
    const std::string was =
        (is.starts_with('+') && old && old->number() && *old->number() > 0 ? "+" : "") + in_words(old);
    if (lines.size() == most_lines) return concatenated(std::move(lines), ChangeLines{{"", "and more"}});
    lines.emplace_back(label_for(name), was.size() + is.size() > longest_pair ? "now “" + is + "”" : was + " → " + is);
  }
  if (lines.empty()) lines.emplace_back("", "Only its look has changed.");
  return lines;
}

std::string title_of(const Map& shown, const std::string& group) {
  const std::string name = Card{"", "", "", 1, shown, ""}.name();
  const Value title(name.empty() ? label_for(group).substr(0, group.size()) : name);
  return in_words(&title);
}

Map fields_shown_on(const Faces& faces) {
  Map shown;
  for (const auto& [name, value] : faces.card->fields) {
    if (is_shown_on(faces, value)) shown.set(name, value);
  }
  return shown;
}

}  // namespace

ChangeSheet::ChangeSheet(const ComparedDeck& compared) : laid_out_(compared.laid_out()), changes_(compared.changes()) {
  const Project& project = laid_out_.project();
  const std::string& was = project.lock().value().version;
  const std::string& is = project.deck().version;
  list_.title = project.title();
  list_.subtitle = was.empty()               ? (is.empty() ? "What has changed" : "What is new in version " + is)
                   : is.empty() || is == was ? "What has changed since version " + was
                                             : fmt::format("What has changed from version {} to {}", was, is);
  for (const Faces& faces : laid_out_.faces()) {
    for (const auto& field : fields_shown_on(faces)) shown_names_.insert(field.first);
  }
  const Versions versions(project.files(), project.deck().path());
  add_notes(versions);
  load_pictures(versions);
  add_cards();
  Names documents = mapped(changes_.documents, [](const std::string& name) { return "the " + name; });
  if (!documents.empty())
    list_.sections.push_back(
        {"Print again", fmt::format("Replace {} with the new print.", enumerate(documents, "and"))});
  if (changes_.empty()) list_.sections.push_back({"Nothing to do", "Your game is up to date."});
}

void ChangeSheet::add_notes(const Versions& versions) {
  const std::optional<Version>& since = laid_out_.project().since();
  for (const Version& version : versions.all()) {
    if (!since || version.number <= since->number || version.note.empty()) continue;
    list_.notes.emplace_back(version.name.empty() ? version.date : version.name, version.note);
  }
}

void ChangeSheet::load_pictures(const Versions& versions) {
  const Project& project = laid_out_.project();
  std::set<std::string> looks;
  for (const Changes::Remove& removed : changes_.remove) looks.insert({removed.card.front, removed.card.back});
  const auto files = std::make_shared<Files>(project.files());
  for (auto& [look, bytes] : kept_pictures(project.files(), versions, looks)) {
    const auto path = versions.file_of(0, look + ".jpg");
    files->lay_over(path, bytes);
    Diagnostics().attempt([&, &look = look, &bytes = bytes] {
      if (!bitmap_format(bytes)) return;
      const ArtPtr art = project.assets().loaded().art->pictures->load(path, "", bytes, "", {}, files);
      // At about the size at which it is shown.
      constexpr double mm_per_pixel = 0.15;
      const Size size{art->extent.width * mm_per_pixel, art->extent.height * mm_per_pixel};
      pictures_[look] = {{size}, {{Picture{art}, Transform::mapping(art->extent, Box::of(size))}}};
    });
  }
}

Map ChangeSheet::shown_fields(const LockedCard& card) const {
  Map shown;
  for (const auto& [name, value] : card.printed_fields()) {
    if (shown_names_.contains(name)) shown.set(name, value);
  }
  return shown;
}

ChangeList::Face ChangeSheet::face_of(const LockedCard& card, Side side) {
  const std::string& look = side == Side::front ? card.front : card.back;
  if (look.empty()) return {nullptr, "It had no back."};
  if (const auto picture = pictures_.find(look); picture != pictures_.end()) return {&picture->second};
  ++missing_;
  constexpr std::size_t most_facts = 4;
  Names facts;
  for (const auto& [name, value] : side == Side::front ? shown_fields(card) : Map()) {
    if (facts.size() < most_facts && value.truthy() && value.to_text().size() < 30)
      facts.push_back(label_for(name) + " " + in_words(&value));
  }
  return {nullptr, facts.empty() ? "There is no picture of it." : join(facts, " · ")};
}

void ChangeSheet::add_cards() {
  std::array<ChangeList::Section, 3> sections{
      {{"Replace", "Find each card on the left, and put the one on the right in its place."},
       {"Add", "These are new, or there are more of them."},
       {"Take out", "These are no longer in the game, or there are fewer of them."}}};
  auto& [replace, add, take_out] = sections;
  std::map<std::string, std::size_t> places;
  // Cards that change alike share an entry.
  const auto count_in = [&](ChangeList::Section& section, const std::string& key, const auto& make) {
    const auto [place, is_new] = places.try_emplace(section.heading + key, section.entries.size());
    if (is_new) section.entries.push_back(make());
    ChangeList::Entry& entry = section.entries[place->second];
    entry.cards += is_new ? 0 : 1;
    return &entry;
  };
  const std::vector<CardLook> looks = looks_of(laid_out_);
  std::unordered_map<std::string_view, std::size_t> by_id;
  for (const Faces& faces : laid_out_.faces()) by_id.emplace(faces.card->id, by_id.size());
  std::set<std::size_t> replaced;
  for (const Changes::Print& change : changes_.print) {
    const Faces& faces = laid_out_.faces()[by_id.at(change.id)];
    const CardLook& look = looks[by_id.at(change.id)];
    const std::string title = title_of(fields_shown_on(faces), faces.card->group);
    if (!change.replaces) {
      count_in(add, look.front.whole, [&] {
        return ChangeList::Entry{std::nullopt, {{faces.side(Side::front)}}, title};
      });
      continue;
    }
    replaced.insert(*change.replaces);
    const LockedCard& before = changes_.remove[*change.replaces].card;
    const Side side = change.only_back ? Side::back : Side::front;
    const std::string key =
        change.only_back ? before.back + look.back.whole + before.group : before.front + look.front.whole;
    ChangeList::Entry* entry = count_in(replace, key, [&] {
      ChangeLines lines = change.only_back ? ChangeLines{{"", "Only the back has changed."}}
                                           : changes_in_words(faces, before.printed_fields());
      if (!change.only_back && !look.back.is(before.back)) lines.emplace_back("", "The back has changed too.");
      return ChangeList::Entry{
          face_of(before, side), {{faces.side(side), "It has no back."}}, title, 1, std::move(lines)};
    });
    if (entry->title != title) entry->title = title_of({}, faces.card->group);
  }
  for (std::size_t place = 0; place < changes_.remove.size(); ++place) {
    const LockedCard& card = changes_.remove[place].card;
    if (replaced.contains(place)) continue;
    count_in(take_out, card.front, [&] {
      return ChangeList::Entry{face_of(card, Side::front), std::nullopt, title_of(shown_fields(card), card.group)};
    });
  }
  for (ChangeList::Section& section : sections) {
    section.heading += " " + counted(sum_of(section.entries, &ChangeList::Entry::cards), "card");
    if (!section.entries.empty()) list_.sections.push_back(std::move(section));
  }
}

Printout ChangeSheet::printout() const {
  const Project& project = laid_out_.project();
  PdfOptions options = pdf_options(project, ": changes");
  options.press.reset();
  return {change_sheets(list_, project.print().paper, laid_out_.typesetter()), &laid_out_.pictures(), options};
}

}  // namespace deckle
