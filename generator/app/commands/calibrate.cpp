#include <fmt/format.h>

#include "app/console.hpp"
#include "app/deck_options.hpp"
#include "core/output.hpp"
#include "render/calibration.hpp"
#include "render/pdf.hpp"

namespace deckle {
namespace {

void calibrate(const Arguments& arguments) {
  PrintSettings settings;
  for (const auto& [key, setting] : read_print_flags(arguments)) settings.set(key, setting);
  const std::filesystem::path path = output_path(arguments, "calibration.pdf");
  Files files;
  const Fonts fonts({}, files);
  Typesetter typesetter(fonts);
  write_file(path, render_pdf(calibration_sheets(settings, typesetter), "Duplex calibration"));
  print_line(
      fmt::format("Wrote {}: print its 2 pages on 1 sheet, at actual size, and follow the steps on it", path.string()));
}

}  // namespace

Command calibrate_command() {
  return {"calibrate",
          "Write a page that measures your printer's duplex drift",
          {"deckle calibrate", "deckle calibrate --paper letter --flip short --back-offset 1.5,-0.5"},
          Options{{"--output", "FILE.pdf", "Where to write; by default out/calibration.pdf"}} +
              print_options({"paper", "flip", "back_offset"}),
          calibrate};
}

}  // namespace deckle
