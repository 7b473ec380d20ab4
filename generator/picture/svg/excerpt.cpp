#include "picture/svg/excerpt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "picture/svg/inner_picture.hpp"

namespace deckle {
namespace {

SvgNodes ancestors_of(const SvgNode& node) {
  SvgNodes ancestors;
  for (const SvgNode* above = node.parent; above; above = above->parent) ancestors.push_back(above);
  std::reverse(ancestors.begin(), ancestors.end());
  return ancestors;
}

/// Whether its `href` names an element. librsvg gets no other: it makes a link a tag, on which Cairo 1.16 crashes in a
/// recording, and it opens a `data:` address itself, past every check and limit here.
bool refers_within(const SvgNode& node) {
  return node.name != "a" && is_known(node) && node.attribute("href").starts_with('#');
}

/// Likewise spoils the scheme of an address in a `url()`, however CSS spells it. librsvg then finds nothing there.
std::string without_schemes(std::string value) {
  for (auto at = value.find('('); at != std::string::npos; at = value.find('(', at)) {
    at = value.find_first_of(":\\#)", at);
    if (at != std::string::npos && (value[at] == ':' || value[at] == '\\')) value[at] = '_';
  }
  return value;
}

void add_references(const SvgTree& tree, const SvgNode& node, SvgNodes& targets) {
  const auto add = [&](std::string_view address) {
    if (const SvgNode* target = tree.find(address)) targets.push_back(target);
  };
  if (refers_within(node)) add(node.attribute("href"));
  for (const auto* list : {&node.attributes, &node.style}) {
    for (const Property& property : *list) {
      for (const std::string_view url : urls_in(property.value)) add(url);
    }
  }
}

class Writer {
 public:
  Writer(const SvgTree& tree, const Excerpt& excerpt) : tree_(tree), excerpt_(excerpt) {}

  std::string write() {
    const Transform& m = excerpt_.transform;
    xml_ = fmt::format(
        R"xml(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}"><g transform="matrix({} {} {} {} {} {})">)xml",
        excerpt_.viewport.width, excerpt_.viewport.height, m.xx, m.yx, m.xy, m.yy, m.dx, m.dy);
    are_shells_plain_ = excerpt_.is_detached;
    for (const SvgNode* top : excerpt_.tops) {
      enter(ancestors_of(*top));
      element(*top);
    }
    enter({});
    xml_ += "</g><defs>";
    are_shells_plain_ = true;
    while (!wanted_.empty()) {
      const SvgNode& target = *wanted_.back();
      wanted_.pop_back();
      if (written_.contains(&target)) continue;
      // What is in a pattern or a mask inherits from where that stands.
      enter(ancestors_of(target));
      element(target);
    }
    enter({});
    return std::move(xml_ += "</defs></svg>");
  }

  std::string write_root() {
    start_tag(tree_.root(), "svg", "href");
    return xml_ + R"( xmlns="http://www.w3.org/2000/svg"/>)";
  }

 private:
  /// Closes and opens shells of elements, until those of `path` are the open ones.
  void enter(const SvgNodes& path) {
    const auto shared = std::mismatch(open_.begin(), open_.end(), path.begin(), path.end()).first - open_.begin();
    const auto name = [&](const SvgNode* node) { return are_shells_plain_ ? "g" : node->name; };
    for (; std::ssize(open_) > shared; open_.pop_back()) xml_ += "</" + name(open_.back()) + '>';
    while (open_.size() < path.size()) {
      const SvgNode* shell = open_.emplace_back(path[open_.size()]);
      start_tag(*shell, name(shell),
                are_shells_plain_ ? "id href transform display opacity filter mask clip-path" : "id href");
      xml_ += '>';
    }
  }

  void element(const SvgNode& node) {
    written_.insert(&node);
    start_tag(node, node.name, node.picture && excerpt_.has_blank_pictures ? "preserveAspectRatio" : "");
    if (node.picture) xml_ += picture_attributes(node);
    xml_ += '>';
    for (const SvgNode& child : node.children) {
      if (child.name.empty()) {
        // The elements have their styles already.
        if (node.name != "style") escape(child.text);
      } else if (is_known(node) && is_shown(child)) {
        element(child);
      } else if (node.name == "switch" && child.property("display") == "none") {
        // It may still be the one that is chosen.
        start_tag(child, "g", "id");
        xml_ += "/>";
      }
    }
    xml_ += "</" + node.name + '>';
  }

  [[nodiscard]] std::string picture_attributes(const SvgNode& node) const {
    if (excerpt_.has_blank_pictures)
      return fmt::format(R"( preserveAspectRatio="none" href="{}")", InnerPicture::blank_address());
    const Size unit = excerpt_.transform.stretch();
    const double scale = std::max(unit.width, unit.height);
    const Size span = node.picture_span.value_or(node.picture->size());
    const double density = node.picture_span ? scale : std::max(scale, 1.0);
    return R"( href=")" + node.picture->address({span.width * density, span.height * density}) + '"';
  }

  void start_tag(const SvgNode& node, const std::string& name, std::string_view left_out) {
    xml_ += '<' + name;
    for (const Property& attribute : node.attributes) {
      if (is_among(attribute.name, left_out) || (attribute.name == "href" && !refers_within(node))) continue;
      xml_ += ' ' + attribute.name + "=\"";
      escape(without_schemes(attribute.value));
      xml_ += '"';
    }
    if (!node.style.empty()) {
      xml_ += " style=\"";
      for (const auto& [key, value, is_important] : node.style) {
        if (!is_among(key, left_out))
          escape(without_schemes(fmt::format("{}:{}{};", key, value, is_important ? "!important" : "")));
      }
      xml_ += '"';
    }
    add_references(tree_, node, wanted_);
  }

  void escape(std::string_view text) {
    const auto is_markup = [](char c) { return c == '&' || c == '<' || c == '>' || c == '"'; };
    for (const auto* plain = text.begin();;) {
      const auto* mark = std::find_if(plain, text.end(), is_markup);
      xml_.append(plain, mark);
      if (mark == text.end()) return;
      xml_ += fmt::format("&#{};", static_cast<int>(*mark));
      plain = mark + 1;
    }
  }

  const SvgTree& tree_;
  const Excerpt& excerpt_;
  std::string xml_;
  SvgNodes open_;
  bool are_shells_plain_ = false;
  SvgNodes wanted_;
  std::unordered_set<const SvgNode*> written_;
};

}  // namespace

SvgNodes needed_for(const SvgTree& tree, const SvgNodes& tops) {
  SvgNodes needed;
  SvgNodes waiting(tops.rbegin(), tops.rend());
  std::unordered_set<const SvgNode*> shells;
  for (const SvgNode* top : tops) {
    for (const SvgNode* above = top->parent; above && shells.insert(above).second; above = above->parent) {
      add_references(tree, *needed.emplace_back(above), waiting);
    }
  }
  std::unordered_set<const SvgNode*> seen;
  while (!waiting.empty()) {
    const SvgNode* node = waiting.back();
    waiting.pop_back();
    if (!seen.insert(node).second) continue;
    if (!shells.contains(node)) needed.push_back(node);
    add_references(tree, *node, waiting);
    if (!is_known(*node)) continue;
    for (auto child = node->children.rbegin(); child != node->children.rend(); ++child) {
      if (is_shown(*child)) waiting.push_back(&*child);
    }
  }
  return needed;
}

std::string to_xml(const SvgTree& tree, const Excerpt& excerpt) { return Writer(tree, excerpt).write(); }

std::string root_to_xml(const SvgTree& tree) { return Writer(tree, {}).write_root(); }

}  // namespace deckle
