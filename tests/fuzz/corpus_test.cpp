#include "core/limits.hpp"
#include "fuzz/targets.hpp"
#include "platform/files.hpp"
#include "support/catch.hpp"

namespace deckle {
namespace {

TEST_CASE("the fuzzers' seeds and past findings do no harm") {
  std::size_t inputs = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(DECKLE_SOURCE_DIR "/tests/fuzz/corpus")) {
    if (!entry.is_regular_file()) continue;
    CAPTURE(entry.path());
    CHECK_NOTHROW(fuzz::run_target(entry.path().parent_path().filename().string(),
                                   Files().read(entry.path(), "the input", limits::megabyte, {})));
    ++inputs;
  }
  CHECK(inputs >= 7);
}

}  // namespace
}  // namespace deckle
