#include "scaffold/deck_writing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/names.hpp"
#include "core/unicode.hpp"
#include "core/wording.hpp"
#include "deck/deck.hpp"
#include "platform/shell.hpp"
#include "scaffold/cell_helpers.hpp"
#include "scaffold/icons.hpp"
#include "scaffold/looks.hpp"
#include "scaffold/text_room.hpp"
#include "scaffold/yaml_writing.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

std::string or_no_entries(const std::string& entries) { return entries.empty() ? " {}" : entries; }
std::optional<std::string> only_if(bool is_wanted, std::string text) {
  return is_wanted ? std::optional(std::move(text)) : std::nullopt;
}

template <typename Enum, std::size_t Count>
std::string listed(const std::set<Enum>& values, const std::array<std::string_view, Count>& names) {
  return "[" + join(mapped(values, [&](Enum value) { return name_of(value, names); }), ", ") + "]";
}

bool has_field(const GroupPlan& group, std::string_view name) {
  return std::ranges::count(group.columns, name, &Column::field) > 0;
}

/// A function of the script, in starter/, that cells may have to go through.
struct Repair {
  bool Typography::*is_needed;
  const char* file;
  const char* function;
};

/// In the order that they apply.
constexpr std::array repairs{Repair{&Typography::has_braces, "braces.lua", "KeepBraces"},
                             Repair{&Typography::needs_stress, "stress.lua", "Stressed"},
                             Repair{&Typography::has_long_words, "long_words.lua", "Breakable"}};

class DeckWriter {
 public:
  DeckWriter(const DeckPlan& plan, const fs::path& folder)
      : plan_(plan), typography_(plan.typography), folder_(real_path(folder)) {}

  StarterFiles write() && {
    write_tidy();
    const std::string look = look_part(LookPart::front);
    const bool is_shared = plan_.groups.size() > 1;
    if (is_shared)
      files_["templates/front.yaml"] = "# yaml-language-server: $schema=../schemas/template.json\n#\n" + look;
    for (const GroupPlan& group : plan_.groups) {
      files_[front_of(plan_, group)] = columns(group) + "\n" + (is_shared ? "layers:\n  - use: ../front.yaml\n" : look);
    }
    files_["templates/back.yaml"] =
        "# yaml-language-server: $schema=../schemas/template.json\n" + look_part(LookPart::back);
    for (const char* file : {"emblem.yaml", "pattern.yaml"}) files_[fs::path("templates") / file] = starter_file(file);
    files_[plan_.deck] = deck();
    std::string& script = files_["helpers.lua"] = starter_file("helpers.lua");
    for (const std::string& file : helpers_) script += "\n" + starter_file(file);
    if (typography_.has_tags) script += "\n" + tags_script(typography_.marks);
    script += tidy_;
    if (plan_.has_playtest) files_["playtest.lua"] = starter_file("playtest.lua", {{"strength", strength()}});
    return std::move(files_);
  }

 private:
  [[nodiscard]] std::string look_part(LookPart part) const {
    const std::string families = join(typography_.families, ", ");
    return look_text(
        plan_, part,
        {{"allow", plan_.allowed.empty() ? "" : ", allow: " + listed(plan_.allowed, warning_names)},
         {"name", yaml_text(drawable(plan_.name))},
         {"font", yaml_text(families)},
         {"serif", yaml_text("Averia Serif GWF, " + families)},
         {"bold", fmt::to_string(typography_.has_bold)},
         {"italic", fmt::to_string(typography_.has_italic)},
         {"text_size", format_rounded(std::max(6.0, std::round(2 * text_size_ * scale_of(plan_)) / 2)) + "pt"}});
  }

  [[nodiscard]] std::string size_text() const {
    for (const NamedSize& named : face_sizes()) {
      if (to_string(named.size) == to_string(plan_.size)) return std::string(named.name);
    }
    return format_rounded(plan_.size.width) + "x" + format_rounded(plan_.size.height) + "mm";
  }

  /// The way to one of the user's files or folders from a folder of the deck.
  [[nodiscard]] std::string way_to(const fs::path& path, const fs::path& from) const {
    return path_text(way_between(normal_path(folder_ / from), real_place(path)));
  }

