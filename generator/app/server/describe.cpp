#include "app/server/describe.hpp"

#include <fmt/format.h>

#include "app/common/diagnostic_text.hpp"
#include "app/common/locking.hpp"
#include "app/common/requests.hpp"
#include "app/server/editing/data_file.hpp"
#include "core/json.hpp"
#include "core/wording.hpp"
#include "deck/statistics.hpp"
#include "input/yaml/writing.hpp"
#include "project/release/release.hpp"
#include "scene/fingerprint.hpp"

namespace deckle {
namespace {

/// Gives a face's name, and keeps it to be drawn if the page asks for it.
Value keep(const Scene* scene, Drawings& faces) {
  if (!scene) return {};
  Sheet sheet = face_sheet(*scene);
  Hash look = fingerprint(*scene).add_rounded(scene->cut.corner).add_rounded(scene->cut.safe);
  for (const Path& box : scene->overflows) {
    const Shape mark{box, Color{1, 0, 0, 0.15}, Stroke{{0.9, 0, 0}, 0.6}};
    sheet.overlay.push_back({Shape{box, std::nullopt, Stroke{white, 1.4}}});
    sheet.overlay.push_back({mark});
    look.add(fingerprint(mark).value());
  }
  return Value(faces.by_name.try_emplace(look.hex(), std::move(sheet)).first->first);
}

Value describe_cut(const Cut& cut) {
  return Value(Map{{"width", Value(cut.size.width)},
                   {"height", Value(cut.size.height)},
                   {"shape", Value(name_of(cut.shape, card_shape_names))}});
}

/// As pairs, since JavaScript reorders an object's keys if they are numbers.
Value describe_values(const Map& values, std::string (*text_for)(const Value&)) {
  return Value(mapped(values, [&](const Map::Entry& entry) { return list_of({entry.first, text_for(entry.second)}); }));
}

/// Says what was found on each face: which of the run's problems, and in what words.
class FaceFindings {
 public:
  explicit FaceFindings(const std::vector<Diagnostic>& problems) {
    for (std::size_t number = 0; number < problems.size(); ++number) {
      numbers_[problems[number].key()] = number;
      for (const CardLabel& card : problems[number].cards)
        blamed_[card.id].emplace_back(number, problems[number].message);
    }
  }

  Value of(const std::string& id, const std::vector<Diagnostic>& own) {
    std::map<std::size_t, std::string> messages;
    for (const Diagnostic& problem : own) {
      if (const auto number = value_at(numbers_, problem.key())) messages.emplace(*number, problem.message);
    }
    messages.insert(blamed_[id].begin(), blamed_[id].end());
    return Value(mapped<Value>(messages, [](const auto& found) {
      return Map{{"problem", Value(found.first)}, {"message", Value(found.second)}};
    }));
  }

