#include "platform/files.hpp"

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace deckle {
namespace {

using namespace test;

TEST_CASE("a file in memory hides the disk's, under any name, and only from its own Files") {
  const Sandbox sandbox;
  sandbox.write("game/a", "disk");
  Files files;
  Files trial(files);
  trial.lay_over("game/a", "memory");
  trial.lay_over("game/b", "new");
  CHECK(trial.read("./game/a", "it", 9, {}) == "memory");
  CHECK(trial.exists("game/../game/b"));
  CHECK(trial.list("game") == Paths{"game/a", "game/b"});
  CHECK(error_of([&] { trial.read("game/a", "it", 3, {}); }).find("over the limit") != std::string::npos);
  CHECK(files.read("game/a", "it", 9, {}) == "disk");
  CHECK_FALSE(files.exists("game/b"));
}

TEST_CASE("a file in memory is found through a link", "[posix: symbolic links]") {
  const Sandbox sandbox;
  sandbox.write("game/a", "disk");
  std::filesystem::create_directory_symlink("game", "link");
  Files trial;
  trial.lay_over("game/a", "memory");
  CHECK(trial.read("link/a", "it", 9, {}) == "memory");
}

TEST_CASE("what an earlier run loaded is stale once its file is hidden, or may no longer be read") {
  const Sandbox sandbox;
  sandbox.write("a", "disk");
  Files earlier;
  earlier.read("a", "it", 9, {});
  CHECK(Files().still_has(earlier.stamps()));
  Files trial;
  trial.lay_over("a", "disk");
  CHECK_FALSE(trial.still_has(earlier.stamps()));
  Files confined;
  confined.confine_to("game/deck.yaml");
  CHECK_FALSE(confined.still_has(earlier.stamps()));
}

}  // namespace
}  // namespace deckle
