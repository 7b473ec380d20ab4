#include "picture/svg/tree.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/numbers.hpp"

namespace deckle {
namespace {

/// Elements that are drawn only where something refers to them.
constexpr std::string_view definitions =
    "defs symbol clipPath mask marker pattern linearGradient radialGradient filter";

void adopt(SvgNode& node) {
  for (SvgNode& child : node.children) {
    child.parent = &node;
    adopt(child);
  }
}

}  // namespace

std::string_view SvgNode::attribute(std::string_view key) const {
  const Property* found = find_by(attributes, key, &Property::name);
  return found ? trim(found->value) : std::string_view();
}

std::string_view SvgNode::property(std::string_view key) const {
  const Property* winner = nullptr;
  for (const Property& own : style) {
    if (own.name == key && (!winner || own.is_important || !winner->is_important)) winner = &own;
  }
  return winner ? winner->value : attribute(key);
}

std::string_view SvgNode::inherited(std::string_view key) const {
  const std::string_view own = property(key);
  return (own.empty() || own == "inherit") && parent ? parent->inherited(key) : own;
}

bool SvgNode::has(std::string_view key) const {
  const std::string_view value = property(key);
  return !value.empty() && value != "none";
}

double SvgNode::opacity() const {
  std::string_view value = property("opacity");
  const double number = take_number(value).value_or(1);
  return value == "%" ? number / 100 : number;
}

std::string SvgNode::content() const { return text + sum_of(children, &SvgNode::content); }

void SvgNode::set(const std::string& key, std::string value) {
  erase(key);
  attributes.push_back({key, std::move(value)});
}

void SvgNode::erase(std::string_view key) {
  for (auto* list : {&attributes, &style}) std::erase_if(*list, [&](const Property& own) { return own.name == key; });
}

bool is_shown(const SvgNode& node) {
  if (node.name.empty() || node.is(definitions) ||
      node.is("title desc metadata style script view cursor color-profile"))
    return false;
  return node.property("display") != "none" || node.name == "stop" || node.name.starts_with("fe");
}

bool is_invisible(const SvgNode& node) {
  std::string_view visibility;
  for (const SvgNode* above = &node; above; above = above->parent) {
    if (above->opacity() <= 0) return true;
    if (visibility.empty() || visibility == "inherit") visibility = above->property("visibility");
    if (above->is_copied || above->is(definitions)) break;
  }
  return is_among(visibility, "hidden collapse");
}

bool is_known(const SvgNode& node) {
  return node.is(
             "path g rect circle ellipse line polygon polyline use svg a switch image text tspan tref stop feBlend "
             "feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap "
             "feDistantLight feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode "
             "feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence") ||
         node.is(definitions);
}

std::vector<std::string_view> urls_in(std::string_view value) {
  std::vector<std::string_view> urls;
  for (auto start = value.find("url("); start != nowhere; start = value.find("url(")) {
    value = trim(value.substr(start + 4));
    const bool is_quoted = value.starts_with('"') || value.starts_with('\'');
    const char last = is_quoted ? value.front() : ')';
    value.remove_prefix(is_quoted ? 1 : 0);
    const std::string_view url = value.substr(0, value.find(last));
    urls.push_back(trim(url));
    value.remove_prefix(url.size());
  }
  return urls;
}

SvgTree::SvgTree(SvgNode root) : root_(std::make_unique<SvgNode>(std::move(root))) {
  adopt(*root_);
  root_->for_each([&](SvgNode& node) {
    if (const std::string_view id = node.attribute("id"); !id.empty()) ids_.emplace(id, &node);
  });
  root_->for_each([&](const SvgNode& node) {
    if (SvgNode* original = copied_by(node)) original->is_copied = true;
  });
}

SvgNode* SvgTree::find(std::string_view address) const {
  return address.starts_with('#') ? value_at(ids_, address.substr(1)).value_or(nullptr) : nullptr;
}

SvgNode* SvgTree::copied_by(const SvgNode& node) const {
  return node.name == "use" ? find(node.attribute("href")) : nullptr;
}

SvgNode* SvgTree::named_by(const SvgNode& node, std::string_view property) const {
  const auto urls = urls_in(node.property(property));
  return urls.empty() ? nullptr : find(urls.front());
}

std::size_t line_after(std::string_view text) { return 1 + static_cast<std::size_t>(std::ranges::count(text, '\n')); }

Error invalid_svg(std::string_view reason) {
  return {{}, fmt::format("it is not valid SVG ({})", reason), "open it in an editor, and save it again as plain SVG"};
}

}  // namespace deckle
