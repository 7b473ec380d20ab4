#include "app/server/studio.hpp"

#include <fmt/format.h>

#include "app/common/starting.hpp"
#include "app/server/describe.hpp"
#include "core/json.hpp"
#include "core/length.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"
#include "project/bundled.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

bool is_deck_file(const fs::path& file, const Files& files) {
  std::string text;
  if (!is_among(lower(file.extension().string()), ".yaml .yml") ||
      !Diagnostics().attempt([&] { text = "\n" + Files(files).read(file, "", limits::yaml_bytes, {}); }))
    return false;
  // It may be broken, and must open all the same.
  return text.find("\ngroups:") != nowhere || text.find("\nsets:") != nowhere;
}

/// Within a game's folder, whatever the browser says that it is called.
fs::path safe_path(const std::string& name) {
  fs::path path;
  for (const std::string_view part : split(name, '/')) {
    if (!part.empty()) path /= portable_name(printable(part));
  }
  if (path.empty()) throw Error({}, "the file has no name");
  return path;
}

/// The first, and others from the middle and the end.
CardRefs some_cards(const Project& project) {
  const CardRefs& all = project.cards();
  return all.size() < 3 ? all : CardRefs{all.front(), all[all.size() / 2], all.back()};
}

}  // namespace

Paths decks_under(const fs::path& folder, const Files& files) {
  return filtered(concatenated(files.list(folder), files.list(folder / "decks")),
                  [&](const fs::path& file) { return is_deck_file(file, files); });
}

Paths games_in(const fs::path& folder, const Files& files) {
  Paths games = decks_under(folder, files);
  for (const fs::path& inner : files.list(folder)) {
    if (inner.filename() != "decks" && !inner.filename().string().starts_with('.') && !files.is_link(inner))
      games = concatenated(std::move(games), decks_under(inner, files));
  }
  return games;
}

Studio::Studio(const fs::path& folder, const fs::path& data, const Files& files)
    : folder_(real_path(folder)), dropped_(data), files_(files) {}

std::optional<HttpResponse> Studio::answer(const HttpRequest& request) {
  const Arguments& form = request.form;
  if (request.path == "/games") return json_response(describe_games());
  if (request.path == "/look") return json_response(describe_look(form));
  if (request.path == "/create") return json_response(create(form));
  if (request.path == "/upload") {
    if (form.has("address")) return json_response(take_sheet(form));
    take_upload(form.text("draft"), form.text("file"), request.upload);
    return HttpResponse{HttpResponse::unchanged};
  }
  if (request.path != "/cover") return std::nullopt;
  const fs::path deck =
      form.has("bundled") ? bundled_folder() / (form.text("bundled") + ".yaml") : folder_ / form.text("game");
  if (form.has("bundled") ? !has(bundled_names(files_), form.text("bundled"))
                          : std::ranges::count(games_in(folder_, files_), deck) == 0)
    throw Error({}, "there is no such game");
  return json_response(sample(deck, std::make_shared<Files>(files_)));
}

std::shared_ptr<ServedGame> Studio::game(const std::string& id) {
  constexpr std::size_t most_open = 4;
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find(open_, id, [](const auto& game) { return game.first; });
  if (found != open_.end()) {
    std::rotate(found, found + 1, open_.end());
    return open_.back().second;
  }
  if (std::ranges::count(games_in(folder_, files_), folder_ / id) == 0)
    throw Error({}, fmt::format("there is no game {} in {}", quote(id), path_text(folder_)));
  if (open_.size() == most_open) open_.erase(open_.begin());
  return open_
      .emplace_back(id,
                    std::make_shared<ServedGame>(Arguments({{"DECK", path_text(shortest_path(folder_ / id))}}), true))
      .second;
}

std::shared_ptr<const Drawings> Studio::showing(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  for (const auto& game : open_) {
    if (auto faces = game.second->showing(name)) return faces;
  }
  return samples_.showing(name);
}

Value Studio::describe_games() const {
  return Value(
      Map{{"folder", Value(path_text(folder_))},
          {"games", list_of(mapped(games_in(folder_, files_),
                                   [&](const fs::path& deck) { return path_text(deck.lexically_relative(folder_)); }))},
          {"bundled", list_of(bundled_names(files_))},
          {"looks", list_of({look_names.begin(), look_names.end()})},
          {"sizes", list_of(mapped<std::string>(card_sizes(), &NamedSize::name))},
          {"parts", list_of({part_names.begin(), part_names.end()})},
          {"dropped", Value(dropped_.filename().string())}});
}

