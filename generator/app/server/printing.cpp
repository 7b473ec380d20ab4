#include "app/server/printing.hpp"

#include <algorithm>
#include <unordered_set>

#include "app/common/locking.hpp"
#include "export/zip_file.hpp"
#include "print/cut_file.hpp"
#include "project/output/pdfs.hpp"
#include "project/release/release.hpp"
#include "project/reprint/change_sheet.hpp"

namespace deckle {
namespace {

CardRefs cards_for(const Project& project, const Arguments& form) {
  const std::string what = form.text("what");
  CardRefs cards = project.cards();
  if (what == "changed") cards = changed_among(cards, ComparedDeck(project).changes());
  if (what == "selection") {
    const Names listed = form.all("card");
    const std::unordered_set<std::string> ids(listed.begin(), listed.end());
    std::erase_if(cards, [&](const Card* card) { return !ids.contains(card->id); });
  }
  if (cards.empty() && !project.cards().empty()) {
    throw Error({}, what == "changed" ? "no card has changed since " + compared_with(project) : "no card is selected");
  }
  return cards;
}

/// A printout, with all that it is made from.
struct Job {
  Job(const ServedDeck& deck, const Arguments& form, std::shared_ptr<Files> files)
      : open(deck.options(controls_in(form)), std::move(files)) {
    const std::string what = form.text("what");
    if (what == "sheet") {
      printout = changes.emplace(compared.emplace(open.project)).printout();
      return;
    }
    const CardRefs cards = cards_for(open.project, form);
    if (what == "box") {
      box.emplace(open.project, cards, form.has("sleeved")).problems().throw_if_errors();
      printout = box_printout(*box);
      return;
    }
    if (form.text("to") == "cricut" && what != "document") {
      cricut.emplace(open.project.options_to_vary(), read_export_options(form.only({"to"})), open.project.files(),
                     [&](const Project& project) { return cards_for(project, form); });
      cricut->laid_out().problems().throw_if_errors();
      printout = {mapped(cricut->plan("").images, &ImageJob::sheet), &cricut->laid_out().pictures(), {}};
      return;
    }
    laid_out
        .emplace(open.project, cards,
                 what == "changed" || what == "selection" ? Purpose::print_some : Purpose::print_all)
        .problems()
        .throw_if_errors();
    if (what != "document") {
      printout = cards_printout(*laid_out);
      return;
    }
    const Document* document = find_by(laid_out->documents(), form.text("document"), &Document::name);
    if (!document)
      throw Error(open.project.deck().file, "this deck has no " + printable(form.text("document")),
                  "name its file under 'rules:' or 'documents:'");
    printout = document_printout(*laid_out, *document);
  }

  OpenProject open;
  std::optional<LaidOutDeck> laid_out;
  std::optional<LaidOutBox> box;
  std::optional<Export> cricut;
  std::optional<ComparedDeck> compared;
  std::optional<ChangeSheet> changes;
  Printout printout;
};

}  // namespace

Value Printing::sheets(const Arguments& form) {
  const auto is_current = [known = form.text("known")](const Listing& listing) {
    return listing.name == known && !has_changed(listing.stamps);
  };
  {
    const std::scoped_lock lock(mutex_);
    if (std::ranges::any_of(kept_, is_current)) return {};
    if (refused_ && refused_->form == form && !has_changed(refused_->stamps)) throw Error(refused_->error);
  }
  const auto files = deck_.files();
  // A deck that is gone is refused before any file is read.
  files->note(deck_.path());
  try {
    return list_sheets(form, files);
  } catch (const Error& error) {
    const std::scoped_lock lock(mutex_);
    refused_ = {form, files->stamps(), error};
    throw;
  }
}

Value Printing::list_sheets(const Arguments& form, const std::shared_ptr<Files>& files) {
  constexpr std::size_t most_kept = 4;
  const auto job = std::make_shared<const Job>(deck_, form, files);
  const Project& project = job->open.project;
  const auto press = job->printout.options.press ? project.press() : nullptr;
  const auto drawings = std::make_shared<Drawings>(Drawings{{}, {job, job->printout.pictures}, press});
  const Hash colors = Hash().add(press ? press->profile() : "");
  const bool has_cards = job->laid_out && form.text("what") != "document";
  List pages;
  for (const Sheet& sheet : job->printout.sheets) {
    const Page* page = has_cards ? &job->laid_out->pages().at(pages.size()) : nullptr;
    pages.emplace_back(Map{
        {"name", Value(drawings->by_name.try_emplace(look_of(sheet).add(colors.value()).hex(), sheet).first->first)},
        {"width", Value(sheet.size.width)},
        {"height", Value(sheet.size.height)},
        {"sheet", Value(page ? page->sheet : pages.size() + 1)},
        {"isBack", Value(page && page->side == Side::back)}});
  }
  const std::size_t cards = has_cards     ? job->laid_out->faces().size()
                            : job->box    ? job->box->cards().size()
                            : job->cricut ? job->cricut->laid_out().faces().size()
                                          : 0;
  const std::size_t cut_files = has_cards ? cut_plans(job->laid_out->pages()).size() : 0;
  const std::scoped_lock lock(mutex_);
  const std::string name = Hash().add(Value(pages).to_json()).hex();
  std::erase_if(kept_, [&](const Listing& listing) { return listing.name == name; });
  kept_.push_back({name, files->stamps(), drawings});
  if (kept_.size() > most_kept) kept_.pop_front();
  return Value(Map{{"name", Value(name)},
                   {"cards", Value(cards)},
                   {"cutFiles", Value(cut_files)},
                   {"pages", Value(std::move(pages))}});
}

std::string Printing::pdf(const Arguments& form) const {
  return to_bytes(Job(deck_, form, deck_.files()).printout.pdf());
}

std::string Printing::cut_files(const Arguments& form) const {
  const Job job(deck_, form, deck_.files());
  const CutFormat format = job.open.project.print().cut_file;
  const auto plans = job.laid_out ? cut_plans(job.laid_out->pages()) : std::vector<const CutPlan*>();
  if (plans.empty()) throw Error({}, "these sheets have no cut file");
  if (plans.size() == 1) return cut_file_text(*plans.front(), format);
  ZipFile zip;
  for (const CutPlan* plan : plans)
    zip.add(job.open.project.name() + cut_file_ending(*plan, format), cut_file_text(*plan, format));
  return to_bytes([&](const Sink& sink) { zip.write(sink); });
}

std::string Printing::release(const Arguments& form) const {
  const auto files = deck_.files();
  const Release release(deck_.options(controls_in(form)), *files);
  return to_bytes([&](const Sink& sink) { release.write_zip(sink); });
}

std::string Printing::exported(const Arguments& form) const {
  const auto files = deck_.files();
  const Export job(deck_.options(controls_in(form)), read_export_options(form.only({"to", "url-base"})), *files,
                   [&](const Project& project) { return cards_for(project, form); });
  job.laid_out().problems().throw_if_errors();
  const ExportPlan plan = job.plan("out/" + job.name());
  if (plan.images.empty()) return to_bytes(plan.write_main);
  return to_bytes([&](const Sink& sink) { zip_export(plan, job.laid_out().pictures(), sink); });
}

std::shared_ptr<const Drawings> Printing::showing(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  const Listing* found =
      find_by(kept_, true, [&](const Listing& each) { return each.drawings->by_name.contains(name); });
  return found ? found->drawings : nullptr;
}

}  // namespace deckle
