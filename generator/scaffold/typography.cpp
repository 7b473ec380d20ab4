#include "scaffold/typography.hpp"

#include <algorithm>
#include <span>

#include "core/unicode.hpp"
#include "scaffold/cell_helpers.hpp"
#include "scaffold/icons.hpp"
#include "text/typesetter.hpp"

namespace deckle {
namespace {

using Characters = std::set<char32_t>;

void add(Characters& characters, std::string_view text) {
  for (const char32_t c : code_points(text, ' ')) characters.insert(c);
}

std::string spaced(const Characters& characters) {
  std::string text;
  for (const char32_t c : characters) append_utf8(text += ' ', c);
  return text;
}

/// The characters that a deck prints, by the face that they need.
struct Needs {
  Characters all;
  Characters headings;
  Characters flavor;
  Characters emphasized;
};

void survey(const Column& column, Needs& needs, Typography& typography) {
  constexpr std::size_t longest_that_fits = 24;
  const bool is_heading = column.role == Role::title || column.role == Role::cost || column.role == Role::stat;
  const bool is_labelled = column.role == Role::stat || column.role == Role::detail;
  if (is_labelled) add(needs.all, column.label());
  if (is_labelled) add(needs.headings, column.label());
  for (const std::string& cell : column.values()) {
    add(needs.all, cell);
    if (is_heading) add(needs.headings, cell);
    if (column.role == Role::flavor) add(needs.flavor, cell);
    if (column.is_lead) add(needs.emphasized, cell);
    typography.has_long_words = typography.has_long_words || longest_word(cell) > longest_that_fits;
    for (const Span& span : parse_markup(cell, {{}, true})) {
      if (span.bold || span.italic) add(needs.emphasized, span.text);
      const auto is_own = [](const std::string& style) { return is_among(style, built_in_styles); };
      typography.has_braces = typography.has_braces || !std::ranges::all_of(span.styles, is_own);
    }
  }
}

/// Puts each cell that has tags, entities or marks as it will print.
void read_tags(DeckPlan& plan) {
  plan.typography.marks = icon_marks(plan);
  CellHelpers helpers(plan.typography.marks);
  for (GroupPlan& group : plan.groups) {
    for (Column& column : group.columns) {
      for (std::string& cell : column.is_printed_as_text() ? std::span(column.cells) : std::span<std::string>()) {
        if (cell.find_first_of(plan.typography.marks.empty() ? "<&%[" : "<&%[:") == nowhere) continue;
        std::string printed = helpers.call("FromTags", Value(cell));
        plan.typography.has_tags = plan.typography.has_tags || printed != cell;
        cell = std::move(printed);
      }
    }
  }
}

}  // namespace

void choose_typography(DeckPlan& plan) {
  Typography& typography = plan.typography;
  read_tags(plan);
  Needs needs;
  add(needs.all, plan.name);
  add(needs.headings, plan.name);
  for (const GroupPlan& group : plan.groups) {
    add(needs.all, group.sheet.value_or(""));
    for (const Column& column : group.columns) {
      if (column.is_printed_as_text()) survey(column, needs, typography);
    }
  }

  const Fonts fonts;
  typography.families = fonts.families_for(spaced(needs.all));
  for (const char32_t c : needs.all) {
    const auto has_it = [&](const std::string& family) { return fonts.family_has(family, {&c, 1}); };
    if (std::ranges::none_of(typography.families, has_it)) typography.unprintable += c;
  }

  Typesetter typesetter(fonts);
  const auto can_set = [&](Characters characters, bool bold, bool italic) {
    for (const char32_t c : typography.unprintable) characters.erase(c);
    TextRequest request{{{"a" + spaced(characters), bold, italic}}};
    request.font = join(typography.families, ", ");
    request.wrap = false;
    return Diagnostics().attempt([&] { typesetter.set(request, {}, {}); });
  };
  typography.has_bold = can_set(needs.headings, true, false);
  typography.has_italic = can_set(needs.flavor, false, true);
  typography.needs_stress = !can_set(needs.emphasized, true, true);
}

}  // namespace deckle