Value Studio::sample(const fs::path& deck, std::shared_ptr<Files> files) {
  DeckOptions options{.deck = deck, .will_draw = true};
  const auto shown = std::make_shared<ShownDeck>(std::move(options), std::move(files), some_cards, Purpose::show_both);
  describe_cards(*shown);
  samples_.keep({shown, &shown->faces});
  return Value(Map{{"name", Value(shown->open.project.title())},
                   {"count", Value(shown->open.project.cards().size())},
                   {"cards", Value(shown->cards)}});
}

Value Studio::take_sheet(const Arguments& form) {
  const std::string address(trim(form.text("address")));
  if (!is_web_address(address))
    throw Error({}, "this is no web address", "copy all of it from your browser, from https:// on");
  const OnlineSheet sheet = fetch_sheet({address, {}}, files_);
  take_upload(form.text("draft"), sheet.file, sheet.bytes, address);
  return Value(sheet.file);
}

void Studio::take_upload(const std::string& draft, const std::string& file, std::string_view bytes,
                         const std::string& address) {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(draft_, draft) != draft) uploads_.clear();
  address_ = address;
  if (sum_of(uploads_, [](const auto& known) { return known.second.size(); }) + bytes.size() > limits::start_bytes) {
    throw Error({}, over_limit("these files are", limits::start_bytes / limits::megabyte, "MB"),
                "start with fewer pictures");
  }
  uploads_[safe_path(file)] = bytes;
}

Studio::Draft Studio::draft(const Arguments& form) {
  const std::string typed(trim(form.text("name")));
  std::string name = portable_name(printable(typed.empty() ? "My game" : typed));
  if (name.starts_with('.') || lower(name) == "decks") name.insert(0, "_");
  Draft draft{Revision(files_, folder_).free_path(folder_ / name), {}, std::make_shared<Files>(files_)};
  Arguments options = form.only({"look", "size", "encoding", "no-header", "as", "sheet", "like"});
  StarterFiles uploads;
  std::string address;
  if (form.has("draft")) {
    const std::scoped_lock lock(mutex_);
    if (form.text("draft") != draft_)
      throw Error({}, "another tab has started a game meanwhile", "drop the files again");
    uploads = uploads_;
    address = address_;
  }
  for (const auto& [path, bytes] : uploads) draft.files->lay_over(draft.folder / path, bytes);
  if (form.has("data"))
    options.add("from", path_text(form.has("draft") ? draft.folder / safe_path(form.text("data")) : dropped_));
  draft.starter = starter_for(options, draft.folder, *draft.files);
  if (!address.empty())
    set_up_pulling(draft.starter, {path_text(uploads.begin()->first), uploads.begin()->second, address});
  for (auto& [path, bytes] : uploads) {
    // An icon that came with the data is better than a stand-in.
    if (!draft.starter.files.contains(path) || path.extension() == ".svg") draft.starter.files[path] = std::move(bytes);
  }
  return draft;
}

Value Studio::describe_look(const Arguments& form) {
  const Draft made = draft(form);
  const Starter& starter = made.starter;
  for (const auto& [path, bytes] : starter.files) made.files->lay_over(made.folder / path, bytes);
  for (const fs::path& place : starter.trusted) made.files->allow(place);
  Map columns;
  for (const ColumnChoices& choices : starter.choices) {
    for (const auto& [part, names] : choices.parts) {
      for (const std::string& name : names) columns.set(name, Value(part));
    }
  }
  return Value(Map{{"look", Value(starter.look ? name_of(*starter.look, look_names) : "")},
                   {"size", Value(to_string(starter.size))},
                   {"folder", Value(path_text(made.folder))},
                   {"columns", Value(mapped(columns,
                                            [](const Map::Entry& column) {
                                              return list_of({column.first, column.second.to_text()});
                                            }))},
                   {"notes", list_of(concatenated(starter.taken, mapped(starter.notes, &Diagnostic::message)))},
                   {"sample", sample(made.folder / starter.deck, made.files)}});
}

Value Studio::create(const Arguments& form) {
  const Draft made = draft(form);
  Files files(files_);
  write_starter(made.starter, made.folder, files);
  return Value(path_text((made.folder / made.starter.deck).lexically_relative(folder_)));
}

}  // namespace deckle
