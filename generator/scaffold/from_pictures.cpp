#include <fmt/format.h>

#include <algorithm>

#include "core/length.hpp"
#include "core/limits.hpp"
#include "core/path_text.hpp"
#include "core/wording.hpp"
#include "input/tables/picture_folder.hpp"
#include "platform/parallel.hpp"
#include "platform/trust.hpp"
#include "project/schema.hpp"
#include "scaffold/picture_size.hpp"
#include "scaffold/starter.hpp"
#include "scaffold/yaml_writing.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

struct PictureCard {
  std::string name;
  PictureMeasure measure;
  PictureFit front;
  std::optional<PictureFit> back;

  [[nodiscard]] bool has_back() const { return back.has_value(); }
};

/// The folder and those in it, as far as they hold pictures. Those that Deckle writes to are left out.
Paths picture_folders(const fs::path& folder, const Files& files, std::size_t depth = 0) {
  constexpr std::size_t deepest = 3;
  Paths found = pictures_in(folder, files).empty() ? Paths() : Paths{folder};
  for (const fs::path& inner : depth < deepest ? files.list(folder) : Paths()) {
    const std::string name = inner.filename().string();
    if (!name.starts_with('.') && !is_among(name, "out __MACOSX") && !is_picture_name(inner) && !files.is_link(inner))
      found = concatenated(std::move(found), picture_folders(inner, files, depth + 1));
  }
  return found;
}

std::vector<PictureCard> read_cards(const Located<fs::path>& folder, std::optional<Size> size, Files& files,
                                    Diagnostics& notes) {
  const Table table = read_picture_folder(folder, folder.value, files, notes);
  const Paths pictures = pictures_in(folder.value, files);
  std::vector<PictureMeasure> measures(pictures.size());
  parallel_for(pictures.size(), [&](std::size_t index, std::size_t /*worker*/) {
    const std::string bytes = files.read(pictures[index], "the picture", limits::asset_bytes, folder.where);
    try {
      measures[index] = measure_picture(bytes);
    } catch (const Error& error) {
      throw error.amended([&](Diagnostic& problem) { problem.where = Location::of_file(pictures[index]); });
    }
  });
  std::map<fs::path, PictureMeasure> by_file;
  for (std::size_t index = 0; index < pictures.size(); ++index) by_file[pictures[index].filename()] = measures[index];
  std::vector<PictureCard> cards = mapped(table.records, [&](const Record& record) {
    const PictureMeasure own = by_file.at(fs::path(record.fields.find("picture")->to_text()).filename());
    return PictureCard{record.fields.find("name")->to_text(), own, size ? fit_to(own, *size) : guess_fit(own), {}};
  });
  if (cards.empty()) return cards;
  // Scans differ by a few pixels, and are all of the size of most of them.
  const auto kinds = grouped_by(cards, [](const PictureCard& card) { return card.front; });
  const Size usual = std::ranges::max(kinds, {}, [](const auto& kind) { return kind.size(); }).front().front.size;
  for (std::size_t index = 0; index < cards.size(); ++index) {
    PictureCard& card = cards[index];
    const Size own = card.front.size.upright();
    if (std::max(std::abs(own.width - usual.upright().width), std::abs(own.height - usual.upright().height)) < 1.5)
      card.front = fit_to(card.measure, usual);
    if (const fs::path back = table.records[index].fields.find("back_picture")->to_text(); !back.empty())
      card.back = fit_to(by_file.at(back.filename()), card.front.size);
  }
  return cards;
}

/// Cards whose pictures lie alike, all from one folder.
class PictureGroup {
 public:
  explicit PictureGroup(std::vector<PictureCard> cards) : cards_(std::move(cards)) {
    if (const PictureCard* backed = find_by(cards_, true, &PictureCard::has_back)) back_ = backed->back;
  }

  [[nodiscard]] const std::vector<PictureCard>& cards() const { return cards_; }

  [[nodiscard]] std::string yaml(const std::string& name, const fs::path& from, const std::string& test) const {
    const PictureFit& front = cards_.front().front;
    std::string fields = fields_of("front", front) + (back_ ? ", " + fields_of("back", *back_) : "");
    if (back_ && back_->size != front.size) fields += ", back_turned: true";
    return fmt::format("\n  {}:\n    from: {}{}\n    size: {}\n    fields: {{{}}}", yaml_key(name),
                       yaml_text(path_text(from)), test.empty() ? "" : "\n    where: " + yaml_value(test),
                       size_text(front.size, card_sizes()), fields);
  }

