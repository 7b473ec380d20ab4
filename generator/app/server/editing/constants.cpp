#include "app/server/editing/constants.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "app/server/describe.hpp"
#include "core/numbers.hpp"
#include "input/encoding.hpp"
#include "input/yaml/parser.hpp"
#include "input/yaml/writing.hpp"
#include "project/selection.hpp"

namespace deckle {
namespace {

using Property = FaceLayers::Property;

bool is_yaml(const Source& source) { return is_yaml_name(source.path.filename().string()); }

/// The characters by which the value is found: a length's number, and a colour's six digits.
std::string token_of(const Property& property) {
  const std::string text = property.raw.to_text();
  if (property.type == "points") return text.substr(0, text.find_last_of("0123456789") + 1);
  return property.type == "color" && text.starts_with('#') && text.size() >= 7 ? text.substr(1, 6) : text;
}

/// A value that is told from all others, but is too like the first to change what the deck does.
Value probe_for(const Property& property, std::size_t number) {
  if (property.type == "font") {
    std::string font = property.value.to_text();
    const std::size_t gap = font.find_first_of(" ,");
    return Value(font.insert(gap == nowhere ? 1 : gap, number + 1, ' '));
  }
  if (property.type == "points") return Value(*property.value.number() * (1 + 1e-6 * static_cast<double>(number + 1)));
  const std::size_t bits = number + 1;
  const std::size_t rgb = std::stoul(property.value.to_text().substr(1), nullptr, 16);
  return Value(fmt::format("#{:06x}", rgb ^ (bits & 7U) ^ (bits >> 3U & 7U) << 8U ^ (bits >> 6U) << 16U));
}

bool is_same(const Value& a, const Value& b) {
  return a.number() && b.number() ? std::abs(*a.number() / *b.number() - 1) < 2e-7 : a == b;
}

std::vector<Constant> candidates_for(const Property& property, const Project& project, Revision& revision) {
  constexpr std::size_t most = 2000;
  const std::string token = token_of(property);
  const auto is_word = [](char c) { return is_letter(c) || is_digit(c) || is_one_of(c, "_./$-"); };
  std::vector<Constant> found;
  std::set<std::filesystem::path> seen;
  for (const auto& file : project.files().stamps()) {
    if (!is_among(lower(file.first.extension().string()), ".yaml .yml .lua .csv .tsv .json") ||
        !revision.may_change(file.first) || !seen.insert(absolute_path(file.first)).second)
      continue;
    SourcePtr source;
    if (!Diagnostics().attempt([&] { source = decode_text(file.first, revision.bytes(file.first).value_or("")); }))
      continue;
    const std::string& text = source->text;
    for (std::size_t start = text.find(token); start != nowhere && found.size() < most;
         start = text.find(token, start + 1)) {
      const std::size_t end = start + token.size();
      const bool goes_on = property.type == "points"
                               ? is_digit(text[end]) || text[end] == '.'
                               : is_word(text[end]) && !property.raw.to_text().starts_with("#" + token);
      if ((start == 0 || !is_word(text[start - 1])) && !goes_on && text[end] != ':')
        found.push_back({source, start, end});
    }
  }
  return found;
}

/// Changes some candidates at once, and lays out the card.
class Prober {
 public:
  Prober(Workbench& bench, const FaceLayers& face, const PlacedLayer& layer, const Property& property)
      : bench_(bench), face_(face), place_(static_cast<std::size_t>(&layer - face.all().data())), property_(property) {}

  std::optional<Constant> find(std::span<const Constant> candidates) {
    if (candidates.empty() || tries_left_-- <= 0) return std::nullopt;
    Value shown;
    if (Diagnostics().attempt([&] { shown = try_all(candidates); })) {
      for (std::size_t i = 0; i < candidates.size(); ++i) {
        if (is_same(shown, probe_for(property_, i))) return candidates[i];
      }
      if (is_same(shown, property_.value)) return std::nullopt;
    }
    // One of them means something else, and has broken the deck or changed its course.
    if (candidates.size() == 1) return std::nullopt;
    const auto first = find(candidates.first(candidates.size() / 2));
    return first ? first : find(candidates.subspan(candidates.size() / 2));
  }

