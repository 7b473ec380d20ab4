#include "app/server/editing/history.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/hash.hpp"
#include "core/limits.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

/// Any bytes, each after its length and a colon.
std::string packed(const Names& fields) {
  return sum_of(fields, [](const std::string& field) { return std::to_string(field.size()) + ':' + field; });
}

std::size_t number_in(std::string_view text) {
  std::size_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

/// In whole records of `size` fields.
std::vector<Names> unpacked(std::string_view bytes, std::size_t size) {
  std::vector<Names> records;
  Names record;
  for (std::size_t colon = bytes.find(':'); colon != nowhere && number_in(bytes) < bytes.size() - colon;
       colon = bytes.find(':')) {
    record.emplace_back(bytes.substr(colon + 1, number_in(bytes)));
    bytes.remove_prefix(colon + 1 + record.back().size());
    if (record.size() == size) records.push_back(std::exchange(record, {}));
  }
  return records;
}

/// The lines of a file that a step changed, between the line before them and the line after.
struct Hunk {
  std::size_t start = 0;
  std::string above{};
  std::string before{};
  std::string after{};
  std::string below{};
};

Hunk hunk_between(std::string_view before, std::string_view after) {
  const auto line_start = [&](std::size_t place) { return place == 0 ? 0 : before.rfind('\n', place - 1) + 1; };
  const auto next_line = [&](std::size_t place) { return std::min(before.find('\n', place), before.size() - 1) + 1; };
  const std::size_t start =
      line_start(static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin()));
  std::size_t tail = 0;
  while (start + tail < std::min(before.size(), after.size()) &&
         before[before.size() - 1 - tail] == after[after.size() - 1 - tail])
    ++tail;
  std::size_t end = before.size() - tail;
  if (end != line_start(end) && tail > 0) end = next_line(end);
  const std::size_t above = start == 0 ? 0 : line_start(start - 1);
  return {above, std::string(before.substr(above, start - above)), std::string(before.substr(start, end - start)),
          std::string(after.substr(start, after.size() - start - (before.size() - end))),
          std::string(before.substr(end, end < before.size() ? next_line(end) - end : 0))};
}

/// With the hunk's `before` in place of its `after`, if that can be told from all else in the file.
FileBytes taken_back(std::string bytes, const Hunk& hunk) {
  const std::string whole = hunk.above + hunk.after + hunk.below;
  if (hunk.start <= bytes.size() && bytes.compare(hunk.start, whole.size(), whole) == 0)
    return bytes.replace(hunk.start + hunk.above.size(), hunk.after.size(), hunk.before);
  for (const auto& [above, below] : {std::pair(hunk.above, hunk.below), {hunk.above, ""}, {"", hunk.below}, {"", ""}}) {
    const std::string sought = (above + hunk.after).append(below);
    const std::size_t found = bytes.find(sought);
    const bool is_clear =
        !sought.empty() && found != nowhere && found == bytes.rfind(sought) && (found == 0 || bytes[found - 1] == '\n');
    // Without both neighbours, lines that were only removed have no certain place.
    if (is_clear && (!hunk.after.empty() || sought == whole))
      return bytes.replace(found + above.size(), hunk.after.size(), hunk.before);
  }
  return std::nullopt;
}

}  // namespace

UndoHistory::UndoHistory(const fs::path& deck, const Files& files) : files_(files) {
  if (settings_folder().empty())
    throw Error({}, "there is no folder for your settings, where steps are kept for undoing",
                "set HOME or XDG_CONFIG_HOME");
  folder_ = settings_folder() / "history" / Hash().add(path_text(real_place(deck))).hex();
  files_.allow(folder_);
  if (!files_.is_file(folder_ / "steps")) return;
  for (const Names& record : unpacked(files_.read(folder_ / "steps", "the history", limits::yaml_bytes, {}), 4)) {
    last_number_ = std::max(last_number_, number_in(record[1]));
    if (record[0] != "last")
      steps(record[0] == "done" ? Way::undo : Way::redo)
          .push_back({number_in(record[1]), record[2], number_in(record[3])});
  }
}

fs::path UndoHistory::file_of(const Step& step) const { return folder_ / std::to_string(step.number); }

const UndoHistory::Step* UndoHistory::next(Way way) const {
  const std::vector<Step>& steps = way == Way::undo ? done_ : undone_;
  return steps.empty() ? nullptr : &steps.back();
}

void UndoHistory::add_list(Output& output) const {
  std::string list = packed({"last", std::to_string(last_number_), "", ""});
  for (const auto* steps : {&done_, &undone_}) {
    for (const Step& step : *steps)
      list += packed(
          {steps == &done_ ? "done" : "undone", std::to_string(step.number), step.name, std::to_string(step.bytes)});
  }
  output.add({folder_ / "steps"}, list);
}

void UndoHistory::take(const std::string& name, const Revision& revision) {
  constexpr std::size_t most_steps = 500;
  constexpr std::size_t most_bytes = 500 * limits::megabyte;
  std::string bytes;
  for (const auto& [path, change] : revision.changes()) {
    const Hunk hunk = hunk_between(change.before.value_or(""), change.after.value_or(""));
    bytes += packed({path_text(path),
                     !change.before  ? "made"
                     : !change.after ? "removed"
                                     : "",
                     std::to_string(hunk.start), hunk.above, hunk.before, hunk.after, hunk.below});
  }
  Output::keep_private(folder_);
  Output output;
  done_.push_back({++last_number_, name, bytes.size()});
  output.add({file_of(done_.back())}, bytes);
  for (const Step& step : std::exchange(undone_, {})) output.remove(file_of(step));
  while (done_.size() > most_steps || (done_.size() > 1 && sum_of(done_, &Step::bytes) > most_bytes)) {
    output.remove(file_of(done_.front()));
    done_.erase(done_.begin());
  }
  add_list(output);
  revision.write(output);
}

void UndoHistory::go(Way way, Revision& revision) {
  const Step step = steps(way).back();
  const bool is_undo = way == Way::undo;
  for (const Names& record : unpacked(files_.read(file_of(step), "the history", 4 * limits::asset_bytes, {}), 7)) {
    const Hunk hunk{number_in(record[2]), record[3], record[is_undo ? 4 : 5], record[is_undo ? 5 : 4], record[6]};
    const FileBytes now = revision.bytes(record[0]);
    const bool removes = record[1] == (is_undo ? "made" : "removed");
    const bool makes = !removes && !record[1].empty();
    const FileBytes changed = makes ? FileBytes(hunk.before) : now && !removes ? taken_back(*now, hunk) : std::nullopt;
    if (makes ? now.has_value() : removes ? now != hunk.after : !changed) {
      throw Error(Location::of_file(shortest_path(record[0])),
                  fmt::format("another program has changed the same place, so '{}' cannot be {}", step.name,
                              is_undo ? "undone" : "redone"),
                  "take that change back, or pass over this step");
    }
    revision.put(record[0], changed);
  }
  steps(way).pop_back();
  steps(is_undo ? Way::redo : Way::undo).push_back(step);
  Output output;
  add_list(output);
  revision.write(output);
}

void UndoHistory::forget(Way way) {
  Output output;
  output.remove(file_of(steps(way).back()));
  steps(way).pop_back();
  add_list(output);
  output.commit();
}

}  // namespace deckle
