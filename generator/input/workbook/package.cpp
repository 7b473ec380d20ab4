#include "input/workbook/package.hpp"

#include <fmt/format.h>
#include <unzip.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
#include <map>

#include "core/handle.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"
#include "input/xml.hpp"

namespace deckle {
namespace {

std::string_view without_prefix(std::string_view name) { return name.substr(name.find(':') + 1); }

/// Some programs write a part's name as a path of their own system.
std::string plain_name(std::string_view part) {
  // On Windows, a path takes only valid UTF-8.
  std::string name = printable(lower(part));
  std::ranges::replace(name, '\\', '/');
  return std::filesystem::path(name).lexically_normal().relative_path().generic_string();
}

/// What minizip reads in place of a file on disk.
struct MemoryFile {
  std::string_view bytes;
  std::size_t position = 0;

  static MemoryFile& at(void* pointer) { return *static_cast<MemoryFile*>(pointer); }

  zlib_filefunc_def functions() {
    zlib_filefunc_def table{};
    table.opaque = this;
    table.zopen_file = [](void* file, const char* /*name*/, int /*mode*/) { return file; };
    table.zread_file = [](void* file, void* /*stream*/, void* buffer, uLong size) -> uLong {
      const std::size_t copied = at(file).bytes.copy(static_cast<char*>(buffer), size, at(file).position);
      at(file).position += copied;
      return static_cast<uLong>(copied);
    };
    table.ztell_file = [](void* file, void* /*stream*/) { return static_cast<long>(at(file).position); };
    table.zseek_file = [](void* file, void* /*stream*/, uLong offset, int origin) -> long {
      MemoryFile& self = at(file);
      const std::size_t from = origin == SEEK_END ? self.bytes.size() : origin == SEEK_CUR ? self.position : 0;
      if (from + offset > self.bytes.size()) return -1;
      self.position = from + offset;
      return 0;
    };
    table.zclose_file = table.zerror_file = [](void* /*file*/, void* /*stream*/) { return 0; };
    return table;
  }
};

/// Hands a part's events to a handler, within the limits of a workbook.
class XmlStream final : public XmlParser {
 public:
  XmlStream(const Package& package, const std::string& part, XmlHandler& handler)
      : package_(package), part_(part), handler_(handler) {}

  /// An empty piece is the last.
  void feed(std::string_view piece) {
    // Expat holds a whole tag, and scans it again with each piece.
    constexpr std::size_t longest_tag = 4 * limits::megabyte;
    if ((since_event_ += piece.size()) > longest_tag) throw fault("has a tag of several megabytes");
    if (parse(piece, piece.empty()) != Fault::none) throw fault("is not valid XML");
  }

 private:
  [[nodiscard]] Error fault(std::string_view what) const {
    return package_.damaged(fmt::format("its part {} {}", quote(part_), what));
  }

  void open(std::string_view name, const char* const* attributes) override {
    since_event_ = 0;
    if (++depth_ > limits::depth)
      throw fault(fmt::format("is nested deeper than the limit of {} levels", limits::depth));
    if (skipped_ > 0 || !handler_.open({without_prefix(name), attributes})) ++skipped_;
  }

  void close(std::string_view name) override {
    since_event_ = 0;
    --depth_;
    if (skipped_ == 0) {
      handler_.close(without_prefix(name));
    } else {
      --skipped_;
    }
  }

  void text(std::string_view piece) override {
    since_event_ = 0;
    if (skipped_ == 0) handler_.text(piece);
  }

  /// No spreadsheet defines entities, and they could multiply the text.
  void doctype(bool has_definitions) override {
    if (has_definitions) throw fault("defines XML entities");
  }

  const Package& package_;
  const std::string& part_;
  XmlHandler& handler_;
  std::size_t depth_ = 0;
  /// How many of the open elements are being skipped.
  std::size_t skipped_ = 0;
  std::size_t since_event_ = 0;
};

}  // namespace

std::string_view Tag::operator[](std::string_view attribute) const {
  for (const char* const* pair = attributes_; *pair; pair += 2) {
    const std::string_view name = pair[0];
    if (name == attribute || without_prefix(name) == attribute) return pair[1];
  }
  return {};
}

std::optional<std::size_t> Tag::count(std::string_view attribute) const {
  const std::string_view text = (*this)[attribute];
  std::uint32_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc::invalid_argument) return std::nullopt;
  // Sums and products of two such counts cannot overflow.
  return error == std::errc() ? number : std::numeric_limits<std::uint32_t>::max();
}

