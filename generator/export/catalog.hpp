#pragma once

#include <filesystem>

#include "core/card.hpp"
#include "core/strings.hpp"
#include "platform/parallel.hpp"
#include "render/png/png.hpp"
#include "scene/scene.hpp"

namespace deckle {

struct ExportCard {
  const Card* card;
  const Scene* front;
  /// May be null.
  const Scene* back;
  /// Where its size was written.
  Location size_at;
};

/// A deck with the faces that look alike counted once.
struct Catalog {
  explicit Catalog(const std::vector<ExportCard>& cards);

  struct Face {
    const Scene* scene;
    Side side;
    /// The first card that has it.
    const ExportCard* first;
  };
  /// Cards that are alike on both sides. `front` and `back` index the faces.
  struct Design {
    std::size_t front;
    std::optional<std::size_t> back;
    std::vector<const ExportCard*> copies;
  };

  std::vector<Face> faces;
  std::vector<Design> designs;
};

struct ImageJob {
  std::string file;
  Sheet sheet;
  PixelSize pixels;
};

/// What an export is to write, by file name within its folder.
struct ExportPlan {
  std::vector<ImageJob> images;
  std::string index_file;
  std::string index;
};

/// Draws the images on all cores. Either every file appears or none does.
void write_export(const ExportPlan& plan, const Pictures& pictures, const std::filesystem::path& folder,
                  const Progress& progress);

/// PNG files in `folder` that the plan does not write, such as those of cards that are gone.
Names other_images(const ExportPlan& plan, const std::filesystem::path& folder);

}  // namespace deckle
