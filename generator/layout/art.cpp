#include "layout/art.hpp"

#include <fmt/format.h>

#include "core/diagnostic.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "layout/raster.hpp"
#include "layout/svg.hpp"

namespace deckle {

ArtPtr load_art(std::filesystem::path path, std::string bytes, std::string stylesheet, const Location& asked_at) {
  Art art;
  art.path = std::move(path);
  art.bytes = std::move(bytes);
  art.stylesheet = std::move(stylesheet);

  try {
    const std::string extension = lower(art.path.extension().string());
    if (const auto format = raster_format(art.bytes)) {
      art.format = *format;
      art.digest = Hash().add(art.bytes).value();
      inspect_raster(art);
    } else if (extension == ".svg" || art.bytes.find("<svg") != std::string::npos) {
      inspect_svg(art);
    } else {
      throw Error({}, art.bytes.empty() ? "the file is empty" : "it is not an SVG, PNG or JPEG file",
                  "export it as one of those");
    }
  } catch (const Error& error) {
    const Diagnostic& cause = error.diagnostics().front();
    throw Error(asked_at, fmt::format("cannot use the image {}: {}", quote(art.path.string()), cause.message),
                cause.hint);
  }
  return std::make_shared<const Art>(std::move(art));
}

}  // namespace deckle
