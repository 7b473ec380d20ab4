#include "core/limits.hpp"
#include "fuzz/targets.hpp"
#include "input/workbook/workbook.hpp"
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

TEST_CASE("the workbook fuzzer's seeds reach their cells") {
  for (const std::string seed : {"xlsx", "ods"}) {
    const std::string bytes = fuzz::zipped(
        Files().read(DECKLE_SOURCE_DIR "/tests/fuzz/corpus/workbook/" + seed, "the seed", limits::megabyte, {}));
    Diagnostics notes;
    const auto records = read_grid(read_sheet(seed, bytes, std::nullopt, {"die"}, notes), {}, notes).records;
    REQUIRE(records.size() == 2);
    CHECK(Value(records[0].fields).to_json() == R"({"name": "**Orc** {die}", "odds": 0.25})");
    CHECK(records[1].fields.find("odds")->to_text() == "5 Mar 2024");
  }
}

}  // namespace
}  // namespace deckle
