#pragma once

#include "app/server/editing/workbench.hpp"

/// All that a page can do to a game. Each reads its fields from the form, fills the revision, and gives the step's
/// name.
namespace deckle::actions {

// On the `layer` of a `card` and `side`, whose file has that `stamp` and `line`.

/// Each `set` is name=value, for a property, `name`, `text`, `column` or `when`. A borrowed value changes where it is
/// written, unless the layer is to have it `alone`.
std::string change_layer(Workbench& bench);
/// It takes the place of the layer `to`.
std::string order_layer(Workbench& bench);
std::string copy_layer(Workbench& bench);
std::string delete_layer(Workbench& bench);
/// It shows the upload.
std::string replace_picture(Workbench& bench);
/// Adds a `kind` to the face: text, rect, ellipse, or the upload as an image.
std::string add_layer(Workbench& bench);

// On the table of a `group`, which has that `stamp`.

/// `cells` is JSON: a list of [row, column, text]. Rows past the last are added.
std::string set_cells(Workbench& bench);
/// These take a `row`. A new one comes after it.
std::string add_row(Workbench& bench);
std::string copy_row(Workbench& bench);
std::string delete_row(Workbench& bench);
/// These take a `heading` for a new column, and the `column` to copy or delete.
std::string add_column(Workbench& bench);
std::string delete_column(Workbench& bench);
/// Goes on with a CSV file in the game's folder, which has the same cards.
std::string copy_to_csv(Workbench& bench);

// On a `card`.

/// Gives its `field` that `value`.
std::string set_field(Workbench& bench);
/// It shows the upload, through the `column` or the likeliest one.
std::string drop_picture(Workbench& bench);

// On the deck file, which has that `stamp`.

/// `changes` is JSON: a list of {path, value}, {path, yaml} or {path, expression}; with none, it is removed. The step
/// has a `name`.
std::string change_deck(Workbench& bench);
/// It has a `name`, a `size` and a `shape`, and is `generated` or has a table.
std::string add_group(Workbench& bench);
/// The `icon` is the upload.
std::string replace_icon(Workbench& bench);
/// Writes the tab's params and seed, or its print settings.
std::string save_params(Workbench& bench);
std::string save_print_settings(Workbench& bench);

/// Fetches the online sheets.
std::string pull(Workbench& bench);

}  // namespace deckle::actions
