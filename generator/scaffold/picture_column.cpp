#include "scaffold/picture_column.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/wording.hpp"
#include "scaffold/column_roles.hpp"
#include "scaffold/guesses.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

bool names_a_picture(const std::string& cell) {
  return has({".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".tif", ".tiff", ".psd"},
             lower(fs::path(cell).extension().string()));
}

/// The folder, and some of those up to two levels under it, the nearest first.
Paths folders_near(const fs::path& top, const Files& files) {
  constexpr std::size_t enough = 200;
  Paths folders{top};
  for (std::size_t next = 0; next < folders.size() && folders.size() < enough; ++next) {
    if (next > 0 && folders[next].parent_path() != top) break;
    for (const fs::path& entry : files.list(folders[next])) {
      if (files.is_folder(entry) && !entry.filename().string().starts_with('.')) folders.push_back(entry);
    }
  }
  return folders;
}

/// Those, then likewise each folder beside it that is named for art, and last the folder above.
Paths folders_around(const fs::path& top, const Files& files) {
  Paths folders = folders_near(top, files);
  const fs::path above = top.parent_path();
  // A stranger's sheet must not have the user's own photographs looked through.
  if (above == top || is_within(real_path(home_folder()), above)) return folders;
  const auto is_for_art = [](const fs::path& folder) {
    return matches_any(
        "art* *art image* *images img* pic* asset* graphic* gfx illustration* icons media sprites textures "
        "cards res resources static public bilder",
        lower(folder.filename().string()));
  };
  for (const fs::path& sibling : filtered(files.list(above), is_for_art)) {
    if (sibling != top && files.is_folder(sibling)) folders = concatenated(folders, folders_near(sibling, files));
  }
  folders.push_back(above);
  return folders;
}

/// Empty for a cell that names another computer, where nothing may be looked for.
fs::path picture_path(const fs::path& folder, std::string file) {
  std::ranges::replace(file, '\\', '/');
  return computer_of(file).empty() ? folder / file : "";
}

/// Chooses the folder and ending under which most of the cells are files. False if none is.
bool locate(Names cells, const Paths& folders, const Files& files, GroupPlan& group) {
  constexpr std::size_t sample = 30;
  cells.resize(std::min(cells.size(), sample));
  std::ptrdiff_t most = 0;
  for (const fs::path& folder : folders) {
    for (const char* ending : {"", ".png", ".jpg", ".jpeg", ".webp", ".svg", ".PNG", ".JPG"}) {
      std::ptrdiff_t found = 0;
      for (const std::string& cell : cells) {
        const fs::path picture = picture_path(folder, cell + ending);
        // One in the wrong capitals counts for less.
        found += files.respelt(picture, folder) ? 1 : files.is_file(picture) ? 2 : 0;
      }
      if (found <= most) continue;
      most = found;
      group.picture_folder = folder;
      group.picture_ending = ending;
    }
  }
  return most > 0;
}

}  // namespace

void find_pictures(DeckPlan& plan, const Files& files, Diagnostics& notes) {
  const Paths folders = folders_around(real_place(plan.data).parent_path(), files);
  for (GroupPlan& group : plan.groups) {
    for (Column& column : group.columns) {
      const Names cells = column.values();
      const bool names_files = 2 * std::ranges::count_if(cells, names_a_picture) > std::ssize(cells);
      const bool is_asked_for = column.is_chosen && column.role == Role::picture;
      if (!is_asked_for && (column.is_chosen || (!names_files && !is_heading_for(Role::picture, column)))) continue;
      if (names_files || is_asked_for) column.role = Role::left_off;
      column.is_placed = names_files || is_asked_for;
      if (!is_asked_for && (group.find(Role::picture) || group.chosen_roles.contains(Role::picture))) continue;
      if (locate(cells, folders, files, group)) {
        column.role = Role::picture;
        column.is_placed = true;
        group.least_picture_height = picture_room;
        for (const std::string& cell : cells) {
          const fs::path picture = picture_path(group.picture_folder, cell + group.picture_ending);
          if (const auto stored = files.respelt(picture, group.picture_folder)) {
            plan.missing_pictures.insert(cell);
            notes.add({Location::of_file(plan.data),
                       fmt::format("the picture {} is spelt {}", quote(cell),
                                   quote(path_text(stored->lexically_relative(group.picture_folder)))),
                       "write the capitals as they are there, so that the deck works on every system", Severity::note});
          } else if (files.is_file(picture)) {
            plan.sources.insert(real_place(picture).parent_path());
          } else {
            plan.missing_pictures.insert(cell);
          }
        }
      } else if (column.is_placed && !cells.empty()) {
        notes.add(
            {Location::of_file(plan.data),
             fmt::format("found none of the pictures that {} names, such as {}", quote(column.name()), quote(cells[0])),
             "put them beside this file, or in a folder there, and run new again", Severity::note});
      }
    }
  }
}

}  // namespace deckle
