#pragma once

#include "project/project.hpp"
#include "render/sheets/print_sheets.hpp"

namespace deckle {

/// The texts at the foot of a sheet, as a translator sees them.
inline constexpr std::array<std::string_view, 3> footer_texts{"$name · seed $seed · sheet $sheet of $sheets",
                                                              "$name · seed $seed · sheet $sheet of $sheets, back",
                                                              "$length mm at actual size:"};

/// In the run's language, as far as they are translated. They must not outlive the project.
FooterWords footer_words(const Project& project, std::size_t sheets);

}  // namespace deckle
