#include "project/pipeline.hpp"

#include <algorithm>
#include <utility>

#include "deck/checks.hpp"
#include "print/impose.hpp"
#include "project/box.hpp"

namespace deckle {

LaidOutDeck::LaidOutDeck(const Project& project, const CardRefs& cards, Purpose purpose, const Progress& progress)
    : project_(project), layout_(project) {
  using enum Purpose;
  const bool prints = purpose == print_all || purpose == print_some;
  const Sides sides = purpose == show_fronts ? Sides::front : purpose == show_backs ? Sides::back : Sides::both;
  if (prints || purpose == export_images || purpose == export_game || purpose == lock)
    problems_ = required_checks(project);
  problems_.add_all(project.notes());

  Diagnostics of_cards;
  faces_ = layout_.lay_out(cards, sides, of_cards, progress);
  if (cards.empty() && purpose != lock && purpose != compare && purpose != show_both)
    of_cards.add(no_cards(project.deck()));
  has_whole_faces_ = !of_cards.has_errors();
  if (prints) impose_cards(of_cards);

  const bool needs_documents = purpose == print_all || purpose == export_game || purpose == list_texts;
  if (needs_documents || ((purpose == lock || purpose == compare) && cards.size() == project.cards().size()))
    documents_ = lay_out_documents(project, layout_, problems_of_documents_);

  problems_.add_all(of_cards.all());
  if (needs_documents) problems_.add_all(problems_of_documents_.all());
}

LaidOutDeck::LaidOutDeck(const Project& project, std::vector<Faces> faces, bool with_documents)
    : project_(project), layout_(project), has_whole_faces_(true), faces_(std::move(faces)) {
  impose_cards(problems_);
  if (with_documents) documents_ = lay_out_documents(project, layout_, problems_);
}

void LaidOutDeck::impose_cards(Diagnostics& problems) {
  const Deck& deck = project_.deck();
  const PrintSettings& settings = project_.print();
  const Look* last = nullptr;
  const std::vector<Printable> printables = mapped(faces_, [&](const Faces& faces) {
    const Look& look = deck.group_of(*faces.card).look;
    const bool is_first = std::exchange(last, &look) != &look;
    return Printable{look.cut,   faces.back != nullptr,    look.size_at,
                     look.split, project_.own_bleed(look), is_first && look.new_sheet};
  });
  const bool needs_backs = settings.layout == SheetLayout::duplex || settings.layout == SheetLayout::fold;
  if (needs_backs && !problems.has_errors() && std::ranges::none_of(printables, &Printable::has_back)) {
    problems.add({deck.file,
                  "this layout prints backs, and none of these cards has one",
                  {"name a template under 'back:', or use ", Choice::layout, " fronts"}});
  }
  problems.attempt([&] { pages_ = impose(printables, settings); });
  sheet_count_ = most_of(pages_, &Page::sheet);
}

Diagnostics check_all(const Project& project, const Progress& progress) {
  Diagnostics problems = LaidOutDeck(project, project.cards(), Purpose::print_all, progress).problems();
  if (!project.deck().box || problems.has_errors()) return problems;
  const LaidOutBox box(project, project.cards(), false);
  problems.add_all(box.problems().all());
  return problems;
}

void check_other_languages(const Project& project, Diagnostics& problems, const Progress& progress) {
  std::set<std::string> known;
  for (const Diagnostic& problem : problems.all()) known.insert(problem.where.to_string() + problem.message);
  for (const Setting& language : project.deck().languages) {
    DeckOptions options = project.options();
    options.language.tag = language.part(Value(language.key()));
    Diagnostics own;
    own.attempt([&] {
      const Project translated(options, project.files());
      own = check_all(translated, progress);
    });
    for (Diagnostic problem : own.all()) {
      if (known.contains(problem.where.to_string() + problem.message)) continue;
      problem.message = "in " + language.key() + ", " + problem.message;
      problem.cause.clear();
      problems.add(std::move(problem));
    }
  }
}

Diagnostics required_checks(const Project& project) {
  Diagnostics problems;
  run_required_checks(project.deck(), project.all_cards(), problems);
  return problems;
}

}  // namespace deckle
