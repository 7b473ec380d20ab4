#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "app/common/diagnostic_text.hpp"
#include "project/output/pdfs.hpp"

namespace deckle {
namespace {

void calibrate(const Arguments& arguments, Files& files) {
  const PrintOptions options = read_print_options(arguments);
  const Target target = output_file(arguments, "calibration.pdf", files);
  write_file(target, to_bytes(calibration_pdf(options, Location::of_flag("--paper"), flag_of)));
  print_line(fmt::format("Wrote {}: print its 2 pages on 1 sheet, at actual size, and follow the steps on it",
                         path_text(target.path)));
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