  /// For text that is written into a template, and so does not go through the script.
  [[nodiscard]] std::string drawable(std::string_view text) const {
    constexpr std::size_t longest = 24;
    const bool needs_breaks = longest_word(text) > longest;
    std::string result;
    for (const char32_t c : code_points(text, '?')) {
      append_utf8(result, typography_.unprintable.find(c) == std::u32string::npos ? c : '?');
      if (needs_breaks && c < 0x80) result += "\u200B";
    }
    return result;
  }

  void write_tidy() {
    std::string call = "text";
    if (!typography_.unprintable.empty()) {
      const Names glyphs = mapped(typography_.unprintable, [](unsigned c) { return fmt::format(R"(\u{{{:X}}})", c); });
      tidy_ = "\n" + starter_file("glyphs.lua", {{"glyphs", join(glyphs, "")}});
      call = "Printable(text)";
    }
    for (const Repair& repair : repairs) {
      if (!(typography_.*repair.is_needed)) continue;
      tidy_ += "\n" + starter_file(repair.file);
      call = fmt::format("{}({})", repair.function, call);
    }
    if (tidy_.empty()) return;
    tidy_ +=
        fmt::format("\n-- What a cell goes through before it prints.\nfunction Tidy(text)\n  return {}\nend\n", call);
  }

  /// Lua for a call of a function from one of the files in starter/.
  std::string call(std::string_view function, const char* file, const std::string& arguments) {
    helpers_.insert(file);
    return fmt::format("{}({})", function, arguments);
  }

  /// Lua for a cell as text.
  std::string cell(const GroupPlan& group, const Column& column) {
    const std::string field = lua_index(column.field);
    if (column.has_paragraphs) return call("Paragraphs", "paragraphs.lua", "card" + field);
    if (column.entry) return fmt::format(R"("" .. ((card{} or {{}}){} or ""))", field, lua_index(*column.entry));
    if (has_field(group, "typed")) return fmt::format(R"("" .. (card{} or ""))", field);
    return "typed" + field + (column.is_simple ? "" : R"( or "")");
  }

  static bool may_have_words(const Column& column) {
    return (column.has_words || !column.is_simple) && column.is_printed_as_text();
  }

  /// Likewise, as it is in the plan.
  std::string shown(const GroupPlan& group, const Column& column) {
    std::string lua = cell(group, column);
    if (column.is_tick) lua = call("Ticked", "ticked.lua", lua);
    if (typography_.has_tags && may_have_words(column)) lua = "FromTags(" + lua + ")";
    return column.most < column.longest() ? call("Shortened", "shortened.lua", fmt::format("{}, {}", lua, column.most))
                                          : lua;
  }

  std::string value(const GroupPlan& group, const Column& column) {
    const std::string lua = shown(group, column);
    const bool is_tidied = !tidy_.empty() && may_have_words(column);
    const bool can_be_bare = column.is_simple && !column.field.empty() && !is_digit(column.field.front()) &&
                             slug(column.field, '_') == column.field;
    // Details, stats and codes go through Lua, which would drop a number's spelling, such as +1.
    const bool needs_lua = lua != cell(group, column) || is_tidied || column.role >= Role::stat || column.is_color_code;
    const bool lua_has_no_way = has_field(group, "typed") && has_field(group, "card");
    if (can_be_bare && (!needs_lua || lua_has_no_way)) return "$" + column.field;
    return yaml_value(is_tidied ? "${Tidy(" + lua + ")}" : "${" + lua + "}");
  }

  std::string paragraphs(const GroupPlan& group) {
    if (group.names_of(Role::text).size() < 2) return value(group, Role::text);
    Names parts;
    for (std::size_t i = 0; i < group.columns.size(); ++i) {
      if (group.columns[i].role != Role::text) continue;
      std::string& part = parts.emplace_back(shown(group, group.columns[i]));
      if (!group.columns[i].is_lead || group.columns[i + 1].role != Role::text) continue;
      part = fmt::format("Named({}, {})", part, shown(group, group.columns[++i]));
    }
    const std::string lua = call("Paragraphs", "paragraphs.lua", join(parts, ", "));
    return yaml_value(tidy_.empty() ? "${" + lua + "}" : "${Tidy(" + lua + ")}");
  }

  std::string value(const GroupPlan& group, Role role, const std::string& otherwise = R"("")") {
    return group.find(role) ? value(group, *group.find(role)) : otherwise;
  }

  std::string labelled(const GroupPlan& group, Role role) {
    std::string entries;
    Names labels;
    for (const Column& column : group.columns) {
      if (column.role != role) continue;
      std::string label = drawable(column.label());
      while (has(labels, label)) label += ' ';
      labels.push_back(label);
      entries += fmt::format("\n    {}: {}", yaml_string(label), value(group, column));
    }
    return or_no_entries(entries);
  }

