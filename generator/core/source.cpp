#include "core/source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/diagnostic.hpp"
#include "core/wording.hpp"

namespace deckle {

SourcePtr make_source(std::filesystem::path path, std::string text) {
  return std::make_shared<const Source>(Source{std::move(path), std::move(text)});
}

Location Location::of_file(std::filesystem::path path) { return {make_source(std::move(path), "")}; }

Location Location::at_offset(SourcePtr source, std::size_t offset) {
  const std::string_view before = std::string_view(source->text).substr(0, offset);
  const auto line = std::count(before.begin(), before.end(), '\n') + 1;
  const std::size_t line_start = before.rfind('\n') + 1;
  return {std::move(source), static_cast<int>(line), static_cast<int>(before.size() - line_start + 1)};
}

Location Location::of_flag(std::string_view flag) { return {std::make_shared<const Source>(Source{flag, "", true})}; }

std::string_view Location::line_text() const {
  if (!source || line < 1) return {};
  std::string_view rest = source->text;
  for (int skipped = 1; skipped < line; ++skipped) {
    const auto end = rest.find('\n');
    if (end == std::string_view::npos) return {};
    rest.remove_prefix(end + 1);
  }
  return rest.substr(0, rest.find('\n'));
}

std::string Location::to_string() const {
  if (!source) return "deckle";
  if (line < 1 || source->from_command_line) return path_text(source->path);
  return fmt::format("{}:{}:{}", path_text(source->path), line, std::max(column, 1));
}

std::filesystem::path Location::resolve(std::string_view path) const {
  // Decks written on Windows separate folders with backslashes.
  std::string portable(path);
  std::replace(portable.begin(), portable.end(), '\\', '/');
  const auto folder = source ? source->path.parent_path() : std::filesystem::path();
  // Merely looking there would send that computer the user's Windows password, as a hash.
  if (const std::string computer = computer_of(portable);
      !computer.empty() && source && !source->from_command_line && computer != computer_of(folder)) {
    throw Error(*this, fmt::format("{} is on another computer", quote(portable)),
                "copy the file into the deck's folder, or map the share to a drive letter");
  }
  return normal_path(computer_of(portable).empty() ? folder / portable : std::filesystem::path(portable));
}

}  // namespace deckle
