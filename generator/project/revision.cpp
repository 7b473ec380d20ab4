#include "project/revision.hpp"

#include <fmt/format.h>

#include "core/limits.hpp"
#include "input/encoding.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

SourcePtr decoded_like(const Source& source, std::string_view bytes) {
  return decode_data(source.path, bytes,
                     source.encoding.empty() ? std::nullopt : std::optional(Located<std::string>{source.encoding}));
}

}  // namespace

Error changed_meanwhile(const fs::path& file) {
  return {Location::of_file(file), "this file has changed on disk meanwhile, so it was left as it is",
          "look at it again, and then repeat the change"};
}

FileBytes Revision::read_now(const fs::path& file) const {
  Files files(files_);
  return files.is_file(file) ? FileBytes(files.read(file, "the file", limits::asset_bytes, {})) : std::nullopt;
}

bool Revision::may_change(const fs::path& file) const { return root_.empty() || is_within(real_path(file), root_); }

const FileBytes& Revision::bytes(const fs::path& file) {
  const fs::path whole = absolute_path(file);
  if (!known_.contains(whole)) known_[whole].after = known_[whole].before = read_now(file);
  return known_.at(whole).after;
}

void Revision::put(const fs::path& file, FileBytes bytes) {
  if (!may_change(file)) {
    throw Error(Location::of_file(file), "this file is outside the game's folder, so it is not changed from here",
                "copy it into that folder");
  }
  this->bytes(file);
  known_.at(absolute_path(file)).after = std::move(bytes);
}

std::string Revision::bytes_of(const Source& source) {
  const FileBytes& now = bytes(source.path);
  const bool is_untouched = now == known_.at(absolute_path(source.path)).before;
  if (!now || (is_untouched && decoded_like(source, *now)->text != source.text)) throw changed_meanwhile(source.path);
  return *now;
}

void Revision::splice(const Source& source, std::vector<Splice> splices) {
  put(source.path, spliced(bytes_of(source), source, std::move(splices)));
}

void Revision::change_yaml(const Source& source, const std::function<void(YamlFile&)>& change) {
  YamlFile file(bytes_of(source), [&](std::string_view bytes) { return decoded_like(source, bytes); });
  change(file);
  put(source.path, file.bytes());
}

fs::path Revision::free_path(const fs::path& wanted) {
  const auto is_taken = [&](const fs::path& path) {
    const auto known = known_.find(absolute_path(path));
    return files_.exists(path) || files_.is_link(path) || files_.respelt(path, path.parent_path()) ||
           (known != known_.end() && known->second.after);
  };
  fs::path path = wanted;
  for (int number = 2; is_taken(path); ++number)
    path.replace_filename(fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
  return path;
}

std::map<fs::path, Revision::Change> Revision::changes() const {
  std::map<fs::path, Change> changed = known_;
  std::erase_if(changed, [](const auto& file) { return file.second.before == file.second.after; });
  return changed;
}

std::shared_ptr<Files> Revision::as_if_written() const {
  auto files = std::make_shared<Files>(files_);
  for (const auto& [path, change] : known_) {
    if (change.after && change.after != change.before) files->lay_over(path, *change.after);
  }
  return files;
}

void Revision::write(Output& output) const {
  const auto changed = changes();
  // A link that came with a stranger's deck must not lead a lock, or a new file, elsewhere.
  for (const auto& [path, change] : changed)
    change.after ? output.add({path, change.before && path.extension() != ".lock"}, *change.after)
                 : output.remove(path);
  // As late as can be, since writing takes a while.
  for (const auto& [path, change] : changed) {
    if (read_now(path) != change.before) throw changed_meanwhile(path);
  }
  output.commit();
}

}  // namespace deckle
