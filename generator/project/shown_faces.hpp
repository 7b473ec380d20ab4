#pragma once

#include "layout/room.hpp"
#include "project/project.hpp"
#include "scene/scene.hpp"

namespace deckle {

/// The faces that templates and documents show by their ids. Each is composed once. One per thread.
class ShownFaces {
 public:
  /// Gives null if the card has no such side. It lowers `sizes`, as Composer does, and may ask for further faces.
  using Compose = std::function<std::shared_ptr<const Scene>(const Card&, Side, SharedSizes& sizes, Diagnostics&)>;

  ShownFaces(const Project& project, Compose compose) : project_(project), compose_(std::move(compose)) {}

  /// Of any set. Throws the face's own errors, or that it shows itself. It lasts until forget().
  const Scene& face(const std::string& name, const Location& where);

  /// The least that each `same_size` has come to in the faces asked for since the last call.
  SharedSizes take_sizes();
  void forget() { known_.clear(); }

 private:
  using Key = std::pair<const Card*, Side>;
  struct Composed {
    std::shared_ptr<const Scene> scene;
    SharedSizes sizes;
    /// How many cards lie within one another on it, itself too.
    std::size_t depth = 1;
  };

  const Card& card_called(const std::string& id, const Location& where);
  const Composed& composed(const Key& key, const Location& where);

  const Project& project_;
  Compose compose_;
  /// By each ending of an id. Null for one that fits several.
  std::unordered_map<std::string_view, const Card*> cards_;
  std::map<Key, Composed> known_;
  /// Those that are being composed, from the outermost.
  std::vector<Key> open_;
  /// Kept only while any is open: a loop's error depends on where it was entered, and so would on the threads.
  std::map<Key, Error> failed_;
  /// Of the faces that were asked for.
  SharedSizes sizes_;
  std::size_t depth_ = 0;
};

}  // namespace deckle
