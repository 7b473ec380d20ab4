#include "project/release/release.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/wording.hpp"
#include "export/zip_file.hpp"
#include "print/cut_file.hpp"
#include "project/release/game_picture.hpp"
#include "project/reprint/change_sheet.hpp"

namespace deckle {
namespace {

DeckOptions whole_game(DeckOptions options) {
  options.print = {.ink = Ink::full};
  options.will_print = true;
  return options;
}

std::string text_of(const PrintSettings& settings, const char* key) { return as_text(settings).find(key)->to_text(); }

/// Its paper, and what else sets it apart from the others.
std::string label_of(const PrintSettings& own, const std::vector<PrintSettings>& all) {
  std::string label = text_of(own, "paper");
  if (own.layout == SheetLayout::single) label = "print-shop";
  const auto differs = [&](const PrintSettings& other) {
    return other.paper == own.paper && other.layout != own.layout && other.layout != SheetLayout::single;
  };
  if (own.layout != SheetLayout::single && std::ranges::any_of(all, differs)) label += "-" + text_of(own, "layout");
  if (own.sides != SideOrder::alternate) label += "-" + text_of(own, "sides");
  if (own.marks == Marks::silhouette) label += "-silhouette";
  if (own.color == ColorModel::cmyk) label += "-cmyk";
  return own.ink == Ink::low ? label + "-low-ink" : label;
}

bool has_backs(const std::vector<Faces>& faces, const std::set<std::string>* among = nullptr) {
  return std::ranges::any_of(faces,
                             [&](const Faces& own) { return own.back && (!among || among->contains(own.card->id)); });
}

}  // namespace

Release::Release(DeckOptions options, Files& files)
    : game_(whole_game(std::move(options)), {ExportTarget::vtt, {vtt_dpi}}, files, &Project::cards),
      problems_(game_.laid_out().problems()) {
  problems_.throw_if_errors();
  add_changes();
  const std::vector<PrintOptions> chosen = editions();
  const auto settings =
      mapped(chosen, [&](const PrintOptions& edition) { return print_settings(edition, project().written_print()); });
  for (std::size_t i = 0; i < chosen.size(); ++i) add_edition(chosen[i], label_of(settings[i], settings));

  add_if_possible("the virtual table",
                  [&] { contents_.table = add(project().name(), ".vtt", game_.plan("").write_main); });
  contents_.picture = add(project().name(), ".png", writer_of(game_picture(game_.laid_out())));
  add("0-read-me-first", ".pdf", writer_of(read_me_pdf(game_.laid_out(), contents_)));
  std::rotate(files_.begin(), files_.end() - 1, files_.end());
}

std::string release_name(const Project& project) {
  const std::string& version = project.deck().version;
  return portable_name(project.name() + (version.empty() ? "" : "-" + printable(version)) + ".zip");
}

void Release::write_zip(const Sink& sink) const {
  ZipFile zip;
  for (const auto& [file, place] : files_) zip.add(file, drawn_.read(place));
  zip.write(sink);
}

std::string Release::add(const std::string& stem, const std::string& ending, const Writer& writer) {
  std::string file = stem + ending;
  for (int number = 2; find_by(files_, lower(file), [](const auto& other) { return lower(other.first); }); ++number)
    file = fmt::format("{}-{}{}", stem, number, ending);
  files_.emplace_back(file, drawn_.add(to_bytes(writer)));
  return file;
}

std::string Release::add_once(const std::string& stem, const Printout& printout) {
  const PdfOptions& options = printout.options;
  Hash look = Hash().add(
      fmt::format("{} {} {}", options.max_dpi, options.lossless, options.press ? options.press->press->profile() : ""));
  for (const Sheet& sheet : printout.sheets) look.add(look_of(sheet).value());
  std::string& file = pdfs_[look.value()];
  if (file.empty()) file = add(project().name() + "-" + stem, ".pdf", printout.pdf(project().options().progress));
  return file;
}

void Release::add_if_possible(const std::string& what, const std::function<void()>& make) {
  try {
    make();
  } catch (const Error& error) {
    const Diagnostic& cause = *find_by(error.diagnostics(), Severity::error, &Diagnostic::severity);
    problems_.add({cause.where, fmt::format("the release leaves out {}: {}", what, cause.message), {}, Severity::note});
  }
}

std::vector<PrintOptions> Release::editions() const {
  std::vector<PrintOptions> all = project().editions();
  if (all.empty()) {
    for (const char* paper : {"a4", "letter"}) {
      for (const Ink ink : {Ink::full, Ink::low})
        all.push_back({.paper = parse_size(paper, paper_sizes()), .ink = ink});
    }
  }
  // What `print` says of the designer's own printer, press or machine is of no use to others.
  const PrintOptions& own = project().written_print();
  for (PrintOptions& edition : all) {
    if (!edition.layout && !edition.sides && own.layout.value_or(SheetLayout::single) == SheetLayout::single)
      edition.layout = has_backs(game_.laid_out().faces()) ? SheetLayout::duplex : SheetLayout::fronts;
    if (!edition.marks && own.marks == Marks::silhouette) edition.marks = Marks::crop;
    if (!edition.cut_file && edition.marks != Marks::silhouette) edition.cut_file = CutFormat::none;
    if (!edition.color && !edition.profile) edition.color = ColorModel::rgb;
    edition.sides = edition.sides.value_or(SideOrder::alternate);
    edition.back_offset = edition.back_offset.value_or(Point());
    edition.ink = edition.ink.value_or(Ink::full);
  }
  return all;
}

DeckOptions Release::options_for(const PrintOptions& edition) const {
  DeckOptions options = project().options_to_vary();
  options.print = edition;
  options.sets = {project().sets()};
  return options;
}

void Release::add_changes() {
  const Versions versions(project().files(), project().deck().path());
  const std::string& today = project().deck().version;
  for (auto version = versions.all().rbegin(); version != versions.all().rend() && !project().options().fresh;
       ++version) {
    if (!today.empty() && version->name == today) continue;
    DeckOptions options = options_for({.paper = rules_page_size, .color = ColorModel::rgb});
    options.since = Setting(Value(fmt::format("#{}", version->number)), project().deck().file, "since");
    options.as_printed = true;
    const Project since(std::move(options), project().files());
    if (since.lock()->printed_count() == 0) continue;
    const ComparedDeck compared(since);
    // Versions with no names are told apart by their cards alone.
    if (compared.changes().empty() && today.empty()) continue;
    contents_.earlier = version->name.empty() ? "the one of " + version->date : version->title();
    contents_.changes = add_once("changes", ChangeSheet(compared).printout());
    for (const Changes::Print& change : compared.changes().print) changed_.insert(change.id);
    return;
  }
}

const std::vector<Faces>& Release::faces_for(const Project& edition) {
  // A press has warnings of its own.
  const auto is_alike = [&](const LaidOutDeck& other) {
    return other.project().print().ink == edition.print().ink && !edition.press();
  };
  if (is_alike(game_.laid_out())) return game_.laid_out().faces();
  if (const LaidOutDeck* known = find_by(laid_out_, true, is_alike)) return known->faces();
  problems_.add_all(laid_out_.emplace_back(edition, edition.cards(), Purpose::show_both, edition.options().progress)
                        .problems()
                        .all());
  problems_.throw_if_errors();
  return laid_out_.back().faces();
}

void Release::add_edition(const PrintOptions& edition, const std::string& label) {
  const Project& own = variants_.emplace_back(options_for(edition), project().files());
  const PrintSettings& settings = own.print();
  const std::string paper = text_of(settings, "paper");
  const bool is_new_paper =
      !find_by(contents_.editions, settings.paper, [](const auto& other) { return other.settings.paper; });
  const LaidOutDeck laid_out(own, faces_for(own), is_new_paper);
  problems_.add_all(laid_out.problems().all());
  problems_.throw_if_errors();

  const std::string file = add_once("cards-" + label, cards_printout(laid_out));
  if (find_by(contents_.editions, file, &ReleaseContents::Edition::file)) return;
  ReleaseContents::Edition listed{file, settings, laid_out.sheet_count(), laid_out.pages().front().registration};
  for (const CutPlan* plan : cut_plans(laid_out.pages())) {
    listed.cut_files.push_back(add(file.substr(0, file.rfind('.')), cut_file_ending(*plan, settings.cut_file),
                                   writer_of(cut_file_text(*plan, settings.cut_file))));
  }
  contents_.editions.push_back(std::move(listed));
  if (is_new_paper) add_documents(laid_out, paper);
  if (changed_.empty() || changed_.size() == own.cards().size() || settings.cut_file != CutFormat::none) return;
  const ProjectVariant update(own, [&](DeckOptions& options) {
    if (settings.layout == SheetLayout::single || has_backs(laid_out.faces(), &changed_)) return false;
    options.print.layout = SheetLayout::fronts;
    options.print.sides = SideOrder::alternate;
    return true;
  });
  const LaidOutDeck changed(
      update.get(), filtered(laid_out.faces(), [&](const Faces& faces) { return changed_.contains(faces.card->id); }),
      false);
  changed.problems().throw_if_errors();
  contents_.editions.back().changed = add_once("changed-" + label, cards_printout(changed));
}

void Release::add_documents(const LaidOutDeck& laid_out, const std::string& paper) {
  const Project& own = laid_out.project();
  const auto list = [&](const std::string& name, const Printout& printout, bool follows_paper) {
    const std::string file = add_once(follows_paper ? name + "-" + paper : name, printout);
    if (!find_by(contents_.documents, file, &ReleaseContents::Pages::file))
      contents_.documents.push_back({file, name, printout.sheets.front().size, printout.sheets.size()});
  };
  for (const Document& document : laid_out.documents()) {
    const Printout printout = document_printout(laid_out, document);
    list(document.name, printout, !find_by(own.deck().documents, document.name, &DocumentSource::name)->size);
  }
  const LaidOutBox box(own, own.cards(), false);
  const auto add_box = [&] {
    box.problems().throw_if_errors();
    list("box", box_printout(box), true);
    problems_.add_all(box.problems().all());
  };
  own.deck().box ? add_box() : add_if_possible("the box for " + paper, add_box);
}

}  // namespace deckle
