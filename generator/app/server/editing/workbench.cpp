#include "app/server/editing/workbench.hpp"

#include <fmt/format.h>

#include <unordered_set>

#include "app/server/describe.hpp"
#include "core/wording.hpp"
#include "input/tables/json_reader.hpp"
#include "input/tables/picture_folder.hpp"
#include "platform/trust.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

/// An error counts once for each card that has it.
std::size_t fault_count(const std::vector<Diagnostic>& problems) {
  return sum_of(problems, [](const Diagnostic& each) {
    return each.severity == Severity::error ? std::max<std::size_t>(each.cards.size(), 1) : 0;
  });
}

/// Those whose id and fields no card of `other` has; or if there are none, the first.
CardRefs cards_not_in(const Project& project, const Project& other) {
  std::unordered_map<std::string_view, const Card*> known;
  for (const Card* card : other.cards()) known.emplace(card->id, card);
  const auto is_same = [](const Map::Entry& a, const Map::Entry& b) {
    return a == b && a.second.to_text() == b.second.to_text();
  };
  const CardRefs cards = filtered(project.cards(), [&](const Card* card) {
    const auto found = known.find(card->id);
    return found == known.end() || !std::ranges::equal(found->second->fields, card->fields, is_same);
  });
  return cards.empty() && !project.cards().empty() ? CardRefs{project.cards().front()} : cards;
}

std::vector<Diagnostic> with_checks(const LaidOutDeck& laid_out) {
  return concatenated(required_checks(laid_out.project()).all(), laid_out.problems().all());
}

/// What `deckle check` would find.
Diagnostics problems_of(const DeckOptions& options, Files& files) {
  Diagnostics problems;
  problems.attempt([&] {
    const Project project(options, files);
    problems = check_all(project);
    if (!problems.has_errors()) check_other_languages(project, problems);
  });
  return problems;
}

}  // namespace

Workbench::Workbench(const ServedDeck& deck, SnapshotCache& snapshots, const Arguments& form, std::string_view upload)
    : deck_(deck),
      snapshots_(snapshots),
      form_(form),
      upload_(upload),
      revision_(fresh_revision()),
      earlier_(snapshots.last_shown(controls_in(form))) {}

Revision Workbench::fresh_revision() const { return {*deck_.files(), deck_.is_in_studio() ? root() : ""}; }

fs::path Workbench::root() const { return root_of(deck_.path()); }

Setting Workbench::json(const std::string& name) const {
  return {parse_json(make_source(name, form_.text(name))), {}, name};
}

DeckOptions Workbench::options() const {
  DeckOptions options = deck_.options(controls_in(form_));
  if (earlier_) options.earlier_assets = earlier_->open.project.assets().loaded();
  return options;
}

const Project& Workbench::project() {
  if (open_) return open_->project;
  DeckOptions plain = options();
  plain.will_draw = false;
  return open_.emplace(std::move(plain), deck_.files()).project;
}

fs::path Workbench::keep_picture(const fs::path& folder) {
  const fs::path name = portable_name(printable(form_.text("file")));
  if (!is_picture_name(name)) {
    throw Error({}, fmt::format("{} is not a picture that Deckle can draw", quote(form_.text("file"))),
                "use a PNG, JPEG, WebP or SVG file");
  }
  if (deck_.files()->is_file(folder / name) && !deck_.files()->respelt(folder / name, folder) &&
      revision_.bytes(folder / name) == upload_)
    return folder / name;
  fs::path path = revision_.free_path(folder / name);
  revision_.put(path, std::string(upload_));
  return path;
}

List cards_that_differ(const ShownDeck& deck, const ShownDeck* before) {
  const auto look_of = [](const Value& card) {
    return fmt::format("{} {} {}", card.map()->find("id")->to_text(), card.map()->find("front")->to_text(),
                       card.map()->find("back")->to_text());
  };
  std::unordered_set<std::string> known;
  for (const Value& card : before ? before->cards : List()) known.insert(look_of(card));
  return filtered(deck.cards, [&](const Value& card) { return !known.contains(look_of(card)); });
}

std::shared_ptr<const ShownDeck> Workbench::try_out(bool of_data) {
  const SnapshotPtr seen = of_data ? nullptr : snapshot();
  const auto with_new_fields = [&](const Project& changed) { return cards_not_in(changed, project()); };
  const auto trial =
      of_data ? std::make_shared<ShownDeck>(options(), revision_.as_if_written(), with_new_fields, Purpose::list_texts)
              : std::make_shared<ShownDeck>(options(), revision_.as_if_written());
  const Project& changed = trial->open.project;
  const std::vector<Diagnostic> problems = of_data ? with_checks(trial->laid_out) : trial->laid_out.problems().all();
  if (const std::size_t faults = fault_count(problems); faults > 0) {
    const std::size_t before =
        fault_count(of_data ? with_checks(LaidOutDeck(project(), cards_not_in(project(), changed), Purpose::list_texts))
                            : seen->problems);
    if (faults > before) throw Error(problems);
  }
  try_unseen(changed);
  describe_cards(*trial);
  const ShownDeck* before = seen ? seen->shown.get() : earlier_.get();
  changed_cards_ = cards_that_differ(*trial, before);
  const std::size_t had = of_data ? project().cards().size() : before ? before->cards.size() : 0;
  lost_cards_ = had - std::min(had, changed.cards().size());
  return trial;
}

void Workbench::try_unseen(const Project& seen) const {
  const Deck& deck = seen.deck();
  const DeckOptions& own = seen.options();
  const bool is_plain =
      controls_in(form_) == Arguments() && own.overrides.params.empty() && !own.overrides.seed && !own.fresh;
  if (is_plain && seen.sets().size() == deck.sets.size() && !deck.box && deck.languages.empty()) return;
  const DeckOptions options{
      .deck = deck_.path(), .sets = {{"all"}}, .will_draw = true, .earlier_assets = seen.assets().loaded()};
  const std::vector<Diagnostic> problems = problems_of(options, *revision_.as_if_written()).all();
  if (fault_count(problems) > 0 && fault_count(problems) > fault_count(problems_of(options, *deck_.files()).all()))
    throw Error(problems);
}

}  // namespace deckle
