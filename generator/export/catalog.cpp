#include "export/catalog.hpp"

#include <map>
#include <set>

#include "platform/output.hpp"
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

void write_export(const ExportPlan& plan, const Pictures& pictures, const std::filesystem::path& folder,
                  const Progress& progress) {
  Output output;
  std::vector<Rasterizer> rasterizers(thread_count());
  parallel_for(
      plan.images.size(),
      [&](std::size_t index, std::size_t worker) {
        const ImageJob& image = plan.images[index];
        output.add(folder / image.file, rasterizers[worker].png(image.sheet, image.pixels, pictures));
      },
      progress, "drawing images");
  output.add(folder / plan.index_file, plan.index);
  output.commit();
}

Names other_images(const ExportPlan& plan, const std::filesystem::path& folder) {
  std::set<std::string> others;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    if (entry.path().extension() == ".png") others.insert(entry.path().filename().string());
  }
  for (const ImageJob& image : plan.images) others.erase(image.file);
  return {others.begin(), others.end()};
}

}  // namespace deckle
