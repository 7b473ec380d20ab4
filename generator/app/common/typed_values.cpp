#include "app/common/typed_values.hpp"

#include <fmt/format.h>

#include "core/wording.hpp"
#include "input/encoding.hpp"
#include "input/yaml/parser.hpp"

namespace deckle {
namespace {

ParamOverride override_with(const Node& node, const std::string& name, std::string_view flag) {
  const Expr value(node, name);
  // The ranges in a list are shown spelled out, since in quotes they would be text.
  const auto constant = node.kind == Node::Kind::scalar ? std::nullopt : value.constant();
  return {value, constant ? constant->value() : node.to_value(), Location::of_flag(flag)};
}

Variation parse_values(std::string_view flag, const std::string& name, std::string_view text) {
  const Location where = Location::of_flag(flag);
  NodePtr list = parse_value(flag, fmt::format("[{}]", text));
  if (list->items.size() == 1 && list->items.front()->kind == Node::Kind::list) list = NodePtr(list->items.front());
  Variation values;
  for (const NodePtr& item : list->items) {
    const auto range = expand_range(item->text, where);
    if (values.size() + (range ? range->size() : 1) > most_candidates) throw too_many_candidates(where);
    if (!range) values.push_back(override_with(*item, name, flag));
    for (const Value& number : range.value_or(List()))
      values.push_back({Expr(Setting(number, where, name)), number, where});
  }
  if (!values.empty()) return values;
  throw Error(where, quote(text) + " holds no values", "write a range such as 1..20, or a list such as 4,6,8");
}

std::int64_t seed_in(const Value& value, const std::string& flag) {
  return Setting(value, Location::of_flag(flag), flag).integer(-largest_seed, largest_seed);
}

}  // namespace

std::pair<std::string, std::optional<std::string_view>> split_assignment(std::string_view assignment) {
  const auto equals = assignment.find('=');
  return {std::string(trim(assignment.substr(0, equals))),
          equals == std::string_view::npos ? std::nullopt : std::optional(assignment.substr(equals + 1))};
}

ParamOverride parse_param(std::string_view assignment) {
  const auto [name, value] = split_assignment(assignment);
  if (!value)
    throw Error(Location::of_flag("--param"), quote(assignment) + " has no value", "write --param name=value");
  const NodePtr node = parse_value("--param", *value);
  ParamOverride param = override_with(*node, name, "--param");
  param.typed = node->where.source->text;
  return param;
}

NodePtr parse_value(std::string_view flag, std::string_view text) {
  Source source = *decode_text(flag, text);
  source.from_command_line = true;
  // On a command line, a leading # can only be a colour or text.
  if (source.text.starts_with('#') && source.text.find('\'') == std::string::npos)
    source.text = "'" + source.text + "'";
  return parse_yaml(std::make_shared<const Source>(std::move(source)));
}

std::int64_t parse_seed(const std::string& text) { return seed_in(Value(text), "--seed"); }

Names comma_separated(const Names& values) {
  Names items;
  for (const std::string& value : values) {
    for (const std::string_view item : split(value, ',')) items.emplace_back(trim(item));
  }
  return items;
}

Variation parse_variation(std::string_view assignment) {
  const auto [name, values] = split_assignment(assignment);
  if (!values)
    throw Error(Location::of_flag("--vary"), quote(assignment) + " has no values", "write --vary name=14..22");
  return parse_values("--vary", name, *values);
}

std::vector<std::int64_t> parse_seeds(std::string_view text) {
  return mapped(parse_values("--seeds", "seed", text), [](auto& seed) { return seed_in(seed.written, "--seeds"); });
}

}  // namespace deckle
