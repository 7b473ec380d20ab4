#include "layout/rulebook/prose.hpp"

#include <algorithm>

#include "core/wording.hpp"
#include "input/expr/translator.hpp"
#include "layout/layers/lettering.hpp"

namespace deckle {
namespace {

using markdown::Inline;

/// A code point that Unicode keeps for programs' own use. It carries a change of emphasis through the card markup.
constexpr std::string_view change = "\uFDD1";
/// Taller than the longest paragraph in the narrowest column.
constexpr double endless = 1e6;

Layer make_layer(LayerKind kind, const Location& where, const Map& keys) {
  Layer layer{kind, where};
  for (const auto& [key, value] : keys) layer.values.emplace_back(Setting(value, where, key));
  return layer;
}

Span emphasised(Span span, const markdown::Emphasis& emphasis) {
  span.bold = span.bold || emphasis.bold;
  span.italic = span.italic || emphasis.italic;
  span.lettering.underline = emphasis.underline;
  span.lettering.strike = emphasis.strike;
  if (emphasis.code) span.styles = {"code"};
  return span;
}

}  // namespace

Setting Prose::value_of(const Inline& reference) const {
  Setting value = Expr(Node{Node::Kind::scalar, reference.where, reference.text, true}, reference.text).read(scope_);
  if (!value.value().list()) static_cast<void>(value.text());
  return value;
}

std::string Prose::evaluated(Words words) const {
  return sum_of(words, [&](const Inline& word) {
    return word.kind == Inline::Kind::reference ? value_of(word).value().to_text() : word.text;
  });
}

Wording Prose::wording(Words words) const {
  std::vector<Inline> translation;
  if (translator_ && !std::ranges::all_of(words, [](const Inline& word) { return word.emphasis.code; })) {
    if (const auto* entry = translator_->look_up(markdown::to_text(words), words.front().where)) {
      words = translation = markdown::parse_words(entry->text, words.front().where);
    }
  }
  std::string markup;
  std::vector<const Inline*> changes;
  for (const Inline& word : words) {
    if (changes.empty() || word.kind == Inline::Kind::picture || word.emphasis != changes.back()->emphasis) {
      markup += change;
      changes.push_back(&word);
    }
    // A value is read as it would be on a card.
    if (word.kind == Inline::Kind::reference) {
      const Value value = value_of(word).value();
      markup += scope_.translator() && !ends_in_a_name(markup)
                    ? scope_.translator()->translate(value, word.where, scope_)
                    : value.to_text();
    }
    if (word.kind == Inline::Kind::text) markup += backslashed(word.text, "*\\");
    if (word.kind == Inline::Kind::literal) markup += backslashed(word.text, "*\\{}");
  }
  if (markup.size() > limits::text_bytes) {
    throw Error(words.front().where, over_limit("this paragraph is", limits::text_bytes, "bytes"),
                "split it with a blank line");
  }
  Wording wording;
  std::size_t passed = 0;
  for (Span& span : parse_markup(markup, styles_.vocabulary)) {
    const std::string text = std::move(span.text);
    for (std::size_t start = 0, end = 0; start <= text.size(); start = end + change.size()) {
      end = std::min(text.find(change, start), text.size());
      span.text = text.substr(start, end - start);
      if (!span.text.empty()) wording.spans.push_back(emphasised(span, changes[passed - 1]->emphasis));
      if (end == text.size() || passed == changes.size() || changes[passed++]->kind != Inline::Kind::picture) continue;
      const ArtPtr art = art_of(*changes[passed - 1]);
      wording.icons[art->name()] = art;
      wording.spans.push_back({art->name(), false, false, true, span.styles});
    }
  }
  return wording;
}

std::string Prose::plain(Words words) const {
  std::string text = sum_of(wording(words).spans, [](const Span& span) { return span.is_icon ? "" : span.text; });
  std::ranges::replace(text, '\n', ' ');
  return std::string(trim(text));
}

Layer Prose::text_layer(Words words, const Look& look) const {
  const Location& where = words.front().where;
  auto read = std::make_shared<const Wording>(wording(words));
  Map keys = look.keys;
  keys.set("text", Value(plain_text(read->spans)));
  Layer layer = make_layer(LayerKind::text, where, keys);
  layer.wording = std::move(read);
  const auto wrap = [&](const Map& outer_keys) {
    Layer outer = make_layer(LayerKind::group, where, outer_keys);
    outer.children.push_back(std::move(layer));
    layer = std::move(outer);
  };
  for (auto style = look.styles.rbegin(); style != look.styles.rend(); ++style) wrap({{"style", Value(*style)}});
  wrap({{"style", Value("body")}, {"height", Value("auto")}});
  return layer;
}

FlowItems Prose::lines(Words words, const Look& look, double width) {
  const auto is_blank = [](const Inline& word) {
    return word.kind != Inline::Kind::picture && trim(word.text).empty();
  };
  while (!words.empty() && is_blank(words.front()) && !words.front().emphasis.code) words = words.subspan(1);
  while (!words.empty() && is_blank(words.back())) words = words.first(words.size() - 1);
  FlowItems pieces;
  if (words.empty()) return pieces;
  problems_.attempt([&] {
    pieces = lines_of(composer_.compose(text_layer(words, look), {width, endless}, styles_, scope_, problems_));
  });
  return pieces;
}

FlowItems Prose::lines(const std::string& literal, const Location& where, const Look& look, double width) {
  const Inline word{Inline::Kind::literal, literal, where};
  return lines({&word, 1}, look, width);
}

std::pair<double, double> Prose::widths(Words words, const Look& look) {
  if (words.empty()) return {};
  const Layer layer = text_layer(words, look);
  return {composer_.width_of(layer, {0, endless}, styles_, scope_, problems_),
          composer_.width_of(layer, {limits::length_mm, endless}, styles_, scope_, problems_)};
}

Setting Prose::file_of(const Inline& picture) const {
  const std::string address = without_percents(evaluated(picture.address));
  if (address.find("://") != std::string::npos || address.starts_with("data:")) {
    throw Error(picture.where, "this picture is not a file", "save it beside the rules, and write its name here");
  }
  return {Value(address), picture.where, "picture"};
}

ArtPtr Prose::art_of(const Inline& picture) const { return composer_.assets().art(file_of(picture), std::nullopt); }

std::vector<Item> Prose::image(const Inline& picture, Size size) {
  const Layer layer = make_layer(LayerKind::image, picture.where, {{"image", file_of(picture).value()}});
  return composer_.compose(layer, size, styles_, scope_, problems_);
}

double Prose::em() const {
  return read_font_size(find_key(styles_.by_name.at("body").values, "size")->read(scope_), default_font_size);
}

Color Prose::color_of(const std::string& style) const {
  return find_key(styles_.by_name.at(style).values, "color")->read(scope_).color();
}

}  // namespace deckle
