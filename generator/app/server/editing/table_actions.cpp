#include <fmt/format.h>

#include "app/server/editing/actions.hpp"
#include "app/server/editing/card_table.hpp"
#include "app/server/editing/draws.hpp"
#include "app/server/face_layers.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"
#include "deck/deck_keys.hpp"
#include "input/encoding.hpp"
#include "input/tables/csv.hpp"
#include "input/tables/headings.hpp"
#include "input/tables/picture_folder.hpp"
#include "input/yaml/writing.hpp"
#include "project/selection.hpp"

namespace deckle::actions {
namespace {

namespace fs = std::filesystem;

/// The table that a form names, as the page saw it.
struct SeenTable : CardTable {
  explicit SeenTable(Workbench& bench) : CardTable(bench.project(), bench.form().text("group"), bench.revision()) {
    if (stamp() != bench.form().text("stamp"))
      throw changed_meanwhile(source() ? source()->source->path : bench.deck().path());
  }
};

const CardTable::Row& chosen_row(const CardTable& table, const Arguments& form) {
  if (table.rows().empty()) throw Error({}, "this group has no cards");
  return table
      .rows()[form.get_or("row", "").part(Value::from_plain(form.text("row"))).count(0, table.rows().size() - 1)];
}

std::string name_of_row(const CardTable::Row& row) {
  if (row.card && !row.card->name().empty()) return printable(row.card->name());
  return row.record ? fmt::format("row {}", *row.record + 1) : row.card ? row.card->id : "a new row";
}

/// The column that tells the cards apart.
std::string naming_column(const CardTable& table) {
  for (const char* name : {"name", "title"}) {
    if (table.is_stored(name)) return name;
  }
  const auto has_words = [&](const std::string& column) {
    return table.is_stored(column) &&
           (table.rows().empty() || Value::from_plain(table.text(table.rows().back(), column)).text());
  };
  const std::string* found = find_by(table.columns(), true, has_words);
  return found ? *found : table.columns().at(0);
}

void set_columns_key(const CardTable& table, const Names& columns) {
  if (table.source()->separator == '\0' || table.source()->header_line > 0) return;
  table.change_deck(
      [&](YamlFile& file) { file.set(table.path() / "columns", "[" + join(mapped(columns, yaml_text), ", ") + "]"); });
}

std::string picture_column(const CardTable& table) {
  for (const std::string& column : table.columns()) {
    if (std::ranges::any_of(table.rows(),
                            [&](const CardTable::Row& row) { return is_picture_name(table.text(row, column)); }))
      return column;
  }
  const std::string* named = find_by(table.columns(), true, [](const std::string& column) {
    return is_among(column, "picture image art emblem icon");
  });
  return named ? *named : "picture";
}

/// How a template makes a file's path of a column's cell.
struct PictureWay {
  fs::path folder;
  std::string ending{};
};

/// Looks at a card that has a picture already.
PictureWay way_of_pictures(Workbench& bench, const CardTable& table, const std::string& column) {
  const auto* row = find_by(table.rows(), true,
                            [&](const CardTable::Row& each) { return each.card && !table.text(each, column).empty(); });
  if (!row) return {bench.art_folder()};
  const std::string cell = path_text(normal_path(table.text(*row, column)));
  const FaceLayers face(bench.snapshot()->shown, Arguments({{"card", row->card->id}}));
  for (const PlacedLayer& layer : face.all()) {
    if (!layer.find("image")) continue;
    const fs::path path = real_place(layer.find("image")->setting.path());
    for (const std::string& ending : {std::string(), path.extension().string()}) {
      const std::string file = path_text(path);
      const std::string end = fmt::format("/{}{}", cell, ending);
      if (file.ends_with(end)) return {file.substr(0, file.size() - end.size()), ending};
    }
  }
  return {bench.art_folder()};
}

}  // namespace

std::string set_cells(Workbench& bench) {
  const SeenTable table(bench);
  const Setting cells = bench.json("cells");
  std::map<std::size_t, Map> texts;
  for (const Value& cell : cells.list()) {
    const List parts = cells.part(cell).list();
    if (parts.size() != 3 || !has(table.columns(), parts[1].to_text()))
      throw cells.mismatch("a list of [row, column, text]", "");
    texts[cells.part(parts[0]).count(0, limits::rows)].set(parts[1].to_text(), Value(parts[2].to_text()));
  }
  const auto changes = mapped(texts, [&](const auto& row) {
    return std::pair(row.first < table.rows().size() ? table.rows()[row.first] : CardTable::Row(), row.second);
  });
  table.set(changes);
  return cells.list().size() == 1
             ? fmt::format("Change the {} of {}", changes[0].second.entry(0).first, name_of_row(changes[0].first))
             : "Paste " + counted(cells.list().size(), "cell");
}

std::string set_field(Workbench& bench) {
  const Card& card = find_card(bench.project(), bench.form().text("card"));
  const CardTable table(bench.project(), card.set + "/" + card.group, bench.revision());
  const CardTable::Row row{card.record > 0 && table.source() ? std::optional(card.record - 1) : std::nullopt, &card};
  table.set({{row, {{bench.form().text("field"), Value(bench.form().text("value"))}}}});
  return fmt::format("Change the {} of {}", printable(bench.form().text("field")), name_of_row(row));
}

std::string add_row(Workbench& bench) {
  const SeenTable table(bench);
  if (std::holds_alternative<CountSource>(table.group().source)) {
    table.change_deck([&](YamlFile& file) {
      const YamlPath count = followed(file.root(), table.path() / "count");
      file.set(
          count,
          Value(Setting(node_at(file.root(), count)->to_value(), {}, "count").count(0, limits::cards) + 1).to_text());
    });
    return "Add a card";
  }
  DataFile& file = table.file();
  Map cells{{naming_column(table), Value("New")}};
  const bool has_like = !table.rows().empty() && table.rows().back().record;
  // Where a blank card would not build, or would be another group's, it starts as the last one.
  if (has_like && (bench.form().has("like") || table.group().filter)) {
    file.copy_row(*table.rows().back().record, cells);
  } else {
    table.set({{{}, cells}});
  }
  return "Add a card";
}

std::string copy_row(Workbench& bench) {
  const SeenTable table(bench);
  const CardTable::Row& row = chosen_row(table, bench.form());
  table.file().copy_row(row.record.value_or(0), {});
  return "Copy " + name_of_row(row);
}

std::string delete_row(Workbench& bench) {
  const SeenTable table(bench);
  const CardTable::Row& row = chosen_row(table, bench.form());
  if (table.source()) table.file().delete_row(row.record.value());
  table.change_deck([&](YamlFile& file) {
    if (row.card) table.source() ? file.remove({{"edits", row.card->id}}) : file.set({"edits", row.card->id}, "drop");
  });
  return "Delete " + name_of_row(row);
}

std::string add_column(Workbench& bench) {
  const SeenTable table(bench);
  const std::string heading(trim(bench.form().text("heading")));
  const std::string name = column_name(heading);
  const std::string copied = bench.form().text("column");
  if (name.empty() || has(table.columns(), name))
    throw Error({}, name.empty() ? "a column's heading needs a letter or a digit"
                                 : "there is a column " + quote(heading) + " already");
  if (!table.source()) {
    table.change_deck([&](YamlFile& file) {
      file.set(table.path() / "fields" / name,
               copied.empty() ? R"("")" : yaml_string("${card[" + Value(copied).to_json() + "]}"));
    });
    return "Add the column " + printable(heading);
  }
  Names texts(table.source()->records.size());
  for (std::size_t record = 0; record < texts.size() && table.is_stored(copied); ++record)
    texts[record] = table.file().text(record, copied);
  table.file().add_column(heading, texts);
  set_columns_key(table, concatenated(table.source()->columns, Names{heading}));
  return "Add the column " + printable(heading);
}

std::string delete_column(Workbench& bench) {
  const SeenTable table(bench);
  const std::string column = bench.form().text("column");
  if (table.is_stored(column)) {
    table.file().delete_column(column);
    set_columns_key(table,
                    filtered(table.source()->columns, [&](const std::string& other) { return other != column; }));
  } else if (find_by(table.group().fields, column, &Field::name)) {
    table.change_deck([&](YamlFile& file) { file.remove({table.path() / "fields" / column}); });
  } else {
    throw Error({}, fmt::format("{} is not this group's own", quote(column)), "change it under Draws");
  }
  return "Delete the column " + printable(column);
}

std::string copy_to_csv(Workbench& bench) {
  const SeenTable table(bench);
  if (!table.source()) throw Error({}, "these cards come from no file");
  const Table& source = *table.source();
  const Names columns = source.headings.names();
  // With a byte order mark, Excel knows the encoding.
  std::string csv = std::string(byte_order_mark) + csv_line(mapped(columns, [&](const std::string& name) {
                      const std::string heading = source.headings.find(name)->to_text();
                      return column_name(heading) == name ? heading : name;
                    }));
  for (const Record& record : source.records) {
    csv += csv_line(mapped(columns, [&](const std::string& name) { return record.fields.text_of(name); }));
  }
  const fs::path copy =
      bench.revision().free_path(bench.deck().path().parent_path() / portable_name(table.group().name + ".csv"));
  bench.revision().put(copy, csv);
  table.change_deck([&](YamlFile& file) {
    file.set(table.path() / "from", yaml_text(copy.filename().string()));
    for (const Key& key : file_keys()) file.remove({table.path() / std::string(key.name)});
  });
  return "Go on with " + copy.filename().string();
}

std::string drop_picture(Workbench& bench) {
  const Card& card = find_card(bench.project(), bench.form().text("card"));
  const CardTable table(bench.project(), card.set + "/" + card.group, bench.revision());
  const std::string column = picture_column(table);
  const PictureWay way = way_of_pictures(bench, table, column);
  const fs::path file = bench.keep_picture(is_within(way.folder, bench.root()) ? way.folder : bench.art_folder());
  if (!way.ending.empty() && file.extension() != way.ending)
    throw Error({}, fmt::format("the cards take only {} files for {}", way.ending, quote(column)));
  std::string cell = path_text(way_between(way.folder, file));
  cell.resize(cell.size() - way.ending.size());
  const CardTable::Row row{card.record > 0 && table.source() ? std::optional(card.record - 1) : std::nullopt, &card};
  if (row.record && !has(table.columns(), column)) {
    Names texts(table.source()->records.size());
    texts[*row.record] = cell;
    table.file().add_column("Picture", texts);
    set_columns_key(table, concatenated(table.source()->columns, Names{column}));
  } else {
    table.set({{row, {{column, Value(cell)}}}});
  }
  return fmt::format("Put {} on {}", file.filename().string(), name_of_row(row));
}

}  // namespace deckle::actions
