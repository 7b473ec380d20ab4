#include "export/catalog.hpp"

#include <algorithm>
#include <map>

#include "core/json.hpp"
#include "export/zip_file.hpp"
#include "scene/fingerprint.hpp"

namespace deckle {

Catalog::Catalog(const std::vector<ExportCard>& cards) {
  std::map<std::pair<Side, std::uint64_t>, std::size_t> face_numbers;
  std::map<std::pair<std::size_t, std::optional<std::size_t>>, std::size_t> design_numbers;
  for (const ExportCard& card : cards) {
    const auto number_of = [&](const Scene& scene, Side side) {
      const auto [entry, is_new] = face_numbers.try_emplace({side, fingerprint(scene).value()}, faces.size());
      if (is_new) faces.push_back({&scene, side, &card});
      return entry->second;
    };
    const std::size_t front = number_of(*card.front, Side::front);
    const auto back = card.back ? std::optional(number_of(*card.back, Side::back)) : std::nullopt;
    const auto [entry, is_new] = design_numbers.try_emplace({front, back}, designs.size());
    if (is_new) designs.push_back({front, back, {}});
    designs[entry->second].copies.push_back(&card);
  }
}

Writer json_writer(const Value& document, std::size_t depth) { return writer_of(json_document(document, depth)); }

void draw_all(const std::vector<ImageJob>& images, const Pictures& pictures, const Progress& progress,
              const std::function<void(std::size_t, const std::string&)>& take) {
  // Those with the same bitmaps follow one another, so that few need to be kept.
  std::vector<std::pair<std::vector<std::pair<double, std::uint64_t>>, std::size_t>> order;
  for (const ImageJob& image : images) {
    auto& bitmaps = order.emplace_back(decltype(order)::value_type{{}, order.size()}).first;
    for (const PlacedFace& face : image.sheet.faces) {
      for_each_item(face.scene->items, [&](const Item& item) {
        const auto* picture = std::get_if<Picture>(&item.content);
        if (picture && picture->art->format != Art::Format::svg)
          bitmaps.emplace_back(-picture->art->extent.width * picture->art->extent.height, picture->art->digest);
      });
    }
    std::ranges::sort(bitmaps);
  }
  std::ranges::sort(order);
  // Each worker holds a whole image, and a sheet for a virtual table may have 16 megapixels.
  constexpr std::size_t most_pixels = 50'000'000;
  const std::size_t largest = most_of(images, [](const ImageJob& image) { return image.pixels.count(); });
  std::vector<Rasterizer> rasterizers(std::min(thread_count(), std::max<std::size_t>(2, most_pixels / (largest + 1))));
  // Turns go round some stretches that are far apart, so that two workers seldom decode the same bitmap at once.
  constexpr std::size_t lanes = 8;
  const std::size_t stretch = (images.size() + lanes - 1) / lanes;
  std::vector<std::size_t> turns;
  for (std::size_t step = 0; step < stretch; ++step) {
    for (std::size_t turn = step; turn < images.size(); turn += stretch) turns.push_back(order[turn].second);
  }
  const auto draw = [&](std::size_t turn, std::size_t worker) {
    const ImageJob& image = images[turns[turn]];
    take(turns[turn], rasterizers[worker].png(image.sheet, image.pixels, pictures));
  };
  parallel_for(images.size(), draw, progress, "drawing images", rasterizers.size());
}

void draw_in_order(const std::vector<ImageJob>& images, const Pictures& pictures, const Progress& progress,
                   const std::function<void(const ImageJob&, const std::string&)>& take) {
  ScratchFile drawn;
  std::vector<ScratchFile::Extent> places(images.size());
  draw_all(images, pictures, progress,
           [&](std::size_t index, const std::string& png) { places[index] = drawn.add(png); });
  for (std::size_t index = 0; index < images.size(); ++index) take(images[index], drawn.read(places[index]));
}

void zip_export(const ExportPlan& plan, const Pictures& pictures, const Sink& sink) {
  ZipFile zip;
  draw_in_order(plan.images, pictures, {},
                [&](const ImageJob& image, const std::string& png) { zip.add(image.file, png); });
  zip.add(plan.main_file, to_bytes(plan.write_main));
  zip.write(sink);
}

}  // namespace deckle