std::optional<bool> Tag::flag(std::string_view attribute) const {
  const std::string_view text = (*this)[attribute];
  return text.empty() ? std::nullopt : std::optional(text == "1" || text == "true");
}

struct Package::Zip {
  MemoryFile file;
  Handle<void, unzClose> handle{};
  /// By plain_name().
  std::map<std::string, unz64_file_pos> parts{};
};

Package::Package(const std::filesystem::path& path, std::string_view bytes)
    : source_(make_source(path, "")), zip_(std::make_unique<Zip>(Zip{{bytes}})) {
  if (!bytes.starts_with("PK")) {
    throw Error({source_}, "this is not a workbook, though its name says so",
                "save it as .xlsx or .ods from a spreadsheet program; if it is text, end its name in .csv");
  }
  zlib_filefunc_def functions = zip_->file.functions();
  // minizip-ng would piece together a file that lacks its last record.
  if (bytes.rfind("PK\x05\x06") != std::string_view::npos) zip_->handle.reset(unzOpen2("workbook", &functions));
  if (!zip_->handle) throw damaged("its list of parts is missing, as when a file is cut short");
  void* zip = zip_->handle.get();
  for (int found = unzGoToFirstFile(zip); found == UNZ_OK; found = unzGoToNextFile(zip)) {
    if (zip_->parts.size() == limits::rows) throw too_large(counted(limits::rows, "part"));
    std::array<char, 512> name{};
    unzGetCurrentFileInfo64(zip, nullptr, name.data(), name.size() - 1, nullptr, 0, nullptr, 0);
    if (const auto [part, is_new] = zip_->parts.try_emplace(plain_name(name.data())); is_new)
      unzGetFilePos64(zip, &part->second);
  }
}

Package::~Package() = default;

bool Package::has(const std::string& part) const { return zip_->parts.contains(plain_name(part)); }

void Package::read(const std::string& part, XmlHandler& handler) {
  XmlStream stream(*this, part, handler);
  unpack(part, [&](std::string_view piece) { stream.feed(piece); });
  stream.feed({});
}

void Package::unpack(const std::string& part, const std::function<void(std::string_view)>& take) {
  void* zip = zip_->handle.get();
  unz_file_info64 info{};
  if (!has(part) || unzGoToFilePos64(zip, &zip_->parts.at(plain_name(part))) != UNZ_OK ||
      unzGetCurrentFileInfo64(zip, &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK) {
    throw damaged("it has no part " + quote(part));
  }
  if (info.uncompressed_size > limits::unpacked_bytes - unpacked_) {
    throw too_large(fmt::format("{} MB when unpacked", limits::unpacked_bytes / limits::megabyte));
  }
  unpacked_ += info.uncompressed_size;
  const auto unreadable = [&] { return damaged(fmt::format("its part {} cannot be unpacked", quote(part))); };
  if (unzOpenCurrentFile(zip) != UNZ_OK) throw unreadable();
  std::string buffer(std::min<std::size_t>(info.uncompressed_size, limits::megabyte / 4), '\0');
  for (std::size_t left = info.uncompressed_size; left > 0;) {
    const int size = unzReadCurrentFile(zip, buffer.data(), static_cast<unsigned>(std::min(left, buffer.size())));
    if (size <= 0) throw unreadable();
    left -= static_cast<std::size_t>(size);
    take({buffer.data(), static_cast<std::size_t>(size)});
  }
  // This compares the checksum.
  if (unzCloseCurrentFile(zip) != UNZ_OK) throw unreadable();
}

Error Package::damaged(const std::string& detail) const {
  return {{source_},
          "this workbook cannot be read: " + detail,
          "open it in a spreadsheet program, and save it again as .xlsx or .ods, without a password"};
}

Error Package::too_large(const std::string& limit) const {
  return {{source_},
          "this workbook is over the limit of " + limit,
          "copy the cells that the deck needs into a new workbook"};
}

}  // namespace deckle
