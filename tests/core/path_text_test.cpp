#include "core/path_text.hpp"

#include "support/catch.hpp"

namespace deckle {
namespace {

TEST_CASE("a path's text is UTF-8, and has slashes") {
  const std::filesystem::path path = std::filesystem::path("遊戲") / "карта 🎲";
  CHECK(path.filename().u32string() == U"карта 🎲");
  CHECK(path_text(path) == "遊戲/карта 🎲");
}

TEST_CASE("a name that Windows forbids is changed as little as will do") {
  for (const char* name : {"console.pdf", "com10", "my.con", "aux-1.png", "колода", ".hidden", "com"}) {
    CHECK(portable_name(name) == name);
  }
  CHECK(portable_name("CON") == "CON_");
  CHECK(portable_name("nul.tar.gz") == "nul_.tar.gz");
  CHECK(portable_name("aux .pdf") == "aux _.pdf");
  CHECK(portable_name("Lpt²") == "Lpt²_");
  CHECK(portable_name("a<b>:\"\\|?*\n") == "a_b________");
  CHECK(portable_name("end. ") == "end. _");
}

}  // namespace
}  // namespace deckle
