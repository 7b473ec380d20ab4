#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

namespace deckle {

/// `realloc` for one thread, which keeps small blocks to use again. Lua frees thousands at a time, far more than
/// `malloc` keeps at hand. Each block is numbered, which gives Lua's tables an order that their addresses do not.
class BlockCache {
 public:
  BlockCache() = default;
  BlockCache(const BlockCache&) = delete;
  BlockCache& operator=(const BlockCache&) = delete;
  ~BlockCache() {
    for (Spare* spare : spares_) {
      while (spare) std::free(std::exchange(spare, spare->next));
    }
  }

  /// Null if there is no memory, and the old block then stays.
  void* resize(void* block, std::size_t old_size, std::size_t new_size) {
    auto* serial =
        static_cast<Serial*>(resize_whole(whole_of(block), old_size + sizeof(Serial), new_size + sizeof(Serial)));
    if (!serial) return nullptr;
    *serial = next_serial();
    return serial + 1;
  }

  void release(void* block, std::size_t size) { release_whole(whole_of(block), size + sizeof(Serial)); }

  using Serial = std::uint64_t;
  Serial next_serial() { return ++made_; }
  /// Higher for a block that was made later.
  static Serial serial_of(const void* block) { return static_cast<const Serial*>(block)[-1]; }

 private:
  static void* whole_of(void* block) { return block ? static_cast<Serial*>(block) - 1 : nullptr; }

  void* resize_whole(void* block, std::size_t old_size, std::size_t new_size) {
    if (kind_of(new_size) >= kinds) return std::realloc(block, new_size);
    Spare*& spare = spares_[kind_of(new_size)];
    kept_ -= spare ? 1 : 0;
    void* fresh = spare ? std::exchange(spare, spare->next) : std::malloc(kind_of(new_size) * grain);
    if (!fresh || !block) return fresh;
    std::memcpy(fresh, block, std::min(old_size, new_size));
    release_whole(block, old_size);
    return fresh;
  }

  void release_whole(void* block, std::size_t size) {
    if (!block || kind_of(size) >= kinds || kept_ == most_kept) return std::free(block);
    spares_[kind_of(size)] = new (block) Spare{spares_[kind_of(size)]};
    ++kept_;
  }

  struct Spare {
    Spare* next;
  };

  static constexpr std::size_t grain = 8;
  static constexpr std::size_t kinds = 100;
  static constexpr std::size_t most_kept = 20'000;

  static std::size_t kind_of(std::size_t size) { return (size + grain - 1) / grain; }

  std::array<Spare*, kinds> spares_{};
  std::size_t kept_ = 0;
  Serial made_ = 0;
};

}  // namespace deckle
