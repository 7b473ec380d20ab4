#include "export/zip_file.hpp"

#include <zip.h>

#include "core/diagnostic.hpp"

namespace deckle {
namespace {

void check(bool succeeded) {
  if (!succeeded) throw Error({}, "cannot write a temporary file", "is the disk full?");
}

}  // namespace

ZipFile::ZipFile() {
  static constexpr auto at = [](void* self) -> ZipFile& { return *static_cast<ZipFile*>(self); };
  zlib_filefunc64_def callbacks{};
  callbacks.opaque = this;
  callbacks.zopen64_file = [](void* self, const void* /*name*/, int /*mode*/) { return self; };
  callbacks.zwrite_file = [](void* self, void* /*stream*/, const void* bytes, uLong size) -> uLong {
    const std::size_t start = std::exchange(at(self).position_, at(self).position_ + size);
    const auto write = [&] { at(self).scratch_.write_at(start, {static_cast<const char*>(bytes), size}); };
    return Diagnostics().attempt(write) ? size : 0;
  };
  callbacks.ztell64_file = [](void* self, void* /*stream*/) -> ZPOS64_T { return at(self).position_; };
  callbacks.zseek64_file = [](void* self, void* /*stream*/, ZPOS64_T offset, int origin) -> long {
    std::size_t& position = at(self).position_;
    position = offset + (origin == SEEK_END ? at(self).scratch_.size() : origin == SEEK_CUR ? position : 0);
    return 0;
  };
  callbacks.zclose_file = callbacks.zerror_file = [](void* /*self*/, void* /*stream*/) { return 0; };
  zip_.reset(zipOpen2_64("archive", APPEND_STATUS_CREATE, nullptr, &callbacks));
  check(zip_ != nullptr);
}

void ZipFile::close(void* zip) { zipClose(zip, nullptr); }

void ZipFile::add(const std::string& name, std::string_view bytes) {
  constexpr int stored = 0;
  constexpr unsigned long name_is_utf8 = 1U << 11U;
  // The first day that the format has.
  zip_fileinfo undated{};
  undated.tmz_date.tm_mday = 1;
  undated.tmz_date.tm_year = 1980;
  check(zipOpenNewFileInZip4(zip_.get(), name.c_str(), &undated, nullptr, 0, nullptr, 0, nullptr, stored, 0, 0, 0, 0, 0,
                             nullptr, 0, 0, name_is_utf8) == ZIP_OK &&
        zipWriteInFileInZip(zip_.get(), bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
        zipCloseFileInZip(zip_.get()) == ZIP_OK);
}

void ZipFile::write(const Sink& sink) {
  check(zipClose(zip_.release(), nullptr) == ZIP_OK);
  constexpr std::size_t piece = 1'000'000;
  for (std::size_t done = 0; done < scratch_.size(); done += piece)
    sink(scratch_.read({done, std::min(piece, scratch_.size() - done)}));
}

}  // namespace deckle
