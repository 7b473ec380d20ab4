#include "project/output/strings.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "input/encoding.hpp"
#include "project/deck_files.hpp"
#include "project/output/footers.hpp"
#include "project/output/translator_file.hpp"
#include "project/pipeline.hpp"

namespace deckle {
namespace {

void add_texts(const Project& project, const Progress& progress, Names& texts) {
  const LaidOutDeck laid_out(project, project.cards(), Purpose::list_texts, progress);
  laid_out.problems().throw_if_errors();
  for (const Faces& faces : laid_out.faces()) texts.insert(texts.end(), faces.texts.begin(), faces.texts.end());
  for (const Document& document : laid_out.documents())
    texts.insert(texts.end(), document.texts.begin(), document.texts.end());
  if (!project.deck().box) return;
  const LaidOutBox box(project, project.cards(), false);
  box.problems().throw_if_errors();
  texts.insert(texts.end(), box.texts().begin(), box.texts().end());
}

Project open_to_list(DeckOptions options, Files& files) {
  options.language.only_lists = true;
  options.will_draw = true;
  return {std::move(options), files};
}

std::vector<Phrase> phrases_of(const Project& project, const Progress& progress) {
  const Deck& deck = project.deck();
  const Translation& translation = project.translation();
  if (translation.tag.empty()) {
    throw Error(deck.file, quote(deck.language) + " is the deck's own language",
                "name the language to translate it into");
  }
  Names texts;
  add_texts(project, progress, texts);
  // Rules may say other things with and without an expansion.
  if (DeckOptions options = project.options(); options.sets.value.empty() && project.sets().size() < deck.sets.size()) {
    options.sets.value = {"all"};
    add_texts(Project(options, project.files()), progress, texts);
  }
  for (const auto& match : project.assets().styles().vocabulary.matches) texts.push_back(match.first);
  texts.push_back(deck.name);
  texts.insert(texts.end(), footer_texts.begin(), footer_texts.end());
  if (deck.box) texts.insert(texts.end(), box_texts.begin(), box_texts.end());
  if (std::ranges::any_of(project.all_cards(), [&](const Card& card) { return deck.group_of(card).look.split; })) {
    texts.insert(texts.end(), part_texts.begin(), part_texts.end());
  }
  texts.insert(texts.end(), translation.sources.begin(), translation.sources.end());

  return mapped(texts, [&](const std::string& source) {
    const Phrasebook::Entry* entry = translation.book.find(source);
    return Phrase{source, entry ? entry->text : ""};
  });
}

}  // namespace

std::string strings_csv(DeckOptions options, Files& files, const Progress& progress) {
  return translator_csv(phrases_of(open_to_list(std::move(options), files), progress), nullptr);
}

void write_strings(DeckOptions options, Files& files, const Target& target, Diagnostics& notes,
                   const Progress& progress) {
  const Project project = open_to_list(std::move(options), files);
  const std::vector<Phrase> phrases = phrases_of(project, progress);
  const std::filesystem::path& own = project.translation().file;
  if (own.empty() || real_path(own) != real_path(target.path))
    Output(inputs_of(project)).refuse_inputs({shortest_path(real_path(target.path))});
  SourcePtr earlier;
  if (files.is_file(target.path)) {
    if (target.is_named || !files.is_link(target.path)) files.allow(target.path);
    const std::string bytes = files.read(target.path, "the translation", limits::csv_bytes, {});
    earlier = decode_text(target.path, bytes);
    notes.add_unless(project.deck().allowed, encoding_doubt(earlier));
  }
  // Without a byte order mark, Excel would not read it as UTF-8.
  write_file(target, std::string(byte_order_mark) + translator_csv(phrases, earlier));
}

}  // namespace deckle
