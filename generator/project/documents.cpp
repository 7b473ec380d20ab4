#include "project/documents.hpp"

#include "deck/card_ids.hpp"
#include "deck/checks.hpp"
#include "deck/document_files.hpp"
#include "input/encoding.hpp"
#include "layout/rulebook/size_limits.hpp"
#include "project/reprint/translations.hpp"

namespace deckle {
namespace {

/// Adds `cards`, which is made only if an expression asks for it. A name of the deck's own goes first.
class DocumentScope final : public Scope {
 public:
  DocumentScope(const Scope& parent, const Project& project) : Scope(&parent), project_(project) {}

  [[nodiscard]] std::optional<Value> find(std::string_view name) const override {
    if (name != "cards" || project_.deck().globals.find(name)) return Scope::find(name);
    if (!cards_) cards_ = cards_as_values(project_.deck(), project_.cards());
    return cards_;
  }

  [[nodiscard]] Names names() const override { return concatenated(Scope::names(), Names{"cards"}); }

 private:
  const Project& project_;
  mutable std::optional<Value> cards_;
};

/// Those of the selected sets; or, if they have none, of any.
Names ids_matching(const Project& project, const std::string& pattern, const Location& where) {
  const CardRefs selected = cards_named(project.cards(), pattern, where);
  return mapped(selected.empty() ? some_cards_named(refs_to(project.all_cards()), pattern, where) : selected,
                &Card::id);
}

Document from_markdown(const DocumentSource& source, const Setting& file, const Scope& scope, const Project& project,
                       FaceLayout& layout, Diagnostics& problems) {
  const Size paper = project.print().paper;
  RulebookDesign design{source.size ? source.size->read(scope).size(face_sizes()) : paper.upright()};
  if (source.columns) design.columns = source.columns->read(scope);
  if (source.margin) design.margin = source.margin->read(scope);
  if (source.page) design.page = &project.assets().load_template(source.page->read(scope));
  design.cards_matching = std::bind_front(ids_matching, std::cref(project));
  std::filesystem::path path = file.path();
  if (const std::string& tag = project.translation().tag; !tag.empty()) {
    const auto translated = translated_file(path, tag);
    design.is_translated = project.files().exists(translated);
    if (design.is_translated) path = translated;
    problems.add_all(translations_behind(project, {tag}));
  }
  const SourcePtr text = decode_text(
      path, project.files().read(path, "the " + source.name, most_rulebook_megabytes * limits::megabyte, file.where()));
  problems.add_unless(project.deck().allowed, encoding_doubt(text));
  return set_rulebook(text, design, scope, layout.composer(), problems);
}

Document document_of(const DocumentSource& source, const Project& project, FaceLayout& layout, Diagnostics& problems) {
  const Deck& deck = project.deck();
  Document book;
  try {
    std::optional<Translator> translator = project.translation().translator();
    const RootScope root = layout.scope(deck.random_key().add(source.name), translator ? &*translator : nullptr);
    const CardScope blank(root, deck.random_key().add(source.name));
    const DocumentScope scope(blank, project);
    const Setting file = source.from.read(scope);
    const std::string extension = lower(file.path().extension().string());
    if (source.is_markdown && is_yaml_name(extension)) {
      throw file.mismatch("a Markdown file", "for a template, write just " + source.name + ": " + file.text());
    }
    if (source.is_markdown || extension == ".md" || extension == ".markdown") {
      book = from_markdown(source, file, scope, project, layout, problems);
    } else {
      SharedSizes sizes = layout.shared_sizes();
      book.pages.push_back(layout.composer().compose(project.assets().load_template(file), {rules_page_size}, scope,
                                                     Hash().add(source.name), sizes, problems));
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

std::vector<Document> lay_out_documents(const Project& project, FaceLayout& layout, Diagnostics& problems) {
  return mapped(project.deck().documents, [&](const DocumentSource& source) {
    Document document;
    Diagnostics found;
    layout.lay_out_document([&](Diagnostics& own) { document = document_of(source, project, layout, own); }, found);
    problems.add_all(found.all());
    document.name = source.name;
    return document;
  });
}

}  // namespace deckle
