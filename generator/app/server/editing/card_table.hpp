#pragma once

#include "app/server/editing/data_file.hpp"
#include "project/project.hpp"

namespace deckle {

/// The cards of one group, as the page's table shows them: the columns of its source, and then its draws. It has a row
/// for each row of the source; or for each card, if cards draw for themselves.
class CardTable {
 public:
  struct Row {
    /// Its place among the source's, if it has one.
    std::optional<std::size_t> record{};
    /// Null for a row of which there are no copies.
    const Card* card = nullptr;
  };

  /// The `group` is written as set/group. Its changes go into the revision.
  CardTable(const Project& project, const std::string& group, Revision& revision);

  /// For the page. Its types are in page/table.js.
  [[nodiscard]] Value describe() const;
  [[nodiscard]] std::string stamp() const;

  [[nodiscard]] const Group& group() const { return *group_; }
  /// Where it stands in the deck file.
  [[nodiscard]] const YamlPath& path() const { return path_; }
  [[nodiscard]] const std::optional<Table>& source() const { return source_; }
  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  [[nodiscard]] const Names& columns() const { return columns_; }
  [[nodiscard]] std::string text(const Row& row, const std::string& column) const;
  /// Whether the source has it, and no field of the group takes its place.
  [[nodiscard]] bool is_stored(const std::string& column) const;

  /// Throws if the source cannot be changed, as a workbook cannot.
  [[nodiscard]] DataFile& file() const;
  /// Puts each text into its cell of the source, or else under `edits:`. A row with neither record nor card is a new
  /// one.
  void set(const std::vector<std::pair<Row, Map>>& changes) const;
  void change_deck(const std::function<void(YamlFile&)>& change) const {
    revision_.change_yaml(*project_.deck().file.source, change);
  }

 private:
  void read_source();

  const Project& project_;
  Revision& revision_;
  const Set* set_ = nullptr;
  const Group* group_ = nullptr;
  YamlPath path_;
  std::optional<Table> source_;
  std::unique_ptr<DataFile> file_;
  Names columns_;
  std::vector<Row> rows_;
};

/// Where the groups of a set stand in the deck file.
YamlPath groups_path(const Node& deck, const std::string& set);

}  // namespace deckle