  std::string picture(const GroupPlan& group) {
    const Column* column = group.find(Role::picture);
    helpers_.insert("file.lua");
    // The studio adds that column when a picture is first dropped on a card.
    if (!column)
      return has_field(group, "picture") || has_field(group, "card") ? R"("")"
                                                                     : R"(${File("../art/", card.picture or "")})";
    const std::string way = way_to(group.picture_folder, "templates");
    return yaml_value(fmt::format("${{File({}, {}{})}}", lua_text(way + "/"), cell(group, *column),
                                  group.picture_ending.empty() ? "" : ", " + lua_text(group.picture_ending)));
  }

  /// What a card's type is in a group that has no column for it.
  [[nodiscard]] std::string own_type(const GroupPlan& group) const {
    if (plan_.groups.size() == 1) return "";
    std::string words = drawable(group.sheet.value_or(Column{"", {}, group.name}.label()));
    std::erase_if(words, [](char c) { return is_one_of(c, "{}*"); });
    return words;
  }

  std::string columns(const GroupPlan& group) {
    const Column* art = group.find(Role::picture);
    const bool is_drawing = art && lower(art->values().front() + group.picture_ending).ends_with(".svg");
    const Names left_off = group.names_of(Role::left_off);
    const bool has_codes = group.find(Role::suit) && group.find(Role::suit)->is_color_code;
    return starter_file(
        "columns.yaml",
        {{"left_off", only_if(!left_off.empty(), printable(join(left_off, ", ")))},
         {"title", value(group, Role::title)},
         {"cost", value(group, Role::cost)},
         {"type", value(group, Role::type, yaml_text(own_type(group)))},
         {"suit", fmt::format("{:<22} # colours the card", has_codes ? R"("")" : value(group, Role::suit, "$Type"))},
         {"color",
          fmt::format("{:<21} # or a code such as \"#c01818\" does", has_codes ? value(group, Role::suit) : R"("")")},
         {"picture", picture(group)},
         {"text", paragraphs(group)},
         {"flavor", value(group, Role::flavor)},
         {"id", value(group, Role::id)},
         {"ring", only_if(plan_.look == StarterLook::tile,
                          has_field(group, "card") || has_field(group, "split") ? "[]" : edges_of_card)},
         {"details", labelled(group, Role::detail)},
         {"stats", labelled(group, Role::stat)},
         {"stats_per_line", only_if(plan_.look < StarterLook::tile, std::to_string(group.stats_per_line))},
         {"text_room", only_if(plan_.look == StarterLook::classic,
                               format_rounded(std::round(scale_of(plan_) * text_room(plan_, group, text_size_))))},
         {"picture_room", only_if(plan_.look == StarterLook::classic,
                                  format_rounded(std::round(scale_of(plan_) * group.least_picture_height)))},
         {"picture_fit", is_drawing ? "contain" : "cover"}});
  }

  std::string groups() {
    const std::string from = plan_.copy.empty() ? way_to(plan_.data, ".") : path_text(plan_.copy);
    std::string text;
    for (const GroupPlan& group : plan_.groups) {
      text += fmt::format("\n  {}:\n    from: {}", yaml_string(group.name), yaml_text(from));
      if (group.sheet) text += "\n    sheet: " + yaml_text(*group.sheet);
      if (group.at) text += "\n    at: " + yaml_text(*group.at);
      if (plan_.encoding) text += "\n    encoding: " + yaml_text(*plan_.encoding);
      if (!group.headings.empty()) text += fmt::format("\n    columns: [{}]", join(group.headings, ", "));
      if (!group.skip.empty()) text += "\n    skip: " + listed(group.skip, odd_row_names);
      if (!group.allow.empty()) text += "\n    allow: " + listed(group.allow, warning_names);
      const Names tests = mapped(group.needed, [&](const Column& column) {
        const std::string lua = cell(group, column);
        return (lua.find(' ') == nowhere ? lua : "(" + lua + ")") + R"( ~= "")";
      });
      if (!tests.empty()) text += "\n    where: " + yaml_value("${" + join(tests, " or ") + "}");
      if (plan_.groups.size() > 1) text += "\n    front: " + yaml_text(path_text(front_of(plan_, group)));
      text += "\n    copies: " + copies(group);
    }
    return text;
  }

