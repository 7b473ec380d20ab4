#include "picture/zlib_writer.hpp"

#include <memory>
#include <set>

#include "core/random.hpp"
#include "support/catch.hpp"

namespace deckle {
namespace {

using Bytes = std::vector<std::uint8_t>;

Bytes inflated(const std::string& stream, std::size_t room) {
  Bytes packed(stream.begin(), stream.end());
  Bytes plain(room);
  const auto state = std::make_unique<inflate_state>();
  isal_inflate_init(state.get());
  state->crc_flag = ISAL_ZLIB;
  state->next_in = packed.data();
  state->avail_in = static_cast<std::uint32_t>(packed.size());
  state->next_out = plain.data();
  state->avail_out = static_cast<std::uint32_t>(plain.size());
  REQUIRE(isal_inflate(state.get()) == ISAL_DECOMP_OK);
  REQUIRE(state->block_state == ISAL_BLOCK_FINISH);
  plain.resize(state->total_out);
  return plain;
}

TEST_CASE("a zlib stream holds its pieces, whether they compress or not") {
  const auto size = GENERATE(as<std::size_t>(), 1, 2, 300, 400'000);
  const auto piece = GENERATE(as<std::size_t>(), 97, 150'000);
  const auto levels = GENERATE(as<std::size_t>(), 1, 3, 256);
  Random random(Hash().add(size));
  Bytes plain(size);
  for (std::uint8_t& byte : plain) byte = static_cast<std::uint8_t>(random.below(levels));
  std::string stream;
  const auto writer = std::make_unique<ZlibWriter>(stream);
  for (std::size_t start = 0; start < size; start += piece) {
    writer->write(std::span(plain).subspan(start, std::min(piece, size - start)), start + piece >= size);
  }
  const bool same = inflated(stream, size + 1) == plain;
  CHECK(same);
}

TEST_CASE("a zlib stream does not depend on where its writer lies in memory") {
  // Left to itself, ISA-L 2.30 gives other bytes for this text at about one such address in 2,000.
  constexpr std::size_t places = 12'000;
  constexpr std::size_t step = 65'536;
  std::string text = "abcdefghijklmnop";
  for (int i = 0; i < 40; ++i) text += "XY" + std::to_string(i * 7919) + "cdefghijklmnop";
  Bytes plain(text.begin(), text.end());
  const std::size_t size = places * step + sizeof(ZlibWriter);
  const auto arena = std::make_unique_for_overwrite<char[]>(size);
  std::set<std::string> streams;
  for (std::size_t place = 0; place < places; ++place) {
    char* address = arena.get() + place * step;
    std::string stream;
    (new (address) ZlibWriter(stream))->write(plain, true);
    streams.insert(stream);
  }

  CHECK(streams.size() == 1);
}

}  // namespace
}  // namespace deckle
