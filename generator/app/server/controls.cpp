#include "app/server/controls.hpp"

#include <algorithm>

#include "app/cli/deck_options.hpp"
#include "app/cli/typed_values.hpp"
#include "core/wording.hpp"
#include "platform/shell.hpp"

namespace deckle {
namespace {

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
                     !has({"true", "false", "null", "yes", "no", "on", "off"}, lower(text));
  return plain ? text : Value(text).to_json();
}

template <typename KeyText, typename SingleText>
std::string in_brackets(const Value& value, const KeyText& key_text, const SingleText& single_text) {
  Names items;
  if (const List* list = value.list()) {
    for (const Value& item : *list) items.push_back(in_brackets(item, key_text, single_text));
    return "[" + join(items, ", ") + "]";
  }
  if (const Map* map = value.map()) {
    for (const auto& [key, item] : *map)
      items.push_back(key_text(key) + ": " + in_brackets(item, key_text, single_text));
    return "{" + join(items, ", ") + "}";
  }
  return single_text(value);
}

}  // namespace

Controls::Controls(const Form& form) : params(values_in(form, "param")) {
  for (const std::string& assignment : values_in(form, "text")) {
    const auto [name, text] = split_assignment(assignment);
    params.push_back(name + "=" + as_typed(Value(std::string(text.value_or("")))));
  }
  for (const std::string name :
       {"seed", "sets", "lang", "ink", "paper", "margin", "layout", "flip", "bleed", "marks", "pack", "color"}) {
    if (form.contains(name)) flags["--" + name] = value_in(form, name);
  }
}

Arguments Controls::over(Arguments arguments) const {
  Names all_params = arguments.all("--param");
  for (const std::string& param : params) {
    std::erase_if(all_params, [&](const std::string& other) {
      return split_assignment(other).first == split_assignment(param).first;
    });
    all_params.push_back(param);
  }
  if (!all_params.empty()) arguments.set("--param", all_params);
  for (const auto& [flag, value] : flags) arguments.set(flag, {value});
  return arguments;
}

void take_flags(const Form& form, const Names& flags, Arguments& arguments) {
  for (const std::string& flag : flags) {
    Names values = values_in(form, flag.substr(2));
    std::erase_if(values, [](const std::string& value) { return trim(value).empty(); });
    if (!values.empty()) arguments.set(flag, values);
  }
}

std::string command_to_build(const Arguments& arguments) {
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
  return in_brackets(
      value, [](const std::string& key) { return Value::from_plain(key).text() ? yaml_word(key) : key; },
      [](const Value& single) {
        return single.text() ? yaml_word(replaced(*single.text(), '$', "$$")) : single.to_json();
      });
}

std::string as_written(const Value& value) {
  return in_brackets(
      value, [](const std::string& key) { return key; }, [](const Value& single) { return single.to_text(); });
}

}  // namespace deckle