  std::string copies(const GroupPlan& group) {
    const Column* column = group.find(Role::copies);
    if (!column) return "1                  # or a column, such as $qty";
    if (column->has_words)
      return yaml_value(fmt::format(R"(${{tonumber(({}):match("%d+")) or 1}})", cell(group, *column)));
    const std::string bare = value(group, *column);
    return bare.starts_with("${") || !bare.starts_with('$') ? yaml_value("${card" + lua_index(column->field) + "}")
                                                            : bare;
  }

  [[nodiscard]] std::string colors() const {
    constexpr std::size_t most = 1000;
    Map suits;
    for (const GroupPlan& group : plan_.groups) {
      const Column* column = group.find(Role::suit) ? group.find(Role::suit) : group.find(Role::type);
      for (const std::string& suit : column ? column->values() : Names{own_type(group)}) {
        const bool is_code = column && column->is_color_code && (suit.starts_with('#') || !parse_color(suit));
        if (!suit.empty() && !is_code && suits.size() < most) suits.set(suit, {});
      }
    }
    std::string entries;
    const Names colors = colors_for(suits.names());
    for (std::size_t i = 0; i < colors.size(); ++i)
      entries += fmt::format("\n    {}: \"{}\"", yaml_string(suits.entry(i).first), colors[i]);
    return or_no_entries(entries);
  }

  std::string icons() {
    std::string entries;
    const Names colors = colors_for(plan_.icons);
    for (std::size_t i = 0; i < plan_.icons.size(); ++i) {
      // Some disks take W.svg and w.svg for one file.
      std::string file = "art/" + lower(id_part(plan_.icons[i]));
      if (files_.contains(file + ".svg")) file += fmt::format("-{}", i);
      files_[file += ".svg"] = icon_svg(plan_.icons[i], plan_.icons, colors[i]);
      entries += fmt::format("\n  {}: {}", yaml_string(plan_.icons[i]), yaml_text(file));
    }
    return or_no_entries(entries);
  }

  /// The field that the example game takes for a card's strength, as it is written between Lua's quotes.
  [[nodiscard]] std::string strength() const {
    for (const Role role : {Role::cost, Role::stat}) {
      for (const Column& column : plan_.groups.front().columns) {
        if (column.role != role || column.has_words || column.entry) continue;
        const std::string quoted = lua_text(column.field);
        return quoted.substr(1, quoted.size() - 2);
      }
    }
    return "strength";
  }

  std::string deck() {
    const Names swatches = mapped(palette, [](std::string_view color) { return fmt::format("\"{}\"", color); });
    std::string missing = plan_.missing_pictures.empty() ? " []" : "";
    missing += "          # cards that name one of these get an emblem instead";
    for (const std::string& cell : plan_.missing_pictures) missing += "\n    - " + yaml_text(cell);
    return starter_file("deck.yaml",
                        {{"deck", printable(shell_quoted(path_text(plan_.deck)))},
                         {"name", yaml_text(plan_.name)},
                         {"front", only_if(plan_.groups.size() == 1, "templates/front.yaml")},
                         {"groups", groups()},
                         {"shape", only_if(plan_.is_hex, "hex")},
                         {"size", fmt::format("{:<24}", size_text())},
                         {"styles", "\n  " + std::string(trim(look_part(LookPart::styles)))},
                         {"stress", only_if(typography_.needs_stress, R"({color: "#a5281b", underline: true})")},
                         {"colors", colors()},
                         {"palette", join(swatches, ", ")},
                         {"missing", only_if(helpers_.contains("file.lua"), missing)},
                         {"playtest", only_if(plan_.has_playtest, starter_file("playtest.yaml"))},
                         {"icons", icons()}});
  }

  const DeckPlan& plan_;
  const Typography& typography_;
  fs::path folder_;
  int text_size_ = text_size(plan_);
  StarterFiles files_;
  /// The further files of starter/ that the script needs.
  std::set<std::string> helpers_;
  /// The script's function Tidy, after those that it calls. Empty if the cells print as they are.
  std::string tidy_;
};

}  // namespace

StarterFiles write_deck(const DeckPlan& plan, const fs::path& folder) { return DeckWriter(plan, folder).write(); }

fs::path front_of(const DeckPlan& plan, const GroupPlan& group) {
  return plan.groups.size() == 1 ? "templates/front.yaml" : "templates/columns/" + portable_name(group.name + ".yaml");
}

}  // namespace deckle
