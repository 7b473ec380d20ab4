#include "picture/bitmap/srgb.hpp"

#include <numeric>

#include "picture/bitmap/icc.hpp"

namespace deckle {
namespace {

constexpr std::array srgb_chromaticities{0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06};

/// From the gamma and the chromaticities; null if they mean sRGB.
Profile stated_profile(const ColorSpace& colors) {
  const std::array<double, 8> xy = colors.chromaticities.value_or(srgb_chromaticities);
  // Programs write a gamma of 2.2 for sRGB, whose curve has no exact one.
  const double gamma = colors.gamma.value_or(2.2);
  const auto near = [](double a, double b) { return std::abs(a - b) < 0.005; };
  if (std::abs(gamma - 2.2) < 0.05 && std::equal(xy.begin(), xy.end(), srgb_chromaticities.begin(), near))
    return nullptr;
  const Handle<cmsToneCurve, cmsFreeToneCurve> curve(cmsBuildGamma(nullptr, gamma));
  std::array curves{curve.get(), curve.get(), curve.get()};
  const cmsCIExyY white_point{xy[0], xy[1], 1};
  const cmsCIExyYTRIPLE primaries{{xy[2], xy[3], 1}, {xy[4], xy[5], 1}, {xy[6], xy[7], 1}};
  return Profile(curve ? cmsCreateRGBProfile(&white_point, &primaries, curves.data()) : nullptr);
}

/// Whether some colours from all over the cube come out within four levels of where they were.
bool is_near_identity(const ToSrgb& conversion) {
  constexpr std::array<std::uint32_t, 7> levels{0, 16, 48, 96, 160, 208, 255};
  for (std::size_t i = 0; i < levels.size() * levels.size() * levels.size(); ++i) {
    const std::uint32_t before = opaque | levels[i % 7] << 16U | levels[i / 7 % 7] << 8U | levels[i / 49];
    std::uint32_t after = before;
    conversion.apply({&after, 1});
    for (const unsigned shift : color_shifts) {
      if (std::abs(static_cast<int>(before >> shift & 0xFFU) - static_cast<int>(after >> shift & 0xFFU)) > 4)
        return false;
    }
  }
  return true;
}

}  // namespace

ColorSpace adobe_rgb() {
  return {ColorSpace::Model::rgb, "", 563.0 / 256, std::array{0.3127, 0.329, 0.64, 0.33, 0.21, 0.71, 0.15, 0.06}};
}

ToSrgb::ToSrgb(const ColorSpace& colors) : is_cmyk_(colors.is_cmyk()) {
  if (!colors.profile.empty()) has_bad_profile_ = !use(open_profile(colors.profile).get(), colors);
  if (colors.profile.empty() || has_bad_profile_) {
    use((is_cmyk_ ? open_profile(built_in_press_profile()) : stated_profile(colors)).get(), colors);
  }
  if (transform_ && !is_cmyk_ && is_near_identity(*this)) transform_.reset();
}

void ToSrgb::release(void* transform) { cmsDeleteTransform(transform); }

bool ToSrgb::use(void* profile, const ColorSpace& colors) {
  using enum ColorSpace::Model;
  if (!profile) return false;
  const bool is_gray = colors.model == gray && cmsGetColorSpace(profile) == cmsSigGrayData;
  const cmsUInt32Number inks = colors.model == inverted_cmyk ? TYPE_CMYK_8_REV : TYPE_CMYK_8;
  const Profile srgb(cmsCreate_sRGBProfile());
  // White is the paper, and the darkest that the source can be is black, as picture editors have it.
  transform_.reset(cmsCreateTransform(profile,
                                      is_gray    ? TYPE_GRAY_8
                                      : is_cmyk_ ? inks
                                                 : our_pixels,
                                      srgb.get(), our_pixels, INTENT_RELATIVE_COLORIMETRIC,
                                      cmsFLAGS_BLACKPOINTCOMPENSATION));
  if (!transform_ || !is_gray) return transform_ != nullptr;
  std::array<std::uint8_t, 256> levels{};
  std::iota(levels.begin(), levels.end(), 0);
  cmsDoTransform(transform_.get(), levels.data(), grays_.emplace().data(), levels.size());
  transform_.reset();
  return true;
}

bool ToSrgb::has_coarse_shadows() const {
  std::uint32_t darkest = opaque | 0x010101U;
  apply({&darkest, 1});
  return (darkest >> 8U & 0xFFU) > 2;
}

void deep_to_srgb(const ColorSpace& colors, const std::uint16_t* rgba, std::span<std::uint32_t> pixels) {
  const Profile own = colors.profile.empty() || ToSrgb(colors).has_bad_profile() ? stated_profile(colors)
                                                                                 : open_profile(colors.profile);
  const Profile srgb(cmsCreate_sRGBProfile());
  const bool is_gray = cmsGetColorSpace(own.get()) == cmsSigGrayData;
  // An optimised transform samples the curve too coarsely in the shadows.
  const Handle<void, cmsDeleteTransform> transform(
      cmsCreateTransform(own.get(), is_gray ? TYPE_GRAY_16 | EXTRA_SH(3) : TYPE_RGBA_16, srgb.get(), our_pixels,
                         INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_BLACKPOINTCOMPENSATION | cmsFLAGS_NOOPTIMIZE));
  if (!transform) throw damaged_file("in colours that cannot be converted");
  cmsDoTransform(transform.get(), rgba, pixels.data(), static_cast<cmsUInt32Number>(pixels.size()));
  for (std::size_t i = 0; i < pixels.size(); ++i)
    pixels[i] = (pixels[i] & ~opaque) | static_cast<std::uint32_t>(rgba[4 * i + 3] >> 8U) << 24U;
}

void ToSrgb::apply(std::span<std::uint32_t> pixels) const {
  if (const auto& grays = grays_) {
    for (std::uint32_t& pixel : pixels) pixel = (pixel & opaque) | ((*grays)[pixel & 0xFFU] & ~opaque);
  }
  if (transform_)
    cmsDoTransform(transform_.get(), pixels.data(), pixels.data(), static_cast<cmsUInt32Number>(pixels.size()));
  if (!is_cmyk_) return;
  for (std::uint32_t& pixel : pixels) pixel |= opaque;
}

}  // namespace deckle
