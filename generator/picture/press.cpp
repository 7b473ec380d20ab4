#include "picture/press.hpp"

#include <lcms2.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "core/diagnostic.hpp"
#include "picture/bitmap/icc.hpp"

namespace deckle {
namespace {

constexpr cmsUInt32Number our_inks = std::endian::native == std::endian::big ? TYPE_CMYK_8 : TYPE_KYMC_8;

std::uint32_t pixel_of(const Color& color) {
  const auto level = [](double share) { return static_cast<std::uint32_t>(std::lround(share * 255)); };
  return opaque | level(color.red) << 16U | level(color.green) << 8U | level(color.blue);
}

std::uint32_t on_paper(std::uint32_t pixel) { return (pixel + (255 - (pixel >> 24U)) * 0x010101) | opaque; }

void convert(void* conversion, std::span<std::uint32_t> values) {
  cmsDoTransform(conversion, values.data(), values.data(), static_cast<cmsUInt32Number>(values.size()));
}

cmsCIELab lab_of(void* conversion, std::uint32_t value) {
  cmsCIELab lab{};
  cmsDoTransform(conversion, &value, &lab, 1);
  return lab;
}

}  // namespace

Press::Press() : Press(std::string(built_in_press_profile()), {}) {}

Press::Press(std::string profile, const Location& where) : profile_(std::move(profile)) {
  const Profile press = open_profile(profile_);
  const auto refuse = [&](const std::string& reason) {
    return Error(where, "cannot use this profile: " + reason, "ask the printer for the press's profile for PDF/X-1a");
  };
  if (!press) throw refuse("it is not an ICC file");
  if (cmsGetColorSpace(press.get()) != cmsSigCmykData || cmsGetDeviceClass(press.get()) != cmsSigOutputClass) {
    throw refuse("it does not describe a CMYK press");
  }
  if (cmsGetProfileVersion(press.get()) >= 3) throw refuse("it is of ICC version 4, and PDF/X-1a holds only version 2");
  std::array<char, 256> name{};
  cmsGetProfileInfoASCII(press.get(), cmsInfoDescription, "en", "US", name.data(), name.size());
  name_ = name.data();

  const Profile srgb(cmsCreate_sRGBProfile());
  const Profile lab(cmsCreateLab4Profile(nullptr));
  const auto conversion = [](const Profile& from, cmsUInt32Number source, const Profile& to, cmsUInt32Number result,
                             cmsUInt32Number flags) {
    return Conversion(cmsCreateTransform(from.get(), source, to.get(), result, INTENT_RELATIVE_COLORIMETRIC,
                                         cmsFLAGS_BLACKPOINTCOMPENSATION | flags));
  };
  to_inks_ = conversion(srgb, our_pixels, press, our_inks, 0);
  from_inks_ = conversion(press, our_inks, srgb, our_pixels, cmsFLAGS_NOOPTIMIZE);
  to_lab_ = conversion(srgb, our_pixels, lab, TYPE_Lab_DBL, cmsFLAGS_NOOPTIMIZE);
  if (!to_inks_ || !from_inks_) throw refuse("its tables are missing or damaged");

  // The tint of black that is as light as each grey.
  std::array<std::uint32_t, 256> tints{};
  std::iota(tints.begin(), tints.end(), 0);
  convert(from_inks_.get(), tints);
  for (std::uint32_t level = 1; level < 255; ++level) {
    const auto dark_enough =
        std::find_if(tints.begin(), tints.end() - 1, [&](std::uint32_t tint) { return (tint >> 8U & 0xFFU) <= level; });
    black_ink_.at(level) = static_cast<std::uint8_t>(dark_enough - tints.begin());
  }
  black_ink_.front() = 255;
}

void Press::release(void* transform) { cmsDeleteTransform(transform); }

Inks Press::inks(const Color& color, Grays grays) const {
  std::uint32_t value = pixel_of(color);
  separate({&value, 1}, grays);
  return value;
}

void Press::separate(std::span<std::uint32_t> pixels, Grays grays) const {
  // A run of equal pixels is converted once.
  constexpr std::size_t most_runs = 256;
  std::array<std::uint32_t, most_runs> colors{};
  std::array<std::uint32_t, most_runs> inks{};
  std::array<std::span<std::uint32_t>::iterator, most_runs + 1> starts{};
  for (auto next = pixels.begin(); next != pixels.end();) {
    cmsUInt32Number runs = 0;
    for (starts[0] = next; runs < most_runs && next != pixels.end(); starts[++runs] = next) {
      colors[runs] = on_paper(*next);
      next = std::find_if(next + 1, pixels.end(), [first = *next](std::uint32_t pixel) { return pixel != first; });
    }
    cmsDoTransform(to_inks_.get(), colors.data(), inks.data(), runs);
    for (std::size_t run = 0; run < runs; ++run) {
      const bool is_black_alone = grays == Grays::black_ink && is_gray(colors[run]);
      std::fill(starts[run], starts[run + 1], is_black_alone ? black_ink_[colors[run] & 0xFFU] : inks[run]);
    }
  }
}

void Press::proof(std::span<std::uint32_t> pixels) const {
  const Profile srgb(cmsCreate_sRGBProfile());
  const Conversion to_screen(cmsCreateTransform(open_profile(profile_).get(), our_inks, srgb.get(), our_pixels,
                                                INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_BLACKPOINTCOMPENSATION));
  std::vector<std::uint32_t> seen(pixels.begin(), pixels.end());
  separate(seen, Grays::all_inks);
  convert(to_screen.get(), seen);
  // What is not opaque is the edge of a round card, or what lies beyond it.
  std::ranges::transform(pixels, seen, pixels.begin(), [](std::uint32_t pixel, std::uint32_t printed) {
    return pixel >= opaque ? printed | opaque : pixel;
  });
}

Color Press::printed(const Color& color) const {
  std::uint32_t value = inks(color, Grays::all_inks);
  convert(from_inks_.get(), {&value, 1});
  return color_of(value | opaque);
}

double Press::shift(const Color& color) const {
  const cmsCIELab meant = lab_of(to_lab_.get(), pixel_of(color));
  const cmsCIELab seen = lab_of(to_lab_.get(), pixel_of(printed(color)));
  return cmsCIE2000DeltaE(&meant, &seen, 1, 1, 1);
}

}  // namespace deckle
