#include "picture/svg/cascade.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "picture/svg/css_text.hpp"
#include "picture/svg/selector.hpp"

namespace deckle {
namespace {

class Cascade {
 public:
  explicit Cascade(Omissions& omissions) : omissions_(omissions) {}

  /// `line` is where the sheet starts in the SVG, or nothing for the template's.
  void add_sheet(std::string_view sheet, std::optional<std::size_t> line) {
    const std::string text = without_css_comments(sheet);
    std::size_t number = line.value_or(1);
    const char* counted = text.data();
    for (std::string_view css = trim(text); !css.empty(); css = trim(css)) {
      if (css.starts_with("<!--") || css.starts_with("-->")) {
        css.remove_prefix(css.starts_with('<') ? 4 : 3);
        continue;
      }
      number += static_cast<std::size_t>(std::count(std::exchange(counted, css.data()), css.data(), '\n'));
      const std::string_view head = css.substr(0, find_outside(css, css.starts_with('@') ? "{;" : "{"));
      css.remove_prefix(head.size());
      std::string_view body;
      if (css.starts_with('{')) body = css.substr(1, find_outside(css.substr(1), "}"));
      css.remove_prefix(std::min(css.starts_with('{') ? body.size() + 2 : 1, css.size()));

      if (head.starts_with('@') ? !is_idle(head) : !add_rule(head, body, line.has_value())) {
        omissions_.add(fmt::format("{} rule {}", line ? "the CSS" : "in its stylesheet the", quote(trim(head))), number,
                       head.starts_with("@font-face") ? "list the font's file under 'fonts:' in the deck"
                                                      : "write its styles as plain rules for classes or ids");
      }
    }
  }

  void apply(SvgNode& node) {
    std::vector<std::string_view> keys = split_outside(node.attribute("class"), css_spaces);
    keys.insert(keys.end(), {node.attribute("id"), ""});
    std::set<std::tuple<bool, std::size_t, std::size_t>> matched;
    for (const std::string_view key : keys) {
      const auto [first, last] = by_key_.equal_range(key);
      for (auto entry = first; entry != last; ++entry) {
        const Rule& rule = rules_[entry->second];
        if (rule.selector.matches(node)) matched.emplace(rule.is_own, rule.selector.specificity(), entry->second);
      }
    }
    for (const auto& match : matched) {
      for (const Property& declaration : *rules_[std::get<2>(match)].declarations) {
        bytes_ += sizeof declaration + node.style.emplace_back(declaration).value.size();
      }
    }
    if (bytes_ > limits::asset_bytes) {
      throw Error({}, over_limit("its styles are", limits::asset_bytes / limits::megabyte, "MB"), "simplify its CSS");
    }
    for (Property& own : parse_declarations(without_css_comments(node.attribute("style"))))
      node.style.push_back(std::move(own));
  }

 private:
  struct Rule {
    Selector selector;
    std::shared_ptr<const std::vector<Property>> declarations;
    /// The file's own rules beat the template's.
    bool is_own;
  };

  /// Whether an at-rule has no bearing on paper.
  static bool is_idle(std::string_view head) {
    return head.find("prefers-") != std::string_view::npos ||
           is_among(head.substr(0, head.find_first_of(css_spaces)),
                    "@charset @namespace @keyframes @-webkit-keyframes");
  }

  /// As in a browser, one bad selector spoils the rule.
  bool add_rule(std::string_view selectors, std::string_view body, bool is_own) {
    const auto declarations = std::make_shared<const std::vector<Property>>(parse_declarations(body));
    std::vector<Selector> parsed;
    for (const std::string_view text : split_outside(selectors, ",")) {
      auto selector = Selector::parse(text);
      if (!selector) return false;
      parsed.push_back(std::move(*selector));
    }
    for (Selector& selector : parsed) {
      by_key_.emplace(selector.key(), rules_.size());
      rules_.push_back({std::move(selector), declarations, is_own});
    }
    return true;
  }

  Omissions& omissions_;
  std::vector<Rule> rules_;
  std::multimap<std::string, std::size_t, std::less<>> by_key_;
  std::size_t bytes_ = 0;
};

}  // namespace

void apply_css(SvgNode& root, std::string_view stylesheet, Omissions& omissions) {
  Cascade cascade(omissions);
  cascade.add_sheet(stylesheet, std::nullopt);
  root.for_each([&](const SvgNode& node) {
    if (node.name == "style" && (!node.has("type") || node.attribute("type") == "text/css"))
      cascade.add_sheet(node.content(), node.line);
  });
  // Selectors may look at the `style` attribute of any element, so none goes before all are matched.
  root.for_each([&](SvgNode& node) { cascade.apply(node); });
  root.for_each([](SvgNode& node) { node.erase("style"); });
}

}  // namespace deckle
