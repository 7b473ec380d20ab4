#include "layout/styles.hpp"

#include "core/names.hpp"
#include "core/suggest.hpp"
#include "core/unicode.hpp"
#include "core/wording.hpp"
#include "layout/template.hpp"

namespace deckle {
namespace {

void check_name(const Node::Entry& entry) {
  for (const char32_t c : code_points(entry.key, 0)) {
    if (is_name_character(c) || c == '-') continue;
    throw Error(entry.key_location, "a style cannot be called " + quote(entry.key),
                "use letters, digits, - and _, so that {name:words} can name it");
  }
}

/// A word, a list of them, or a table whose keys they are.
Names words_of(const Setting& match) {
  if (const Map* table = match.value().map()) return table->names();
  return mapped<std::string>(match.items(), [&](const Value& item) {
    std::string word(trim(match.part(item).text()));
    if (word.empty()) throw match.part(item).mismatch("a word", "remove the empty one");
    return word;
  });
}

const Style& built_in_style(const std::string& name) {
  static const std::vector<Style> styles = [] {
    const auto style = [](const char* called, const Map& keys) {
      const Location where = Location::of_file("(Deckle's styles)");
      return Style{called,
                   mapped(keys, [&](const Map::Entry& key) { return Expr(Setting(key.second, where, key.first)); })};
    };
    return std::vector{style("underline", {{"underline", Value(true)}}), style("strike", {{"strike", Value(true)}}),
                       style("superscript", {{"size", Value("68%")}, {"rise", Value("33%")}}),
                       style("subscript", {{"size", Value("68%")}, {"rise", Value("-15%")}})};
  }();
  return *find_by(styles, name, &Style::name);
}

}  // namespace

const Style& Styles::named(const std::string& name, const Location& used_at) const {
  if (const auto found = by_name.find(name); found != by_name.end()) return found->second;
  if (is_among(name, built_in_styles)) return built_in_style(name);
  const Names names = mapped(by_name, [](const auto& entry) { return entry.first; });
  throw Error(used_at, "unknown style " + quote(name),
              suggest_or(name, names, "add it under 'styles:' in the deck; in text, \\{ prints a brace"));
}

void Styles::read(const Node& styles, const Scope& scope, Diagnostics& problems) {
  for (const Node::Entry& entry : styles.as_map("'styles'")) {
    problems.attempt([&] {
      check_name(entry);
      const Keys keys(*entry.value, style_keys(), problems);
      Style& style = by_name.try_emplace(entry.key, Style{entry.key, {}}).first->second;
      for (const Node::Entry& key : entry.value->entries) {
        if (key.key == "match" || find_key(style.values, key.key)) continue;
        if (auto value = keys.expr(key.key)) style.values.push_back(std::move(*value));
      }
      keys.read("match", scope, [&](const Setting& match) {
        for (std::string& word : words_of(match)) {
          if (!word.empty()) vocabulary.matches.emplace_back(std::move(word), entry.key);
        }
      });
      vocabulary.has_styles = true;
    });
  }
}

}  // namespace deckle
