#include "app/cli/export_options.hpp"

#include <fmt/format.h>

namespace deckle {
namespace {

void refuse_unless(bool applies, const Arguments& arguments, const std::string& flag, std::string hint) {
  if (applies || !arguments.has(flag)) return;
  throw Error(Location::of_flag(flag),
              fmt::format("{} does not apply to --to {}", flag, arguments.get_or("--to", "").text()), std::move(hint));
}

}  // namespace

ExportOptions read_export_options(const Arguments& arguments) {
  const auto target = arguments.get_or("--to", "").choice<ExportTarget>(export_target_names);
  refuse_unless(target == ExportTarget::png, arguments, "--bleed", "the target fixes the bleed");
  refuse_unless(target == ExportTarget::png || target == ExportTarget::tts || target == ExportTarget::vtt, arguments,
                "--dpi", "the service fixes the pixel sizes");
  refuse_unless(target == ExportTarget::tts, arguments, "--url-base", "it is for --to tts");
  const Setting dpi = arguments.get_or("--dpi", target == ExportTarget::vtt ? "200" : "300");
  ExportOptions options{target, {dpi.number(1, 1e9), dpi.where()}, arguments.get_or("--bleed", "0").length()};
  if (const auto url = arguments.get("--url-base")) {
    if (url->text().find("://") == std::string::npos) throw url->mismatch("a full address", "start it with https://");
    options.url_base = url->text();
  }
  return options;
}

}  // namespace deckle
