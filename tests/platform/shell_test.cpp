#include "platform/shell.hpp"

#include "support/catch.hpp"

namespace deckle {
namespace {

TEST_CASE("a word is quoted as each shell needs it") {
  const auto quoted = [](std::string_view text) {
    return std::vector{shell_quoted(text, Shell::posix), shell_quoted(text, Shell::cmd),
                       shell_quoted(text, Shell::powershell)};
  };
  using Words = std::vector<std::string>;
  CHECK(quoted("C:/games/a.yaml") == Words(3, "C:/games/a.yaml"));
  CHECK(quoted("") == Words{"''", R"("")", R"("")"});
  CHECK(quoted("a,b") == Words{"a,b", R"("a,b")", R"("a,b")"});
  CHECK(quoted("it's R&D") == Words{R"('it'\''s R&D')", R"("it's R&D")", R"("it's R&D")"});
  CHECK(quoted("%PATH%") == Words{"%PATH%", R"(^"^%PATH^%^")", "'%PATH%'"});
  CHECK(quoted("$(it’s)") == Words{"'$(it’s)'", R"(^"$^(it’s^)^")", "'$(it’’s)'"});
  CHECK(quoted(R"(a="b\")") == Words{R"('a="b\"')", R"(^"a=\^"b\\\^"^")", R"('a=\"b\\\"')"});
  CHECK(quoted(R"(a b\)") == Words{R"('a b\')", R"(^"a b\\^")", R"('a b\\')"});
}

TEST_CASE("a Windows argument doubles only the backslashes before a quote") {
  CHECK(windows_argument("") == "\"\"");
  CHECK(windows_argument("a\\b \\\"c\\") == "\"a\\b \\\\\\\"c\\\\\"");
}

}  // namespace
}  // namespace deckle
