#include "scaffold/picture_size.hpp"

#include <algorithm>
#include <cmath>

#include "core/length.hpp"
#include "core/numbers.hpp"
#include "input/xml.hpp"
#include "picture/bitmap.hpp"

namespace deckle {
namespace {

/// None, an eighth of an inch, MakePlayingCards' 36 pixels, and others that templates have.
constexpr std::array usual_bleeds{0.0, 3.175, 3.048, 3.0, 2.0, 1.5875, 1.0, 5.0};
constexpr std::array usual_dpis{300.0, 600.0, 1200.0, 800.0, 400.0, 450.0, 150.0, 200.0};

/// Reads the size of an SVG from its first element.
class SvgMeasurer final : XmlParser {
 public:
  std::optional<PictureMeasure> run(std::string_view bytes) {
    // What is wrong further on is said when it is drawn.
    static_cast<void>(parse(bytes, true));
    return found_;
  }

 private:
  void open(std::string_view name, const char* const* attributes) override {
    if (std::exchange(is_past_root_, true) || !name.ends_with("svg")) return;
    std::map<std::string_view, std::string_view> all;
    for (; *attributes; attributes += 2) all[attributes[0]] = attributes[1];
    const auto width = parse_length(all["width"]);
    const auto height = parse_length(all["height"]);
    const bool has_units = width && height && !width->is_share && !parse_number(all["width"]);
    std::vector<double> numbers;
    for (std::string_view rest = all["viewBox"]; const auto number = take_number(rest);) {
      numbers.push_back(*number);
      rest.remove_prefix(std::min(rest.find_first_not_of(", "), rest.size()));
    }
    const Size size = has_units ? Size{width->amount, height->amount}
                      : numbers.size() == 4
                          ? Size{numbers[2], numbers[3]}
                          : Size{take_number(all["width"]).value_or(0), take_number(all["height"]).value_or(0)};
    if (size.width > 0 && size.height > 0) found_ = {size, has_units ? mm_per_inch : 0, true};
  }
  void close(std::string_view /*name*/) override {}
  void text(std::string_view /*piece*/) override {}

  bool is_past_root_ = false;
  std::optional<PictureMeasure> found_;
};

Size printed_at(Size pixels, double dpi) {
  return {pixels.width / dpi * mm_per_inch, pixels.height / dpi * mm_per_inch};
}

Size lying_like(Size size, Size picture) {
  return picture.width > picture.height ? size.upright().turned() : size.upright();
}

/// How far the proportions are apart, as a share.
double misfit(Size picture, Size size, double bleed) {
  return std::abs(picture.width / picture.height * (size.height + 2 * bleed) / (size.width + 2 * bleed) - 1);
}

/// One of the sizes with a usual bleed, if that is just what the picture measures.
std::optional<PictureFit> exact_fit(const PictureMeasure& picture, const std::vector<Size>& sizes) {
  for (const double dpi : picture.dpi > 0 ? std::span(&picture.dpi, 1) : std::span<const double>(usual_dpis)) {
    const Size printed = printed_at(picture.pixels, dpi);
    std::optional<PictureFit> best;
    double least = 0.3;
    for (const double bleed : usual_bleeds) {
      for (const Size size : sizes) {
        const Size whole = Box::of(lying_like(size, printed)).grown(bleed).size();
        const double off = std::max(std::abs(whole.width - printed.width), std::abs(whole.height - printed.height));
        if (off >= least) continue;
        best = {lying_like(size, printed), bleed};
        // A later one must be closer by more than rounding to pixels could make it.
        least = off - 0.05;
      }
    }
    if (best) return best;
  }
  return std::nullopt;
}

double to_tenths(double length) { return std::round(length * 10) / 10; }

}  // namespace

PictureMeasure measure_picture(const std::string& bytes) {
  constexpr double screen_dpi = 100;
  if (!bitmap_format(bytes)) {
    if (const auto svg = SvgMeasurer().run(bytes)) return *svg;
    throw Error({}, "it is not a PNG, JPEG or WebP file, nor an SVG with a size", "export it again");
  }
  const Bitmap bitmap(bytes);
  return {bitmap.upright().bounds(Box::of(bitmap.size().size())).size(),
          bitmap.dpi() > screen_dpi ? std::round(bitmap.dpi()) : 0};
}

PictureFit guess_fit(const PictureMeasure& picture) {
  const std::vector<Size> sizes = mapped(card_sizes(), &NamedSize::size);
  if (const auto fit = exact_fit(picture, sizes)) return *fit;
  const Size pixels = picture.pixels;
  if (picture.dpi > 0) {
    const Size printed = printed_at(pixels, picture.dpi);
    return {{to_tenths(printed.width), to_tenths(printed.height)}};
  }
  for (const double bleed : {0.0, usual_bleeds[1]}) {
    for (const Size size : sizes) {
      if (misfit(pixels.upright(), size, bleed) < (bleed > 0 ? 0.003 : 0.012)) return {lying_like(size, pixels), bleed};
    }
  }
  const double scale = sizes.front().height / pixels.upright().height;
  return {{std::max(1.0, to_tenths(pixels.width * scale)), std::max(1.0, to_tenths(pixels.height * scale))}};
}

PictureFit fit_to(const PictureMeasure& picture, Size size) {
  constexpr double most_bleed = 7;
  constexpr double most_misfit = 0.025;
  const Size pixels = picture.pixels;
  size = lying_like(size, pixels);
  if (const auto fit = exact_fit(picture, {size})) return *fit;
  // A picture that is known to be of a usual size keeps its bleed in proportion.
  const PictureFit own = guess_fit(picture);
  if (own.bleed > 0 && misfit(own.size, size, 0) < most_misfit)
    return {size, std::round(own.bleed * size.width / own.size.width * 100) / 100};
  const Size printed = picture.dpi > 0 ? printed_at(pixels, picture.dpi) : Size();
  const double spare = (printed.width - size.width) / 2;
  if (spare > 0.5 && spare < most_bleed && misfit(pixels, size, spare) < 0.004) return {size, to_tenths(spare)};
  if (misfit(pixels, size, 0) > 0.012 && misfit(pixels, size, usual_bleeds[1]) < 0.004) return {size, usual_bleeds[1]};
  return {size, 0, misfit(pixels, size, 0) > most_misfit};
}

}  // namespace deckle
