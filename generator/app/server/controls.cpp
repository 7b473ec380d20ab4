#include "app/server/controls.hpp"

#include <algorithm>

#include "app/cli/deck_options.hpp"
#include "app/cli/typed_values.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// Whether the text is made of ASCII letters, digits and `others`, and is not empty.
bool is_word(std::string_view text, std::string_view others) {
  return !text.empty() && std::all_of(text.begin(), text.end(), [&](char c) {
    return is_letter(c) || is_digit(c) || others.find(c) != std::string_view::npos;
  });
}

std::string replaced(std::string_view text, char from, std::string_view to) {
  const std::vector<std::string_view> parts = split(text, from);
  return join({parts.begin(), parts.end()}, to);
}

std::string yaml_word(const std::string& text) {
  const bool plain = is_word(text, "_-./% ") && trim(text) == text &&
                     (is_letter(text.front()) || (is_digit(text.front()) && text.back() == '%')) &&
                     !has({"true", "false", "null"}, lower(text));
  return plain ? text : Value(text).to_json();
}

}  // namespace

Controls::Controls(const Form& form) {
  for (const auto& [name, value] : form) {
    if (name == "param") params.push_back(value);
    if (name == "seed") seed = value;
    if (name == "sets") sets = value;
    if (name == "ink") ink = value;
  }
}

DeckOptions Controls::applied_to(DeckOptions options) const {
  for (const std::string& param : params) options.overrides.params.push_back(parse_param(param));
  if (seed) options.overrides.seed = parse_seed(*seed);
  if (sets) options.sets.value = comma_separated({*sets});
  if (ink) options.print.ink = Setting(Value(*ink), Location::of_flag("--ink"), "--ink").choice<Ink>(ink_names);
  options.will_draw = true;
  return options;
}

std::string Controls::build_command(Arguments arguments) const {
  Names all_params = arguments.all("--param");
  for (const std::string& param : params) {
    std::erase_if(all_params, [&](const std::string& other) {
      return split_assignment(other).first == split_assignment(param).first;
    });
    all_params.push_back(param);
  }
  arguments.set("--param", all_params);
  if (seed) arguments.set("--seed", {*seed});
  if (sets) arguments.set("--sets", {*sets});
  if (ink) arguments.set("--ink", {*ink});

  std::string line = "deckle build";
  for (const Option& option : drawing_options() + print_options()) {
    for (const std::string& value : arguments.all(option.name)) {
      if (!option.name.starts_with('-')) {
        line += " " + shell_quoted(value);
      } else if (option.value.empty()) {
        line += " " + option.name;
      } else {
        line += " " + option.name + (value.starts_with('-') ? "=" : " ") + shell_quoted(value);
      }
    }
  }
  return line;
}

std::string as_typed(const Value& value) {
  Names items;
  if (const List* list = value.list()) {
    for (const Value& item : *list) items.push_back(as_typed(item));
    return "[" + join(items, ", ") + "]";
  }
  if (const Map* map = value.map()) {
    for (const auto& [key, item] : *map) {
      items.push_back((Value::from_plain(key).text() ? yaml_word(key) : key) + ": " + as_typed(item));
    }
    return "{" + join(items, ", ") + "}";
  }
  return value.text() ? yaml_word(replaced(*value.text(), '$', "$$")) : value.to_json();
}

}  // namespace deckle
