#include "input/workbook/workbook.hpp"

#include <fmt/format.h>

#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "input/workbook/formats.hpp"

namespace deckle {
namespace {

std::optional<SheetBuilder> read_chosen(Package& package, const SheetChoice& choose) {
  std::size_t sheets = 0;
  const SheetChoice counting = [&](const SheetEntry& sheet) {
    constexpr std::size_t most_sheets = 10'000;
    if (++sheets > most_sheets) throw package.too_large(counted(most_sheets, "sheet"));
    return choose(sheet);
  };
  const char* kind = package.has("word/document.xml")      ? "a Word document"
                     : package.has("ppt/presentation.xml") ? "a PowerPoint presentation"
                                                           : nullptr;
  if (package.has("content.xml")) return read_ods(package, counting);
  if (package.has("_rels/.rels") && !kind) return read_xlsx(package, counting);
  throw Error({package.source()},
              fmt::format("this is {}, but not a workbook that Deckle can read", kind ? kind : "a zip file"),
              "save the sheet as .xlsx, .ods or CSV");
}

}  // namespace

Grid read_sheet(const std::filesystem::path& path, std::string_view bytes,
                const std::optional<Located<std::string>>& sheet, const Names& icons, Diagnostics& notes) {
  Package package(path, bytes);
  Names names;
  Names visible;
  bool found = false;
  std::optional<SheetBuilder> cells = read_chosen(package, [&](const SheetEntry& entry) {
    names.push_back(entry.name);
    if (entry.is_visible) visible.push_back(entry.name);
    return !found && (found = sheet ? entry.name == sheet->value : entry.is_visible);
  });
  if (!sheet && visible.size() > 1) {
    notes.add({Location::of_file(path),
               fmt::format("of its {} visible sheets, only the first, {}, was read", visible.size(), quote(visible[0])),
               fmt::format("name that one, or another such as {}, with 'sheet' beside 'from'", quote(visible[1])),
               Severity::note});
  }
  if (cells) return std::move(*cells).finish(icons, notes);
  if (names.empty())
    throw Error(Location::of_file(path), "this file has no sheets, so it is a text, a drawing or a presentation",
                "name a spreadsheet's workbook");
  if (!sheet) throw Error(Location::of_file(path), "every sheet of this workbook is hidden", "name one with 'sheet'");
  throw Error(sheet->where, fmt::format("{} has no sheet {}", quote(path_text(path)), quote(sheet->value)),
              suggest(sheet->value, names));
}

Names list_visible_sheets(const std::filesystem::path& path, std::string_view bytes) {
  Package package(path, bytes);
  Names names;
  read_chosen(package, [&](const SheetEntry& entry) {
    if (entry.is_visible) names.push_back(entry.name);
    return false;
  });
  return names;
}

}  // namespace deckle
