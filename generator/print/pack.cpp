#include "print/pack.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "print/marks.hpp"

namespace deckle {
namespace {

double area(Size size) { return size.width * size.height; }

class Packer {
 public:
  explicit Packer(const PrintSettings& settings) : settings_(settings) {}

  /// A new sheet is begun only when no room is left, and holds as many as it would have by itself.
  void add(CutBatch batch) {
    // By how many they hold, and then by area.
    std::multimap<std::pair<std::size_t, double>, Room> usable;
    std::vector<Room> others;
    if (batch.starts_sheet) rooms_.clear();
    while (true) {
      for (const Room& room : std::exchange(rooms_, {})) {
        if (const std::size_t capacity = grid_in(room.box, batch.card, settings_).capacity(); capacity > 0) {
          usable.emplace(std::pair(capacity, area(room.box.size())), room);
        } else {
          others.push_back(room);
        }
      }
      if (batch.cards.empty()) break;
      if (usable.empty()) {
        begin_sheet(batch);
        continue;
      }
      // The least that holds them all, or else the one that holds most.
      const std::size_t wanted = std::min(batch.cards.size(), usable.rbegin()->first.first);
      const Room room = usable.extract(usable.lower_bound({wanted, 0})).mapped();
      place(batch, grid_in(room.box, batch.card, settings_), room);
    }
    rooms_ = std::move(others);
    for (const auto& entry : usable) rooms_.push_back(entry.second);
  }

  std::vector<Blocks> finish() && {
    for (Blocks& blocks : sheets_) {
      if (std::ranges::all_of(blocks, [&](const Block& block) { return block.batch.card == blocks[0].batch.card; })) {
        rejoin(blocks);
      } else {
        settle(blocks);
      }
    }
    return std::move(sheets_);
  }

 private:
  /// A free rectangle that straight cuts can part from the rest of its sheet.
  struct Room {
    std::size_t sheet;
    Box box;
  };

  void begin_sheet(CutBatch& batch) {
    CardGrid grid = plan_grid(batch.card, settings_);
    Box room = grid.room.box;
    grid.origin = room.corner();
    // What is added later leaves room for the footer, and for marks on each side.
    room.width -= block_gap / 2;
    room.height -= block_gap / 2 + 2 * footer_room;
    sheets_.emplace_back();
    place(batch, grid, {sheets_.size() - 1, room});
  }

  /// Takes cards off the front of `batch`, and keeps the room that they leave.
  void place(CutBatch& batch, const CardGrid& grid, const Room& room) {
    const Size gap{std::max(block_gap, settings_.gap.width), std::max(block_gap, settings_.gap.height)};
    std::size_t count = std::min(grid.capacity(), batch.cards.size());
    // A short last row becomes a block of its own, so that the rest of that row is free.
    if (!grid.stagger && settings_.grid.columns == 0 && count > grid.columns &&
        grid.block(count).bottom() + gap.height <= room.box.bottom() && grid.block(count).right() <= room.box.right()) {
      count -= count % grid.columns;
    }
    const Box used = sheets_[room.sheet].emplace_back(Block{{batch.card, batch.cards.first(count)}, grid}).bounds();
    batch.cards = batch.cards.subspan(count);
    const Point past{used.right() + gap.width, used.bottom() + gap.height};
    for (const Box& rest : {Box{past.x, used.y, room.box.right() - past.x, std::min(used.height, room.box.height)},
                            Box{used.x, past.y, room.box.width, room.box.bottom() - past.y}}) {
      if (rest.width > 0 && rest.height > 0) rooms_.push_back({room.sheet, rest});
    }
  }

  /// Cards that had their sheet to themselves after all lie as they would unpacked, if they fit that way.
  void rejoin(Blocks& blocks) const {
    CutBatch all = blocks.front().batch;
    const CardGrid grid = plan_grid(all.card, settings_);
    for (const Block& next : std::span(blocks).subspan(1)) {
      const std::size_t count = all.cards.size() + next.batch.cards.size();
      if (next.batch.cards.data() != all.cards.data() + all.cards.size() || count > grid.capacity())
        return settle(blocks);
      all.cards = {all.cards.data(), count};
    }
    blocks = {{all, grid}};
  }

  static void settle(Blocks& blocks) {
    const Box all = bounds_of(blocks);
    const Point shift = blocks.front().grid.room.settled(all.size()) - all.corner();
    for (Block& block : blocks) block.grid.origin = block.grid.origin + shift;
  }

  const PrintSettings& settings_;
  std::vector<Blocks> sheets_;
  std::vector<Room> rooms_;
};

}  // namespace

Box bounds_of(const Blocks& blocks) { return Box::around(mapped(blocks, &Block::bounds)); }

std::vector<Blocks> sheets_apart(const CutBatch& batch, const PrintSettings& settings) {
  const CardGrid grid = plan_grid(batch.card, settings);
  std::vector<Blocks> sheets;
  for (std::size_t start = 0; start < batch.cards.size(); start += grid.capacity()) {
    sheets.push_back(
        {{{batch.card, batch.cards.subspan(start, std::min(grid.capacity(), batch.cards.size() - start))}, grid}});
  }
  return sheets;
}

std::vector<Blocks> sheets_packed(std::vector<CutBatch> batches, const PrintSettings& settings) {
  std::ranges::stable_sort(batches, std::greater(), [](const CutBatch& batch) { return area(batch.card.cut.size); });
  Packer packer(settings);
  for (const CutBatch& batch : batches) packer.add(batch);
  return std::move(packer).finish();
}

}  // namespace deckle