 private:
  std::unordered_map<std::string, std::size_t> numbers_;
  std::unordered_map<std::string, std::vector<std::pair<std::size_t, std::string>>> blamed_;
};

Value describe_changes(const LaidOutDeck& laid_out) {
  const Project& project = laid_out.project();
  if (!project.lock()) return {};
  Changes changes;
  std::string failure;
  try {
    changes = changes_since_lock(laid_out);
  } catch (const Error& error) {
    // Where `diff` would fail, this fails alike.
    failure = text_of(error);
  }
  const auto to_print = [](const Changes::Print& card) { return list_of({card.id, card.reason}); };
  const auto to_remove = [](const Changes::Remove& gone) {
    return list_of({gone.card.id, gone.reason, gone.description()});
  };
  return Value(Map{{"since", Value(compared_with(project))},
                   {"print", Value(mapped(changes.print, to_print))},
                   {"remove", Value(mapped(changes.remove, to_remove))},
                   {"documents", list_of(changes.documents)},
                   {"backs", Value(unprinted_backs(project, changes))},
                   {"failure", Value(failure)}});
}

Value describe_versions(const Project& project) try {
  const Versions versions(project.files(), project.deck().path());
  return Value(Map{{"all", Value(mapped<Value>(versions.all(), &Version::facts))}, {"failure", Value("")}});
} catch (const Error& error) {
  return Value(Map{{"all", Value(List())}, {"failure", Value(text_of(error))}});
}

Value describe_settings(const Project& project) {
  Map settings{
      {"seed", Value(std::to_string(project.deck().seed))},
      {"lang", Value(project.translation().tag.empty() ? project.deck().language : project.translation().tag)}};
  for (const auto& [key, text] : as_text(project.print())) settings.set(flag_for(key).substr(2), text);
  return Value(std::move(settings));
}

/// Those that can be typed as they stand. A share or a range is a number's stand-in, and a box holds only one line.
Map text_params(const Deck& deck) {
  Map texts;
  for (const auto& [name, value] : deck.params) {
    const std::string* text = value.text();
    if (text && !share_in(value) && !range_length(*text) && text->find('\n') == std::string::npos)
      texts.set(name, value);
  }
  return texts;
}

Value describe_controls(const Project& project) {
  const Deck& deck = project.deck();
  const Names sets = mapped(deck.sets, &Set::name);
  Names languages{deck.language};
  for (const Setting& language : deck.languages) languages.push_back(language.key());
  return Value(Map{{"params", describe_values(deck.params, yaml_literal)},
                   {"texts", describe_values(text_params(deck), cell_text)},
                   {"sets", list_of(sets)},
                   {"selected", list_of(project.sets())},
                   {"languages", list_of(languages)},
                   {"settings", describe_settings(project)}});
}

}  // namespace

void describe_cards(ShownDeck& deck) {
  const LaidOutDeck& laid_out = deck.laid_out;
  const Project& project = laid_out.project();
  deck.faces.pictures = project.assets().pictures();
  FaceFindings findings(laid_out.problems().all());
  for (const Faces& own : laid_out.faces()) {
    const Card& card = *own.card;
    deck.cards.emplace_back(Map{{"id", Value(card.id)},
                                {"name", Value(card.name())},
                                {"set", Value(card.set)},
                                {"group", Value(card.group)},
                                {"cut", describe_cut(project.deck().group_of(card).look.cut)},
                                {"front", keep(own.side(Side::front), deck.faces)},
                                {"back", keep(own.side(Side::back), deck.faces)},
                                {"fields", describe_values(card.fields, cell_text)},
                                {"findings", findings.of(card.id, own.problems)}});
  }
}

void describe(ShownDeck& deck) {
  const LaidOutDeck& laid_out = deck.laid_out;
  const Project& project = laid_out.project();
  describe_cards(deck);
  FaceFindings findings(laid_out.problems().all());
  const auto describe_document = [&](const Document& document) {
    List pages;
    for (const Scene& page : document.pages) {
      pages.emplace_back(Map{{"cut", describe_cut(page.cut)},
                             {"front", keep(&page, deck.faces)},
                             {"findings", findings.of("", document.findings.at(pages.size()))}});
    }
    return Map{{"name", Value(document.name)}, {"pages", Value(std::move(pages))}};
  };
  const auto tunable_text = [](const Tunable& tunable) {
    const std::string cards = tunable.cards.value().to_text();
    return fmt::format("{} of {}", tunable.field.value().to_text(), cards == "*" ? "any card" : cards);
  };
  const bool has_stars = most_of(project.deck().checks, &Check::star) > 0;
  deck.description = Value(Map{{"name", Value(project.title())},
                               {"stem", Value(project.name())},
                               {"release", Value(release_name(project))},
                               {"stamp", Value(stamp_of(*project.deck().file.source))},
                               {"bots", list_of(project.deck().playtest ? project.plan().known_bots() : Names())},
                               {"tunables", Value(mapped<Value>(project.deck().tunables, tunable_text))},
                               {"hasStars", Value(has_stars)},
                               {"isOnline", Value(!project.deck().remote.empty())},
                               {"controls", describe_controls(project)},
                               {"cards", Value(deck.cards)},
                               {"icons", list_of(project.deck().icon_names())},
                               {"documents", Value(mapped<Value>(laid_out.documents(), describe_document))},
                               {"changes", describe_changes(laid_out)},
                               {"versions", describe_versions(project)},
                               {"statistics", to_value(count_values(project.cards(), project.pick_notes()))}});
}

Value describe(const std::vector<Diagnostic>& problems) {
  return Value(mapped<Value>(problems, [](const Diagnostic& problem) {
    return Map{{"error", Value(problem.severity == Severity::error)},
               {"text", Value(to_string(problem))},
               {"words", Value(plain_words(problem))}};
  }));
}

std::string text_of(const Error& error) {
  const auto if_error = [](const Diagnostic& each) { return each.severity == Severity::error ? to_string(each) : ""; };
  return sum_of(error.diagnostics(), if_error);
}

std::string plain_words(const Diagnostic& problem) {
  std::string words = capitalised(problem.message);
  if (!problem.cards.empty()) {
    words += fmt::format(" ({}{})", key_of(problem.cards.front().id),
                         problem.cards.size() > 1 ? " and " + counted(problem.cards.size() - 1, "other card") : "");
  }
  std::string hint = problem.hint.text(flag_of);
  // A hint about a line of a file says what to write there.
  if (problem.where.line > 0 && !hint.starts_with("did you mean")) hint.clear();
  return words + (hint.empty() ? "" : ": " + hint) + (hint.ends_with('?') ? "" : ".");
}

std::string stamp_of(const Source& source) { return Hash().add(source.text).hex(); }

}  // namespace deckle
