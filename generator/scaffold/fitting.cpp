#include "scaffold/fitting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/lists.hpp"
#include "project/pipeline.hpp"
#include "scaffold/deck_writing.hpp"

namespace deckle {
namespace {

/// Places in a list of rows or of columns.
using Places = std::vector<std::size_t>;

/// In letters. A cell is not cut shorter.
constexpr std::size_t shortest = 30;

bool is_about_pictures(const Diagnostic& problem) {
  using enum Warning;
  return problem.name == low_resolution || problem.name == damaged_image || problem.name == svg_undrawn ||
         problem.name == svg_empty;
}

class Fitter {
 public:
  Fitter(DeckPlan& plan, std::size_t group, const std::filesystem::path& folder, const Files& files, Diagnostics& notes)
      : plan_(plan),
        place_(group),
        group_(plan.groups[group]),
        notes_(notes),
        folder_(real_path(folder)),
        files_(files) {}

  void fit() {
    constexpr std::size_t sample = 12;
    const Places all = indices(group_.rows.size());
    const Places columns = indices(group_.columns.size());
    for (Places rows = misfits(all, columns); !rows.empty(); rows = misfits(all, columns)) {
      // What makes room for the fullest cards is likely to do for the rest.
      std::ranges::stable_sort(rows, std::greater(), [&](std::size_t row) { return load(row); });
      rows.resize(std::min(rows.size(), sample));
      if (!misfits(rows, {}).empty()) throw Error(problems_);
      ease_each(rows, columns);
      for (rows = misfits(rows, columns); !rows.empty(); rows = misfits(rows, columns)) make_room(rows.front());
    }
  }

 private:
  [[nodiscard]] std::size_t load(std::size_t row) const {
    return sum_of(group_.columns, [&](auto& each) { return each.is_printed_as_text() ? each.shown_length(row) : 0; });
  }

  /// Those of the rows whose cards have a problem, when only these columns are shown.
  Places misfits(const Places& rows, std::span<const std::size_t> shown) {
    DeckPlan trial = plan_;
    trial.copy.clear();
    for (std::size_t i = 0; i < trial.groups.size(); ++i) {
      for (std::size_t column = 0; column < trial.groups[i].columns.size(); ++column) {
        // Without copies, there is a card for each row.
        Role& role = trial.groups[i].columns[column].role;
        if (role == Role::copies || (i == place_ && std::ranges::count(shown, column) == 0)) role = Role::left_off;
      }
    }
    Files files(files_);
    for (auto& [name, text] : write_deck(trial, folder_)) files.lay_over(folder_ / name, std::move(text));
    for (const auto& source : plan_.sources) files.allow(source);
    const Project project({.deck = folder_ / plan_.deck, .fresh = true, .will_draw = true}, files);
    const auto start = std::ranges::find(project.cards(), group_.name, &Card::group);
    problems_.clear();
    Places found;
    // In batches, which bounds the memory. All backs are the same.
    constexpr std::size_t batch = 1000;
    for (std::size_t done = 0; done < rows.size(); done += batch) {
      CardRefs cards;
      for (std::size_t i = done; i < std::min(done + batch, rows.size()); ++i) {
        cards.push_back(start[static_cast<std::ptrdiff_t>(rows[i])]);
      }
      const auto failed =
          judge(LaidOutDeck(project, cards, done == 0 ? Purpose::show_both : Purpose::show_fronts).problems());
      for (std::size_t i = 0; i < cards.size(); ++i) {
        if (failed.contains(cards[i]->id)) found.push_back(rows[done + i]);
      }
    }
    if (found.empty() && !problems_.empty()) throw Error(problems_);
    return found;
  }

  /// Keeps the problems that count, and gives the ids of the cards that have them.
  std::set<std::string> judge(const Diagnostics& problems) {
    std::set<std::string> failed;
    for (const Diagnostic& problem : problems.all()) {
      if (problem.severity == Severity::note) continue;
      if (!is_about_pictures(problem)) {
        problems_.push_back(problem);
        for (const CardLabel& card : problem.cards) failed.insert(card.id);
      } else if (plan_.allowed.insert(*problem.name).second) {
        notes_.add({Location::of_file(plan_.data), problem.message,
                    fmt::format("the front template allows {}; remove that to hear of every such picture",
                                name_of(*problem.name, warning_names)),
                    Severity::note});
      }
    }
    return failed;
  }