  [[nodiscard]] std::string account() const {
    const auto& [name, measure, front, back] = cards_.front();
    const std::string named = size_text(front.size, card_sizes());
    const auto backs = static_cast<std::size_t>(std::ranges::count_if(cards_, &PictureCard::has_back));
    return fmt::format(
        "Took {}{} for cards of {}{}, with {} bleed{}{}", counted(cards_.size(), "picture"),
        measure.is_vector
            ? ""
            : fmt::format(" of {}x{} pixels{}", measure.pixels.width, measure.pixels.height,
                          measure.dpi > 0 ? fmt::format(" at {} dpi", measure.dpi) : ", which state no resolution,"),
        to_string(front.size), is_letter(named.front()) ? " (" + named + ")" : "",
        front.bleed > 0 ? format_rounded(front.bleed) + " mm of" : "no",
        backs == 0               ? "; none has a back"
        : backs == cards_.size() ? "; each has a back"
                                 : fmt::format("; {} of them with a back", backs),
        front.leaves_border || (back_ && back_->leaves_border)
            ? ". Their proportions are not the card's, so a white border is left"
            : "");
  }

 private:
  static std::string fields_of(std::string_view side, const PictureFit& fit) {
    return fmt::format("{}_bleed: {}{}", side, fit.bleed,
                       fit.leaves_border ? fmt::format(", {}_fit: contain", side) : "");
  }

  std::vector<PictureCard> cards_;
  std::optional<PictureFit> back_;
};

/// The largest comes first.
std::vector<PictureGroup> groups_of(const std::vector<PictureCard>& cards) {
  // A card with no back goes with the first that has the same front.
  const auto kind_of = [&](const PictureCard& card) { return std::pair(card.front, card.back); };
  std::vector<std::vector<PictureCard>> kinds;
  for (auto& kind : grouped_by(cards, kind_of)) {
    auto* other = find_by(kinds, true, [&](const auto& known) {
      return known.front().front == kind.front().front &&
             (!kind.front().back || std::ranges::none_of(known, &PictureCard::has_back));
    });
    other ? void(*other = concatenated(std::move(*other), kind)) : kinds.push_back(std::move(kind));
  }
  std::ranges::stable_sort(kinds, std::greater(), [](const auto& kind) { return kind.size(); });
  return mapped<PictureGroup>(kinds, std::identity());
}

std::string is_one_of_them(std::span<const PictureGroup> groups) {
  Names names;
  for (const PictureGroup& group : groups)
    names = concatenated(std::move(names),
                         mapped(group.cards(), [](const PictureCard& card) { return lua_text(card.name); }));
  return "contains({" + join(names, ", ") + "}, name)";
}

}  // namespace

Starter starter_from_pictures(const std::string& name, const fs::path& folder, const Located<fs::path>& pictures,
                              std::optional<Size> size, Files& files) {
  Starter starter{portable_name(id_part(name) + ".yaml"), {}};
  if (is_among(lower(starter.deck.stem().string()), "front back")) starter.deck = "deck.yaml";
  Diagnostics notes;
  std::string text;
  std::set<std::string> taken;
  bool has_backs = false;
  for (const fs::path& inner : picture_folders(pictures.value, files)) {
    const std::vector<PictureGroup> groups = groups_of(read_cards({inner, pictures.where}, size, files, notes));
    const std::string stem = inner == pictures.value ? "card" : id_part(inner.filename().string());
    for (const PictureGroup& group : groups) {
      std::string own = stem;
      for (int number = 2; !taken.insert(lower(own)).second; ++number) own = fmt::format("{}-{}", stem, number);
      // So a picture that is added later joins the largest.
      const std::string test = groups.size() == 1        ? ""
                               : &group == groups.data() ? "${not " + is_one_of_them(std::span(groups).subspan(1)) + "}"
                                                         : "${" + is_one_of_them({&group, 1}) + "}";
      text += group.yaml(own, way_between(real_path(folder), real_path(inner)), test);
      starter.taken.push_back(group.account());
      has_backs = has_backs || std::ranges::any_of(group.cards(), &PictureCard::has_back);
    }
    if (starter.size == Size() && !groups.empty()) starter.size = groups.front().cards().front().front.size;
  }
  if (text.empty()) {
    throw Error(
        pictures.where, fmt::format("the folder {} has no pictures of cards", quote(path_text(pictures.value))),
        "put a PNG, JPEG, WebP or SVG file in it for each card; or name a spreadsheet itself, and not its folder");
  }
  starter.files = {{starter.deck, starter_file("pictures.yaml",
                                               {{"deck", path_text(starter.deck)},
                                                {"name", yaml_text(name)},
                                                {"layout", has_backs ? "duplex              " : "fronts              "},
                                                {"groups", text}})},
                   {"front.yaml", starter_file("picture.yaml", {{"side", "front"}, {"field", "picture"}})},
                   {"back.yaml", starter_file("picture.yaml", {{"side", "back"}, {"field", "back_picture"}})},
                   {"schemas/deck.json", json_schema(FileKind::deck)},
                   {"schemas/template.json", json_schema(FileKind::layout)}};
  starter.origin = real_path(pictures.value);
  if (!is_within(starter.origin, root_of(folder / starter.deck))) starter.trusted = {starter.origin};
  starter.notes = notes.all();
  return starter;
}

}  // namespace deckle
