#include "scaffold/looks.hpp"

#include <algorithm>

#include "input/yaml/writing.hpp"
#include "scaffold/guesses.hpp"
#include "scaffold/icons.hpp"

namespace deckle {
namespace {

Names sections_of(const std::string& file) {
  Names sections{""};
  for (const std::string_view line : split(trim(file), '\n'))
    line == "---" ? sections.emplace_back() : (sections.back() += line) += '\n';
  return sections;
}

std::string edge_layers() {
  const std::string layers = starter_file("edges.yaml");
  return layers.substr(0, layers.size() - 1);
}

StarterLook look_for(const GroupPlan& group, const std::string& file_name) {
  const auto usual = [&](Role role) {
    return sum_of(group.columns, [&](const Column& each) { return each.role == role ? each.usual() : 0; });
  };
  const auto count = [&](Role role) { return group.names_of(role).size(); };
  const Column* title = group.find(Role::title);
  const Column* picture = group.find(Role::picture);
  const bool has_no_prose = count(Role::text) + count(Role::flavor) + count(Role::detail) + count(Role::id) == 0;
  const auto is_called = [&](std::string_view patterns) {
    return matches_any(patterns, lower(group.name)) || matches_any(patterns, lower(file_name)) ||
           (title && matches_any(patterns, title->words()));
  };
  const std::size_t numbers = count(Role::stat) + count(Role::cost);
  const bool has_codes = title && title->longest() <= 4 && numbers >= 2;
  if (has_no_prose && numbers <= 4 && (has_codes || is_called("*counter* *token* *chit*"))) return StarterLook::counter;
  if (count(Role::flavor) + count(Role::detail) + count(Role::id) == 0 && usual(Role::text) <= 40 &&
      is_called("tile* *_tile* *-tile* terrain* hex*"))
    return StarterLook::tile;
  const bool is_painting = picture && !lower(picture->values().front() + group.picture_ending).ends_with(".svg");
  if (is_painting && numbers <= 1 && count(Role::text) + count(Role::detail) == 0) return StarterLook::full_art;
  return !picture && !title && numbers == 0 && count(Role::text) > 0 ? StarterLook::text : StarterLook::classic;
}

}  // namespace

std::optional<std::size_t> set_edges_aside(DeckPlan& plan) {
  for (const std::size_t edges : {4U, 6U}) {
    const auto is_ring = [&](const Column& column) {
      const auto has_all = [&](const std::string& cell) { return split(cell, ',').size() == edges; };
      return column.field == "edges" && !column.is_chosen && column.longest() > 0 &&
             std::ranges::all_of(column.values(), has_all);
    };
    const auto has_ring = [&](const GroupPlan& group) { return std::ranges::any_of(group.columns, is_ring); };
    if (!std::ranges::all_of(plan.groups, has_ring)) continue;
    for (GroupPlan& group : plan.groups) {
      if (group.columns.size() > 1) std::erase_if(group.columns, is_ring);
    }
    return edges;
  }
  return std::nullopt;
}

StarterLook suitable_look(const DeckPlan& plan) {
  const auto looks =
      mapped(plan.groups, [&](const GroupPlan& group) { return look_for(group, plan.data.stem().string()); });
  return std::ranges::count(looks, looks.front()) == std::ssize(looks) ? looks.front() : StarterLook::classic;
}

void fit_columns_to_look(DeckPlan& plan) {
  if (plan.look != StarterLook::tile && plan.look != StarterLook::counter) return;
  for (GroupPlan& group : plan.groups) {
    std::size_t stats = 0;
    for (Column& column : group.columns) {
      const Role role = column.role;
      const bool is_prose = role == Role::flavor || role == Role::id || role == Role::detail ||
                            (role == Role::text && plan.look == StarterLook::counter);
      if (is_prose || (role == Role::stat && ++stats > 4)) column.role = Role::left_off;
    }
  }
}

Size usual_size(StarterLook look) {
  return look == StarterLook::tile ? Size{48, 48} : look == StarterLook::counter ? Size{19, 19} : Size{63.5, 88.9};
}

double scale_of(const DeckPlan& plan) {
  const Size usual = usual_size(plan.look);
  return std::min(plan.size.width / usual.width, plan.size.height / usual.height);
}

std::string look_text(const DeckPlan& plan, LookPart part, StarterValues values) {
  values.emplace("edges", edge_layers());
  const std::string file = "look-" + name_of(plan.look, look_names) + ".yaml";
  return sections_of(starter_file(file, values, scale_of(plan))).at(static_cast<std::size_t>(part));
}

std::pair<std::string, std::string> plain_piece(const std::string& name, const Cut& cut, std::size_t number) {
  const bool is_cornered = cut.shape == CardShape::rect;
  const double scale = std::min(cut.size.width, cut.size.height) / (is_cornered ? 48 : 56);
  const Names sections =
      sections_of(starter_file("piece.yaml",
                               {{"name", yaml_text(name)},
                                {"ring", edges_of_card},
                                {"edges", edge_layers()},
                                {"color", std::string(palette.at(number % palette.size()))},
                                {"box", is_cornered ? "[9%, 9%, 82%, 82%]" : "[19%, 15%, 62%, 70%]"}},
                               std::min(scale, 1.3)));
  return {sections.at(0), sections.at(1)};
}

}  // namespace deckle