 private:
  Value try_all(std::span<const Constant> candidates) {
    std::map<SourcePtr, std::vector<Splice>> splices;
    for (std::size_t i = 0; i < candidates.size(); ++i)
      splices[candidates[i].source].push_back(candidates[i].splice_for(property_, probe_for(property_, i)));
    Revision revision = bench_.fresh_revision();
    for (auto& [source, own] : splices) revision.splice(*source, std::move(own));
    const auto this_card = [&](const Project& project) { return CardRefs{&find_card(project, face_.card().id)}; };
    const FaceLayers face(
        std::make_shared<ShownDeck>(bench_.options(), revision.as_if_written(), this_card, Purpose::show_both),
        bench_.form());
    if (face.all().size() != face_.all().size()) return {};
    const auto same = FaceLayers::property_of(face.all()[place_], property_.name);
    return same ? same->value : Value();
  }

  Workbench& bench_;
  const FaceLayers& face_;
  std::size_t place_;
  const Property& property_;
  int tries_left_ = 24;
};

}  // namespace

Splice Constant::splice_for(const Property& property, const Value& value) const {
  const std::string& text = source->text;
  if (property.type == "points") {
    const double factor = Setting(value, {}, property.name).number(0.5, 1000) / *property.value.number();
    // A probe needs all its digits.
    const double steps = std::abs(factor - 1) < 0.003 ? 1e9 : 100;
    return {start, end,
            Value(std::round(parse_number(token_of(property)).value_or(0) * factor * steps) / steps).to_text()};
  }
  std::string written = value.to_text();
  if (property.type == "color") {
    written = Setting(value, {}, property.name).color().hex().substr(0, 7);
    if (token_of(property) != property.raw.to_text()) return {start, end, written.substr(1)};
    if (property.alpha() != "ff") written += property.alpha();
  }
  if (written.find_first_of("\"'\\${}\n") != nowhere)
    throw Error({}, "a font's name cannot hold quotes, braces, $ or a backslash");
  if (start > 0 && is_one_of(text[start - 1], "\"'")) return {start, end, written};
  return {start, end,
          is_yaml(*source)                         ? yaml_string(written)
          : written.find_first_of(",;") == nowhere ? written
                                                   : '"' + written + '"'};
}

std::string Constant::description() const {
  const Location where = Location::at_offset(source, start);
  const std::string file = source->path.filename().string();
  const YamlPath path = is_yaml(*source) ? path_at(*parse_yaml(source), where) : YamlPath();
  Names keys;
  for (const auto& step : path) {
    if (const auto* key = std::get_if<std::string>(&step)) keys.push_back(*key);
  }
  if (keys.size() > 1 && keys.front() == "styles") return "the style " + keys[1];
  if (keys.size() > 1 && is_among(keys.front(), "tables params"))
    return keys.size() > 2 ? keys[2] + " in " + keys[1] : keys[1];
  return keys.size() > 1 && is_among(keys[keys.size() - 2], "let with")
             ? keys.back() + " in " + file
             : fmt::format("line {} of {}", where.line, file);
}

std::optional<Constant> find_constant(Workbench& bench, const FaceLayers& face, const PlacedLayer& layer,
                                      const Property& property) {
  if (!property.is_borrowed || property.value.is_nil() || !is_among(property.type, "color font points") ||
      token_of(property).empty())
    return std::nullopt;
  Revision revision = bench.fresh_revision();
  std::vector<Constant> all = candidates_for(property, face.deck().open.project, revision);
  // A number in a script or a table is seldom a size, and changing it may send the draws on a long search.
  const auto rest =
      std::stable_partition(all.begin(), all.end(), [](const Constant& each) { return is_yaml(*each.source); });
  Prober prober(bench, face, layer, property);
  const auto found = prober.find({all.begin(), rest});
  return found ? found : prober.find({rest, all.end()});
}

Value describe_constant(Workbench& bench) {
  const FaceLayers face(bench.snapshot()->shown, bench.form());
  const PlacedLayer& layer = face.layer(bench.form().text("layer"));
  const auto property = FaceLayers::property_of(layer, bench.form().text("property"));
  const auto constant = property ? find_constant(bench, face, layer, *property) : std::nullopt;
  if (!constant) return {};
  // Far enough from the value to show in a fingerprint. A font is told by its name, so any other will do.
  const Value other = property->type == "points" ? Value(*property->value.number() / 2)
                      : property->type == "color"
                          ? probe_for(*property, 510)
                          : Value(property->value.to_text().starts_with("Lato") ? "Averia Serif GWF" : "Lato");
  bench.revision().splice(*constant->source, {constant->splice_for(*property, other)});
  ShownDeck trial(bench.options(), bench.revision().as_if_written(), &Project::cards, Purpose::show_both);
  describe_cards(trial);
  return Value(
      Map{{"place", Value(constant->description())}, {"cards", Value(cards_that_differ(trial, &face.deck()).size())}});
}

}  // namespace deckle
