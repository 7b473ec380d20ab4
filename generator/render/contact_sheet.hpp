#pragma once

#include "layout/typesetter.hpp"
#include "render/sheet.hpp"

namespace deckle {

struct Contact {
  const Scene* scene;
  std::string caption;
};

/// All the faces at their true relative sizes, each over its caption, on a sheet a little wider than tall.
Sheet contact_sheet(const std::vector<Contact>& contacts, double bleed, Typesetter& typesetter);

}  // namespace deckle
