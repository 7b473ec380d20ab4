#pragma once

#include "core/card.hpp"
#include "platform/output.hpp"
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
  bool is_split = false;
  /// What the files call it, and its back by itself. They take nothing from `card`, whose fields may be secret.
  std::string id{};
  std::string back_id{};
  /// What its front and its back each give as its name, if anything.
  std::string name{};
  std::string back_name{};

  OnTable on_table{};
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

  [[nodiscard]] const Cut& cut_of(const Design& design) const { return faces[design.front].scene->cut; }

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
  /// What lists the images, or else the one file that holds everything.
  std::string main_file;
  Writer write_main;
};

/// A writer of this JSON, laid out to `depth`.
Writer json_writer(const Value& document, std::size_t depth);

/// Draws the images on all cores, in whatever order is quickest. `take` gets each PNG with its place among them.
void draw_all(const std::vector<ImageJob>& images, const Pictures& pictures, const Progress& progress,
              const std::function<void(std::size_t, const std::string&)>& take);

/// Likewise, and then hands each PNG to `take`, in their order.
void draw_in_order(const std::vector<ImageJob>& images, const Pictures& pictures, const Progress& progress,
                   const std::function<void(const ImageJob&, const std::string&)>& take);

/// All the files as one zip archive.
void zip_export(const ExportPlan& plan, const Pictures& pictures, const Sink& sink);

}  // namespace deckle
