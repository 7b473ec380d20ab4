#include "picture/svg/address.hpp"

#include <glib.h>

#include <algorithm>

#include "core/handle.hpp"
#include "core/source.hpp"
#include "core/strings.hpp"

namespace deckle {

DataAddress::DataAddress(std::string_view address) {
  address.remove_prefix(address.find(':') + 1);
  const std::string header = lower(address.substr(0, address.find(',')));
  type = trim(split(header, ';').front());
  bytes = without_percents(address.substr(std::min(header.size() + 1, address.size())));
  if (trim(header).ends_with("base64") && bytes.size() > 1) {
    gsize length = 0;
    g_base64_decode_inplace(bytes.data(), &length);
    bytes.resize(length);
  }
}

std::optional<std::filesystem::path> linked_file(std::string_view address, const std::filesystem::path& svg) {
  const std::string link(address);
  if (const Handle<char, g_free> scheme(g_uri_parse_scheme(link.c_str())); scheme) {
    if (!lower(link).starts_with("file:")) return std::nullopt;
    address.remove_prefix(lower(link).starts_with("file:///") ? 7 : 5);
    // On Windows, a drive follows the third slash.
    if (address.starts_with('/') && std::filesystem::path(address.substr(1, 2)).has_root_name())
      address.remove_prefix(1);
  }
  if (address.starts_with("//")) return std::nullopt;
  return Location::of_file(svg).resolve(without_percents(address));
}

}  // namespace deckle
