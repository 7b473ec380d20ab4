#include "project/rulebook.hpp"

#include "deck/rules_files.hpp"
#include "input/encoding.hpp"
#include "layout/rulebook/size_limits.hpp"
#include "project/reprint/translations.hpp"

namespace deckle {
namespace {

Rulebook from_markdown(const Setting& file, const Scope& scope, const Project& project, FaceLayout& layout,
                       Diagnostics& problems) {
  const RulesSource& rules = *project.deck().rules;
  const Size paper = project.print().paper;
  RulebookDesign design{rules.size ? rules.size->read(scope).size(face_sizes()) : paper.upright()};
  if (rules.columns) design.columns = rules.columns->read(scope);
  if (rules.margin) design.margin = rules.margin->read(scope);
  if (rules.page) design.page = &project.assets().load_template(rules.page->read(scope));
  std::filesystem::path path = file.path();
  if (const std::string& tag = project.translation().tag; !tag.empty()) {
    const auto translated = translated_file(path, tag);
    design.is_translated = project.files().exists(translated);
    if (design.is_translated) path = translated;
    problems.add_all(translations_behind(project, {tag}));
  }
  const SourcePtr text = decode_text(
      path, project.files().read(path, "the rules", most_rulebook_megabytes * limits::megabyte, file.where()));
  problems.add_unless(project.deck().allowed, encoding_doubt(text));
  return set_rulebook(text, design, scope, layout.composer(), problems);
}

Rulebook rules_of(const Project& project, FaceLayout& layout, Diagnostics& problems) {
  const Deck& deck = project.deck();
  Rulebook book;
  try {
    std::optional<Translator> translator = project.translation().translator();
    const RootScope root = layout.scope(deck.random_key().add("rules"), translator ? &*translator : nullptr);
    const CardScope scope(root, deck.random_key().add("rules"));
    const Setting file = deck.rules->from.read(scope);
    const std::string extension = lower(file.path().extension().string());
    if (deck.rules->is_markdown && (extension == ".yaml" || extension == ".yml")) {
      throw file.mismatch("a Markdown file", "for a template, write just rules: " + file.text());
    }
    if (deck.rules->is_markdown || extension == ".md" || extension == ".markdown") {
      book = from_markdown(file, scope, project, layout, problems);
    } else {
      SharedSizes sizes = layout.shared_sizes();
      book.pages.push_back(layout.composer().compose(project.assets().load_template(file), {rules_page_size}, scope,
                                                     Hash().add("rules"), sizes, problems));
    }
    if (translator) project.translation().account_for(*translator, book.texts, problems);
    if (problems.has_errors()) return {};
    for (const Scene& page : book.pages) {
      Diagnostics own;
      layout.check(page, own);
      problems.add_all(book.findings.emplace_back(own.without(deck.allowed)));
    }
  } catch (const Error& error) {
    problems.add_all(error);
  } catch (const LimitPassed& limit) {
    problems.add(limit.reason);
  }
  if (problems.has_errors()) return {};
  return book;
}

}  // namespace

Rulebook lay_out_rules(const Project& project, FaceLayout& layout, Diagnostics& problems) {
  Rulebook book;
  if (project.deck().rules)
    layout.lay_out_document([&](Diagnostics& own) { book = rules_of(project, layout, own); }, problems);
  return book;
}

}  // namespace deckle
