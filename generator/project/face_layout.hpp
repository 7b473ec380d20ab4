#pragma once

#include "input/expr/lua.hpp"
#include "layout/composer.hpp"
#include "layout/layer_counter.hpp"
#include "platform/parallel.hpp"
#include "project/known_backs.hpp"
#include "project/project.hpp"
#include "project/shown_faces.hpp"
#include "render/press/color_shifts.hpp"

namespace deckle {

enum class Sides { front, back, both };

/// Runs stage 2 and preflight for a project, on all cores.
class FaceLayout {
 public:
  explicit FaceLayout(const Project& project);

  /// The faces of `cards`, in their order. Problems go to `problems` in that order too, whatever the threads do.
  std::vector<Faces> lay_out(const CardRefs& cards, Sides sides, Diagnostics& problems, const Progress& progress = {});

  /// The layers of a face that has been laid out, in the order in which they are painted.
  std::vector<PlacedLayer> layers_of(const Card& card, Side side);

  const Template& template_of(const Card& card, Side side);

  /// For what is laid out besides the cards.
  Composer& composer() { return worker(0).composer; }
  /// Calls `lay_out` for a document, and once more if the cards that it shows turn out to share their sizes with
  /// others.
  void lay_out_document(const std::function<void(Diagnostics&)>& lay_out, Diagnostics& problems);
  RootScope scope(const Hash& random_key, Translator* translator) {
    return {worker(0).lua, globals_, random_key, translator};
  }
  void check(const Scene& scene, Diagnostics& problems) { check(worker(0), scene, problems); }
  [[nodiscard]] SharedSizes shared_sizes() const { return shared_sizes_.value_or(SharedSizes()); }

 private:
  struct Worker {
    explicit Worker(FaceLayout& layout);

    Lua lua;
    ShownFaces shown;
    Composer composer;
    LayerCounter counter;
    KnownBacks backs;
    /// For a press.
    std::optional<ColorShifts> shifts;
  };

  Worker& worker(std::size_t number);
  /// Preflight, and for a press its colours too.
  void check(Worker& worker, const Scene& scene, Diagnostics& problems);
  void prepare_to_print(const Scene& scene, const Card& card, Side side) const;
  /// Calls `use(template, cut, scope, seed)`, unless the card has no such side.
  template <typename Use>
  void with_face(Worker& worker, const Card& card, Side side, const std::string& version, const Use& use);
  /// Without preflight. Fills in that side of `faces`.
  void compose_face(Worker& worker, Faces& faces, Side side, SharedSizes& sizes, Diagnostics& problems);
  /// Likewise, with this for `deckle.version`.
  void compose_as(const std::string& version, Worker& worker, Faces& faces, Side side, SharedSizes& sizes,
                  Diagnostics& problems);
  /// With preflight. Returns the sizes that it came to.
  SharedSizes lay_out_face(Worker& worker, Faces& faces, Side side, Diagnostics& problems);
  /// Likewise, unless it has laid out the same back before.
  SharedSizes lay_out_back(Worker& worker, Faces& faces, Diagnostics& problems);
  /// Returns the sizes that the card's own faces came to.
  SharedSizes lay_out_card(Worker& worker, Sides sides, Faces& faces, Diagnostics& problems);
  /// Throws a LimitPassed if these faces have too many layers in all, and keeps none of them. If it is to be
  /// `thorough`, it also finds those that only layout can count.
  void check_layer_count(const CardRefs& cards, Sides sides, bool thorough);
  /// Lays out every face of the deck but those of the `measured` cards, whose sizes are in `found` already.
  void agree_on_sizes(const CardRefs& measured, SharedSizes found, const Progress& progress);

  const Project& project_;
  Assets& assets_;
  /// The deck's globals, with what templates know of the whole run.
  Map globals_;
  /// `deckle.design` of each chosen card.
  std::vector<std::size_t> designs_;
  /// The version that each face of the lock shows, by its fingerprint.
  std::unordered_map<std::string, std::string> versions_;
  std::vector<std::unique_ptr<Worker>> workers_;
  /// Found once a face is seen to use `same_size`. It counts every card of every set, so that none looks different for
  /// what is printed with it.
  std::optional<SharedSizes> shared_sizes_;
};

}  // namespace deckle
