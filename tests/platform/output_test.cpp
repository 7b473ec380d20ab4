#include "platform/output.hpp"

#include <csignal>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace deckle {
namespace {

using namespace test;

namespace fs = std::filesystem;

auto files_here() { return std::distance(fs::directory_iterator("."), fs::directory_iterator()); }

TEST_CASE("files appear only when committed") {
  const Sandbox sandbox;
  sandbox.write("a", "old");
  Output output;
  output.add({"a"}, "new");
  output.add({"deep/er/b"}, "b");
  CHECK(sandbox.read("a") == "old");
  CHECK_FALSE(fs::exists("deep/er/b"));
  output.commit();
  CHECK(sandbox.read("a") == "new");
  CHECK(sandbox.read("deep/er/b") == "b");
  CHECK(files_here() == 2);
}

TEST_CASE("of many files, none appears before all do") {
  const Sandbox sandbox;
  constexpr int count = 75;
  Output output;
  for (int i = 0; i < count; ++i) output.add({std::to_string(i)}, std::to_string(i * i));
  CHECK_FALSE(fs::exists("0"));
  output.commit();
  CHECK(files_here() == count);
  for (int i = 0; i < count; ++i) CHECK(sandbox.read(std::to_string(i)) == std::to_string(i * i));
}

TEST_CASE("a failed run leaves the previous files and no drafts") {
  const Sandbox sandbox;
  sandbox.write("a", "old");
  fs::create_directory("folder");
  for (const std::string bad : {"folder", "a/b"}) {
    const std::string error = error_of([&] {
      Output output;
      output.add({"a"}, "new");
      output.add({bad}, "");
      output.commit();
    });
    CHECK(error.starts_with(bad + ": cannot write this file: "));
    CHECK(sandbox.read("a") == "old");
    CHECK(files_here() == 2);
  }
}

TEST_CASE("Ctrl-C while the last file is written keeps the previous one, and arrives once the draft is gone",
          "[posix: on Windows it is no signal]") {
  const Sandbox sandbox;
  sandbox.write("a", "old");
  static volatile std::sig_atomic_t arrived = 0;
  const auto usual = std::signal(SIGINT, [](int /*signal*/) { arrived = 1; });
  const std::string error = error_of([] {
    Output output;
    output.add({"a"}, "new");
    std::raise(SIGINT);
    CHECK(arrived == 0);
    output.commit();
  });
  std::signal(SIGINT, usual);
  CHECK(error.find("a: cannot write this file: interrupted") != std::string::npos);
  CHECK(arrived == 1);
  CHECK(sandbox.read("a") == "old");
  CHECK(files_here() == 1);
}

TEST_CASE("a file that the user named keeps its links and permissions", "[posix: symbolic links]") {
  const Sandbox sandbox;
  sandbox.write("real", "old");
  const auto mine = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions("real", mine);
  fs::create_symlink("real", "link");
  write_file({"link", true}, "new");
  CHECK(fs::is_symlink("link"));
  CHECK(sandbox.read("real") == "new");
  CHECK(fs::status("real").permissions() == mine);
}

TEST_CASE("one file may be written in pieces") {
  const Sandbox sandbox;
  write_file({"a"}, [](const Sink& sink) {
    sink("one ");
    sink("two");
  });
  CHECK(sandbox.read("a") == "one two");
  CHECK(files_here() == 1);
}

}  // namespace
}  // namespace deckle
