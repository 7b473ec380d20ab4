#include "project/reprint/archive.hpp"

#include <unordered_set>

#include "core/limits.hpp"
#include "export/zip_file.hpp"
#include "input/workbook/package.hpp"
#include "platform/calendar.hpp"
#include "render/png/png.hpp"

namespace deckle {
namespace {

/// On white, with its outline, so that it needs no cut to be shown.
std::string small_picture(const Scene& scene, const Pictures& pictures, Rasterizer& rasterizer) {
  constexpr double longest_side = 360;
  Sheet sheet = face_sheet(scene);
  sheet.background = white;
  const double pixel = std::max(sheet.size.width, sheet.size.height) / longest_side;
  sheet.overlay.push_back({Shape{scene.cut.outline(-pixel), std::nullopt, Stroke{{0.6, 0.6, 0.6}, 2 * pixel}},
                           sheet.faces.front().transform});
  return rasterizer.jpeg(sheet, PixelSize::nearest({sheet.size.width / pixel, sheet.size.height / pixel}), pictures);
}

}  // namespace

Archive::Archive(Files& files, const std::filesystem::path& deck, Output& output)
    : files_(files), deck_(deck), output_(output), versions_(files, deck), next_number_(versions_.next_number()) {
  if (!versions_.all().empty()) last_ = versions_.all().back();
}

std::size_t Archive::keep_earlier(const Lock& lock) {
  const std::string text = to_text(lock);
  const std::string digest = Hash().add(text).hex();
  const auto is_it = [&](const Version& version) {
    return version.digest == digest && files_.is_file(versions_.file_of(version.number, ".lock"));
  };
  if (const auto same = filtered(versions_.all(), is_it); !same.empty()) return same.back().number;
  const auto written = files_.note(lock_path(deck_)).written;
  add({.number = next_number_, .date = day_of(std::chrono::time_point_cast<std::chrono::seconds>(written))}, lock,
      text);
  return last_.value().number;
}

void Archive::keep(const LockRecord& record, const std::string& text, const LaidOutDeck& laid_out,
                   const std::optional<std::string>& note, const Progress& progress) {
  if (!last_ || last_->digest != Hash().add(text).hex()) {
    add({.number = next_number_,
         .date = day_of(std::chrono::system_clock::now()),
         .note = note.value_or(""),
         .pictures = add_pictures(next_number_, record, laid_out, progress)},
        record.lock, text);
    return;
  }
  // The pictures may have been deleted, or the lock may have come without them.
  const bool has_pictures = files_.is_file(versions_.file_of(last_->number, ".zip"));
  const Names pictures = has_pictures ? last_->pictures : add_pictures(last_->number, record, laid_out, progress);
  if (note.value_or(last_->note) != last_->note || pictures != last_->pictures) {
    last_->note = note.value_or(last_->note);
    last_->pictures = pictures;
    output_.add({versions_.file_of(last_->number, ".json")}, last_->to_text());
  }
}

void Archive::add(Version version, const Lock& lock, const std::string& text) {
  version.name = lock.version;
  version.cards = lock.printed_count();
  version.digest = Hash().add(text).hex();
  output_.add({versions_.file_of(version.number, ".lock")}, text);
  output_.add({versions_.file_of(version.number, ".json")}, version.to_text());
  next_number_ = version.number + 1;
  last_ = std::move(version);
}

Names Archive::add_pictures(std::size_t number, const LockRecord& record, const LaidOutDeck& laid_out,
                            const Progress& progress) {
  std::unordered_set<std::string_view> known{""};
  for (const Version& version : versions_.all()) {
    if (files_.is_file(versions_.file_of(version.number, ".zip")))
      known.insert(version.pictures.begin(), version.pictures.end());
  }
  Names looks;
  std::vector<const Scene*> scenes;
  for (std::size_t index = 0; index < record.looks.size(); ++index) {
    for (const Side side : {Side::front, Side::back}) {
      const std::string& look = (side == Side::front ? record.looks[index].front : record.looks[index].back).whole;
      if (!known.insert(look).second) continue;
      looks.push_back(look);
      scenes.push_back(laid_out.faces()[index].side(side));
    }
  }
  if (looks.empty()) return looks;
  std::vector<Rasterizer> rasterizers(thread_count());
  Names files(looks.size());
  const auto draw = [&](std::size_t index, std::size_t worker) {
    files[index] = small_picture(*scenes[index], laid_out.pictures(), rasterizers[worker]);
  };
  parallel_for(looks.size(), draw, progress, "keeping pictures");
  ZipFile zip;
  for (std::size_t index = 0; index < looks.size(); ++index) zip.add(looks[index] + ".jpg", files[index]);
  output_.stream({versions_.file_of(number, ".zip")}, [&](const Sink& sink) { zip.write(sink); });
  return looks;
}

std::map<std::string, std::string> kept_pictures(Files& files, const Versions& versions,
                                                 const std::set<std::string>& looks) {
  std::map<std::string, std::string> pictures;
  for (const Version& version : versions.all()) {
    const Names wanted = filtered(
        version.pictures, [&](const std::string& look) { return looks.contains(look) && !pictures.contains(look); });
    if (wanted.empty()) continue;
    const auto path = versions.file_of(version.number, ".zip");
    // Whoever asks says which are missing.
    Diagnostics().attempt([&] {
      const std::string bytes = files.read(path, "the pictures", limits::asset_bytes, {});
      Package zip(path, bytes);
      for (const std::string& look : wanted)
        pictures[look] = to_bytes([&](const Sink& sink) { zip.unpack(look + ".jpg", sink); });
    });
  }
  return pictures;
}

}  // namespace deckle
