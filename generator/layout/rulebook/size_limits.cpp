#include "layout/rulebook/size_limits.hpp"

#include <algorithm>

#include "core/limit_passed.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"
#include "input/expr/expr.hpp"

namespace deckle {
namespace {

using markdown::Block;
using markdown::Inline;

constexpr std::size_t most_paragraphs = 50'000;
constexpr std::size_t most_table_cells = 20'000;

/// The names of another scope, with a copy of its random stream and no translator.
class TrialScope final : public Scope {
 public:
  explicit TrialScope(const Scope& real) : Scope(real.lua()), real_(real), random_(real.random()) {}

  [[nodiscard]] std::optional<Value> find(std::string_view name) const override { return real_.find(name); }
  [[nodiscard]] Names names() const override { return real_.names(); }
  [[nodiscard]] Random& random() const override { return random_; }

 private:
  const Scope& real_;
  mutable Random random_;
};

class SizeCounter {
 public:
  explicit SizeCounter(const Scope& scope) : scope_(scope) {}

  void add(const std::vector<Block>& blocks) {
    for (const Block& block : blocks) {
      if (block.kind == Block::Kind::table &&
          block.children.size() * block.children.front().children.size() > most_table_cells) {
        throw LimitPassed{
            {block.where, over_limit("this table is", most_table_cells, "cells"), "split it, or leave some of it out"}};
      }
      // An item counts once, together with the paragraph that it starts with.
      const bool is_set = block.children.empty() ||
                          (block.kind == Block::Kind::item && block.children.front().kind != Block::Kind::paragraph);
      if (is_set) add_paragraphs(1, block.where);
      // A reference that fails is reported when its paragraph is set.
      Diagnostics().attempt([&] { add(block.words); });
      add(block.children);
    }
  }

 private:
  void add(const std::vector<Inline>& words) {
    for (const Inline& word : words) {
      const std::string text =
          word.kind == Inline::Kind::reference
              ? Expr({Node::Kind::scalar, word.where, word.text, true}, word.text).evaluate(scope_).to_text()
              : word.text;
      if ((bytes_ += text.size()) > most_rulebook_megabytes * limits::megabyte) {
        throw LimitPassed{{word.where, over_limit("the rules are", most_rulebook_megabytes, "MB of text"),
                           "look for an expression that gives more text than you meant"}};
      }
      const auto breaks = static_cast<std::size_t>(std::ranges::count(text, '\n'));
      add_paragraphs(word.kind == Inline::Kind::picture ? 1 : breaks, word.where);
      add(word.address);
      add(word.caption);
    }
  }

  void add_paragraphs(std::size_t count, const Location& where) {
    if ((paragraphs_ += count) <= most_paragraphs) return;
    throw LimitPassed{
        {where, over_limit("the rules are", most_paragraphs, "paragraphs"),
         "each item, table cell, picture and line break counts as one; look for text that was pasted twice"}};
  }

  TrialScope scope_;
  std::size_t bytes_ = 0;
  std::size_t paragraphs_ = 0;
};

}  // namespace

void check_rulebook_size(const std::vector<Block>& blocks, const Scope& scope) { SizeCounter(scope).add(blocks); }

}  // namespace deckle
