#pragma once

#include "core/diagnostic.hpp"
#include "scene/scene.hpp"

namespace deckle {

/// Unless the item's layer allows it. Warnings of one name at one layer are reported once for each `subject`.
inline void warn(Diagnostics& problems, const Item& item, Warning name, std::string message, Hint hint,
                 const std::string& subject = {}) {
  if (item.allowed.has(name)) return;
  problems.add({item.where,
                std::move(message),
                std::move(hint),
                Severity::warning,
                name_of(name, warning_names) + subject,
                {},
                name});
}

}  // namespace deckle