  /// Finds, by halves, the columns that are too much for a card by themselves.
  void ease_each(Places rows, std::span<const std::size_t> columns) {
    const auto is_shown = [&](std::size_t column) { return group_.columns[column].role != Role::left_off; };
    while (std::ranges::any_of(columns, is_shown) && !(rows = misfits(rows, columns)).empty()) {
      if (columns.size() == 1) {
        ease(group_.columns[columns.front()], rows);
        continue;
      }
      ease_each(rows, columns.first(columns.size() / 2));
      ease_each(rows, columns.subspan(columns.size() / 2));
      return;
    }
  }

  void ease(Column& column, const Places& rows) {
    // A cell that fills a card by itself is cut well back, for the sake of the other columns.
    constexpr std::size_t fair_share = 700;
    const std::size_t letters = column.shown_length(rows.front());
    if (column.role == Role::picture) {
      const std::size_t known = plan_.missing_pictures.size();
      for (const std::size_t row : rows) plan_.missing_pictures.insert(column.cells[row]);
      if (plan_.missing_pictures.size() == known) column.role = Role::left_off;
    } else if (column.role != Role::title && column.role != Role::text && column.role != Role::flavor &&
               column.role != Role::detail) {
      column.role = Role::detail;
    } else {
      cut(column, std::min(letters * 3 / 4, column.role == Role::title ? 2 * shortest : fair_share));
    }
  }

  /// A lesser column that would be cut on most cards is better left off.
  static void cut(Column& column, std::size_t most) {
    const bool is_lesser = column.role != Role::title && column.role != Role::text;
    column.most = most;
    if (most < (is_lesser ? shortest : shortest / 3) || (is_lesser && most < column.usual()))
      column.role = Role::left_off;
  }

  /// Takes one step, the least harmful first.
  void make_room(std::size_t row) {
    if (std::exchange(group_.least_picture_height, emblem_room) > emblem_room) return;
    const auto is_spare = [&](const Column& column) { return column.is_bookkeeping && column.role != Role::left_off; };
    if (Column* spare = find_by(group_.columns, true, is_spare)) {
      spare->role = Role::left_off;
      return;
    }
    std::vector<Column*> lesser;
    std::vector<Column*> rest;
    for (Column& column : group_.columns) {
      if (!column.is_printed_as_text() || column.cells[row].empty()) continue;
      (column.role == Role::detail || column.role == Role::flavor ? lesser : rest).push_back(&column);
    }
    if (lesser.empty() && rest.empty()) throw Error(problems_);
    const auto letters = [&](const Column* column) { return column->shown_length(row); };
    Column* longest = std::ranges::max(lesser.empty() ? rest : lesser, {}, letters);
    if (letters(longest) > 3 * shortest) {
      cut(*longest, letters(longest) * (lesser.empty() ? 9 : 6) / 10);
    } else {
      // What the user has placed goes last, and numbers before that.
      std::vector<Column*>& spare = lesser.empty() ? rest : lesser;
      std::ranges::stable_sort(spare, std::greater(), [](const Column* each) {
        return std::tuple(each->is_chosen, each->role <= Role::text, !each->has_words);
      });
      spare.back()->role = Role::left_off;
    }
  }

  DeckPlan& plan_;
  std::size_t place_;
  GroupPlan& group_;
  Diagnostics& notes_;
  std::filesystem::path folder_;
  const Files& files_;
  /// Of the last trial.
  std::vector<Diagnostic> problems_;
};

}  // namespace

void fit_cards(DeckPlan& plan, const std::filesystem::path& folder, const Files& files, Diagnostics& notes) {
  try {
    for (std::size_t group = 0; group < plan.groups.size(); ++group) Fitter(plan, group, folder, files, notes).fit();
  } catch (const Error& error) {
    // The files of the trial were only in memory.
    throw error.amended([&](Diagnostic& problem) { problem.where = Location::of_file(plan.data); });
  }
}

}  // namespace deckle
