#include "picture/svg/selector.hpp"

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "picture/svg/css_text.hpp"

namespace deckle {
namespace {

using Test = std::function<bool(const SvgNode&)>;

constexpr std::size_t class_weight = 1'000;
constexpr std::size_t id_weight = 1'000'000;

/// The elements beside a node, itself included.
SvgNodes siblings(const SvgNode& node, bool of_its_type) {
  if (!node.parent) return {&node};
  SvgNodes all;
  for (const SvgNode& other : node.parent->children) {
    if (of_its_type ? other.name == node.name : !other.name.empty()) all.push_back(&other);
  }
  return all;
}

/// `kind` is what stands before the equals sign, as in `^=`.
Test attribute_is(std::string name, char kind, std::string wanted) {
  return [name = std::move(name), kind, wanted = std::move(wanted)](const SvgNode& node) {
    const std::string_view value = node.attribute(name);
    switch (kind) {
      case '~': return std::ranges::count(split_outside(value, css_spaces), wanted) > 0;
      case '|': return value == wanted || value.starts_with(wanted + '-');
      case '^': return value.starts_with(wanted);
      case '$': return value.ends_with(wanted);
      case '*': return !value.empty() && value.find(wanted) != std::string_view::npos;
      default: return value == wanted;
    }
  };
}

Test attribute_test(std::string_view text) {
  std::string name = take_identifier(text);
  text = trim(text);
  if (text.empty()) return attribute_is(std::move(name), '*', "");
  const auto equals = text.find('=');
  if (equals > 1) return nullptr;
  std::string_view value = trim(text.substr(equals + 1));
  const bool is_quoted = value.starts_with('"') || value.starts_with('\'');
  return attribute_is(
      std::move(name), text.front(),
      is_quoted ? std::string(value.substr(1, value.rfind(value.front()) - 1)) : take_identifier(value));
}

/// `formula` is such as "2n+1".
Test position_test(std::string formula, bool from_end, bool of_type) {
  std::erase(formula, ' ');
  if (is_among(formula, "odd even")) formula = formula == "odd" ? "2n+1" : "2n";
  const auto n = formula.find('n');
  std::string factor = n == std::string::npos ? "0" : formula.substr(0, n);
  if (factor.empty() || !is_digit(factor.back())) factor += '1';
  const auto step = parse_number(factor);
  const auto first = formula.ends_with('n') ? 0 : parse_number(formula.substr(n + 1));
  if (!step || !first) return nullptr;
  return [=, step = *step, first = *first](const SvgNode& node) {
    const SvgNodes all = siblings(node, of_type);
    const auto place = std::find(all.begin(), all.end(), &node);
    const double past = static_cast<double>(from_end ? all.end() - place : place - all.begin() + 1) - first;
    return past == 0 || (past * step > 0 && std::fmod(past, step) == 0);
  };
}

}  // namespace

std::optional<Selector> Selector::parse(std::string_view text, std::size_t depth) {
  Selector selector;
  char combinator = ' ';
  for (text = trim(text); !text.empty(); text = trim(text)) {
    if (is_among(text.substr(0, 1), "> + ~")) {
      combinator = text.front();
      text.remove_prefix(1);
      continue;
    }
    selector.key_.clear();
    Step step{std::exchange(combinator, ' ')};
    while (!text.empty() && !is_one_of(text.front(), " \t\r\n\f>+~")) {
      if (!step.tests.emplace_back(selector.take_test(text, depth))) return std::nullopt;
    }
    if (step.tests.empty()) return std::nullopt;
    selector.steps_.push_back(std::move(step));
  }
  if (selector.steps_.empty() || selector.steps_.size() > limits::depth) return std::nullopt;
  return selector;
}

Selector::Test Selector::take_test(std::string_view& text, std::size_t depth) {
  if (std::string name = take_identifier(text); !name.empty()) {
    ++specificity_;
    return [name = std::move(name)](const SvgNode& node) { return node.name == name; };
  }
  const char mark = text.front();
  text.remove_prefix(1);
  if (mark == '*') return [](const SvgNode&) { return true; };
  if (mark == ':') return take_pseudo_class(text, depth);
  specificity_ += mark == '#' ? id_weight : class_weight;
  if (mark == '[') return attribute_test(take_until(text, "]"));
  key_ = take_identifier(text);
  if (key_.empty() || (mark != '#' && mark != '.')) return nullptr;
  return mark == '#' ? attribute_is("id", '=', key_) : attribute_is("class", '~', key_);
}

Selector::Test Selector::take_pseudo_class(std::string_view& text, std::size_t depth) {
  const std::string name = lower(take_identifier(text));
  const std::string_view argument = text.starts_with('(') ? take_until(text = text.substr(1), ")") : "";
  if (is_among(name, "not is where")) {
    std::vector<Selector> choices;
    std::size_t weight = 0;
    for (const std::string_view choice : split_outside(argument, ",")) {
      const auto selector = depth < limits::depth ? parse(choice, depth + 1) : std::nullopt;
      if (!selector) return nullptr;
      weight = std::max(weight, choices.emplace_back(*selector).specificity_);
    }
    specificity_ += name == "where" ? 0 : weight;
    return [choices, wanted = name != "not"](const SvgNode& node) {
      return std::any_of(choices.begin(), choices.end(), [&](auto& one) { return one.matches(node); }) == wanted;
    };
  }
  specificity_ += class_weight;
  if (name == "root") return [](const SvgNode& node) { return !node.parent; };
  if (name == "empty") return [](const SvgNode& node) { return node.children.empty(); };
  if (name == "link") return [](const SvgNode& node) { return node.name == "a" && node.has("href"); };
  if (name == "lang") {
    return [wanted = lower(argument) + '-'](const SvgNode& node) {
      return (lower(node.inherited("xml:lang")) + '-').starts_with(wanted);
    };
  }
  if (is_among(name, "hover active focus focus-within focus-visible visited target"))
    return [](const SvgNode&) { return false; };
  const bool of_type = name.ends_with("-of-type");
  if (!of_type && !name.ends_with("-child")) return nullptr;
  if (name.starts_with("only-")) return [=](const SvgNode& node) { return siblings(node, of_type).size() == 1; };
  return position_test(name.starts_with("nth-") ? lower(argument) : "1", name.find("last") != std::string::npos,
                       of_type);
}

Selector::Match Selector::match(const SvgNode& node, std::size_t step) const {
  const auto& [combinator, tests] = steps_[step];
  if (!std::all_of(tests.begin(), tests.end(), [&](const Test& test) { return test(node); })) return Match::not_here;
  if (step == 0) return Match::yes;
  if (combinator == ' ' || combinator == '>') {
    for (const SvgNode* above = node.parent; above; above = above->parent) {
      const Match result = match(*above, step - 1);
      if (result == Match::yes || result == Match::not_above) return result;
      if (combinator == '>') return Match::not_beside;
    }
    return Match::not_above;
  }
  const SvgNodes all = siblings(node, false);
  for (auto before = std::find(all.rbegin(), all.rend(), &node) + 1; before != all.rend(); ++before) {
    const Match result = match(**before, step - 1);
    if (result != Match::not_here || combinator == '+') return result;
  }
  return Match::not_beside;
}

}  // namespace deckle
