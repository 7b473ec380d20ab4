#include "scaffold/icons.hpp"

#include <fmt/format.h>

namespace deckle {

std::string icon_svg(const std::string& name, std::size_t number) {
  std::string body = fmt::format(R"(<circle cx="10" cy="10" r="10" fill="{}"/>)", palette[number % palette.size()]);
  if (const auto initial = static_cast<unsigned char>(name.front()); initial < 0x80) {
    body += fmt::format(
        R"(<text x="10" y="15" font-family="Lato" font-weight="bold" font-size="14" text-anchor="middle" fill="#fff">{}</text>)",
        name.front());
  }
  if (name == "heart") {
    body =
        R"(<path fill="#c9352b" d="M10 20C3 14 0 10.5 0 6.5a5.2 5.2 0 0 1 10-2a5.2 5.2 0 0 1 10 2C20 10.5 17 14 10 20Z"/>)";
  }
  if (name == "star") {
    body = R"(<path fill="#e69f00" d="M10 .6l3.1 6.4l6.9 1l-5 5l1.2 7L10 16.7L3.8 20L5 13L0 8l6.9-1Z"/>)";
  }
  if (name == "coin") {
    body =
        R"(<circle cx="10" cy="10" r="10" fill="#e69f00"/><circle cx="10" cy="10" r="6" fill="none" stroke="#fff3c4" stroke-width="2"/>)";
  }
  return fmt::format("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 20 20\">\n  {}\n</svg>\n", body);
}

}  // namespace deckle
