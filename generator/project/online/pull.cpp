#include "project/online/pull.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "input/tables/table.hpp"
#include "project/online/download.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

/// The hashes of what an address has lately given, among the user's settings. A file with one of them holds no work of
/// the user's own. Without the record, every file is taken to.
class PullRecord {
 public:
  PullRecord(const std::string& address, Files files) {
    if (settings_folder().empty()) return;
    file_ = settings_folder() / "pulled" / Hash().add(address).hex();
    files.allow(file_);
    Diagnostics().attempt([&] { lines_ = files.read(file_, "the record", limits::megabyte, {}); });
  }

  [[nodiscard]] bool knows(std::string_view bytes) const { return lines_.find(line_of(bytes)) != nowhere; }

  void add(std::string_view bytes) const {
    constexpr std::size_t most_lines = 50;
    const std::string line = line_of(bytes);
    if (!file_.empty() && !knows(bytes))
      Diagnostics().attempt([&] { write_file({file_}, (line + lines_).substr(0, most_lines * line.size())); });
  }

 private:
  static std::string line_of(std::string_view bytes) { return Hash().add(bytes).hex() + "\n"; }

  fs::path file_;
  std::string lines_;
};

void check_download(const Located<std::string>& address, const fs::path& file, const std::string& bytes) {
  try {
    Tables::check_kind(file, bytes);
  } catch (const Error& error) {
    const bool is_page = trim(std::string_view(bytes).substr(0, 256)).starts_with('<');
    throw Error(address.where,
                is_page ? "this address gave a web page, such as one to sign in on, and no table"
                        : fmt::format("what this address gave does not read as a {} file: {}",
                                      file.extension().string(), error.diagnostics().front().message),
                sharing_hint(address.value));
  }
}

/// That of the address's own file, or else the one that the bytes ask for.
std::string ending_for(const std::string& address, std::string_view bytes) {
  if (bytes.starts_with("PK")) return bytes.substr(0, 100).find("opendocument") == nowhere ? ".xlsx" : ".ods";
  const std::string path = lower(address.substr(0, address.find_first_of("?#")));
  for (const char* ending : {".csv", ".tsv", ".json", ".yaml", ".yml"}) {
    if (path.ends_with(ending)) return ending;
  }
  return trim(bytes).starts_with('{') || trim(bytes).starts_with('[') ? ".json" : ".csv";
}

std::string differences(const Map& before, const Map& after) {
  const auto text_of = [](const Value* value) {
    return !value ? "nothing" : value->number() ? value->to_text() : quote(value->to_text());
  };
  Names parts;
  for (const std::string& name :
       concatenated(after.names(), filtered(before.names(), [&](auto& old) { return !after.find(old); }))) {
    const Value* was = before.find(name);
    const Value* is = after.find(name);
    if (!was || !is || *was != *is || was->to_text() != is->to_text())
      parts.push_back(fmt::format("{} from {} to {}", name, text_of(was), text_of(is)));
  }
  return parts.empty() ? "" : enumerate(parts, "and");
}

}  // namespace

Names pull_sheets(const std::vector<RemoteFile>& remote, Revision& revision, const Files& files) {
  Names lines;
  for (const auto& [path, address] : remote) {
    std::string bytes = download(address, lower(path.extension().string()));
    check_download(address, path, bytes);
    const FileBytes old = revision.bytes(path);
    const PullRecord record(address.value, files);
    record.add(bytes);
    lines.push_back(fmt::format(fmt::runtime(old == bytes ? "{} is up to date" : "Pulled {}"), path_text(path)));
    if (old && old != bytes && !record.knows(*old)) {
      const fs::path copy =
          revision.free_path(path.parent_path() / (path.stem().string() + "-edited" + path.extension().string()));
      revision.put(copy, old);
      lines.back() += fmt::format("; it had been edited here, so that is kept as {}", path_text(copy));
    }
    revision.put(path, std::move(bytes));
  }
  return lines;
}

OnlineSheet fetch_sheet(const Located<std::string>& address, const Files& files) {
  OnlineSheet sheet{"", download(address, ".xlsx"), address.value};
  sheet.file = "cards" + ending_for(address.value, sheet.bytes);
  check_download(address, sheet.file, sheet.bytes);
  PullRecord(address.value, files).add(sheet.bytes);
  return sheet;
}

std::vector<Names> data_changes(const std::vector<Card>& before, const std::vector<Card>& after) {
  std::unordered_map<std::string_view, const Card*> old;
  for (const Card& card : before) old.emplace(card.id, &card);
  std::vector<Names> rows;
  for (const Card& card : after) {
    const auto known = old.extract(card.id);
    const std::string what = known ? differences(known.mapped()->fields, card.fields) : "new";
    if (!what.empty()) rows.push_back({(known ? "  ~ " : "  + ") + card.id, what});
  }
  for (const Card& card : before) {
    if (old.contains(card.id)) rows.push_back({"  - " + card.id, "gone"});
  }
  return rows;
}

}  // namespace deckle
