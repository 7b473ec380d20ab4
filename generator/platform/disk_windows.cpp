#include <fmt/format.h>
#include <windows.h>

#include <algorithm>
#include <atomic>
#include <bit>

#include "core/hash.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"
#include "platform/program.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

void check_call(bool succeeded) {
  if (succeeded) return;
  const DWORD error = ::GetLastError();
  if (error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION || error == ERROR_USER_MAPPED_FILE) {
    throw std::system_error(std::make_error_code(std::errc::device_or_resource_busy));
  }
  const std::error_condition cause = std::system_category().default_error_condition(static_cast<int>(error));
  throw std::system_error(cause.value(), cause.category());
}

/// Virus scanners and indexers hold a new file for a moment, so a call that meets that is tried for a second.
template <typename Call>
void check_patiently(const Call& call, DWORD passing_error) {
  constexpr DWORD longest_pause_ms = 512;
  for (DWORD pause = 1; !call(); pause *= 2) {
    check_call(pause <= longest_pause_ms &&
               (::GetLastError() == ERROR_SHARING_VIOLATION || ::GetLastError() == passing_error));
    ::Sleep(pause);
  }
}

HANDLE open_handle(const fs::path& path, DWORD access, DWORD sharing, DWORD creation, DWORD flags) {
  HANDLE file = nullptr;
  check_patiently(
      [&] {
        file = ::CreateFileW(path.c_str(), access, sharing, nullptr, creation, flags, nullptr);
        return file != INVALID_HANDLE_VALUE;
      },
      ERROR_SHARING_VIOLATION);
  return file;
}

/// Asks about what the name itself stands for, even a link or a folder. False if there is nothing.
template <typename Ask>
bool ask_of(const fs::path& path, const Ask& ask) {
  HANDLE file = ::CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES, share_all, nullptr, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
  if (file == INVALID_HANDLE_VALUE) return false;
  const bool answered = ask(file) != 0;
  ::CloseHandle(file);
  return answered;
}

std::uint64_t joined(DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; }

OVERLAPPED place_at(std::uint64_t offset) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
  return place;
}

/// A network drive refuses more than some tens of megabytes at once.
DWORD at_once(std::size_t size) { return static_cast<DWORD>(std::min(size, std::size_t{1} << 24U)); }

}  // namespace

OpenFile OpenFile::to_read(const fs::path& path) {
  // Excel lets others read an open workbook, if they let it go on writing.
  return OpenFile(std::bit_cast<std::intptr_t>(open_handle(path, GENERIC_READ, share_all, OPEN_EXISTING, 0)));
}

/// A file has the permissions of its folder.
OpenFile OpenFile::created(const fs::path& path, const fs::path& /*like*/) {
  return OpenFile(std::bit_cast<std::intptr_t>(open_handle(path, GENERIC_WRITE, share_all, CREATE_NEW, 0)));
}

OpenFile OpenFile::temporary() {
  static std::atomic<std::size_t> made = 0;
  const fs::path path = fs::temp_directory_path() / fmt::format("deckle-{}-{}.tmp", process_number(), made++);
  return OpenFile(std::bit_cast<std::intptr_t>(open_handle(path, GENERIC_READ | GENERIC_WRITE, 0, CREATE_ALWAYS,
                                                           FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE)));
}

OpenFile::~OpenFile() {
  if (handle_ != closed) ::CloseHandle(std::bit_cast<HANDLE>(handle_));
}

std::size_t OpenFile::read_some(std::uint64_t offset, std::span<char> into) const {
  OVERLAPPED place = place_at(offset);
  DWORD count = 0;
  check_call(::ReadFile(std::bit_cast<HANDLE>(handle_), into.data(), at_once(into.size()), &count, &place) != 0 ||
             ::GetLastError() == ERROR_HANDLE_EOF);
  return count;
}

std::size_t OpenFile::write_some(std::uint64_t offset, std::string_view bytes) const {
  OVERLAPPED place = place_at(offset);
  DWORD count = 0;
  check_call(::WriteFile(std::bit_cast<HANDLE>(handle_), bytes.data(), at_once(bytes.size()), &count, &place) != 0);
  return count;
}

void OpenFile::sync() const { check_call(::FlushFileBuffers(std::bit_cast<HANDLE>(handle_)) != 0); }

void OpenFile::close() { check_call(::CloseHandle(std::bit_cast<HANDLE>(std::exchange(handle_, closed))) != 0); }

/// FreeType cannot open a file that is to go when it is closed. So this one stays, and later runs use it again.
std::string name_for(std::string_view bytes) {
  const fs::path path = fs::temp_directory_path() / ("deckle-" + Hash().add(bytes).hex() + ".tmp");
  if (std::error_code absent; !fs::exists(path, absent) || read_bytes(path, bytes.size() + 1, absent) != bytes) {
    Draft draft(path);
    draft.write(bytes);
    draft.close();
    draft.publish();
  }
  return path_text(path);
}

/// It opens nothing, since an editor could not save over the file meanwhile.
FileStamp FileStamp::of(const fs::path& path) {
  WIN32_FILE_ATTRIBUTE_DATA file{};
  if (::GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &file) == 0) return {};
  const bool may_be_link = (file.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
  if (may_be_link && ::GetFileAttributesExW(real_path(path).c_str(), GetFileExInfoStandard, &file) == 0) return {};
  using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
  constexpr std::chrono::sys_days epoch = std::chrono::year(1601) / 1 / 1;
  const Ticks written(joined(file.ftLastWriteTime.dwHighDateTime, file.ftLastWriteTime.dwLowDateTime));
  return {joined(file.ftCreationTime.dwHighDateTime, file.ftCreationTime.dwLowDateTime),
          static_cast<std::int64_t>(joined(file.nFileSizeHigh, file.nFileSizeLow)), epoch + written,
          file.dwFileAttributes & FILE_ATTRIBUTE_READONLY};
}

std::optional<FileIdentity> identity_of(const fs::path& path) {
  BY_HANDLE_FILE_INFORMATION about{};
  if (!ask_of(path, [&](HANDLE file) { return ::GetFileInformationByHandle(file, &about); })) return std::nullopt;
  return FileIdentity(about.dwVolumeSerialNumber, joined(about.nFileIndexHigh, about.nFileIndexLow));
}

bool is_link(const fs::path& path) {
  FILE_ATTRIBUTE_TAG_INFO about{};
  const auto ask = [&](HANDLE file) {
    return ::GetFileInformationByHandleEx(file, FileAttributeTagInfo, &about, sizeof about);
  };
  // OneDrive's files are reparse points too, but stand for no other name.
  return ask_of(path, ask) && (about.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
         IsReparseTagNameSurrogate(about.ReparseTag) != 0;
}

void check_replaceable(const fs::path& path) {
  ::CloseHandle(open_handle(path, GENERIC_WRITE | DELETE, 0, OPEN_EXISTING, 0));
}

void rename_over(const fs::path& from, const fs::path& to) {
  check_patiently([&] { return ::MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0; },
                  ERROR_ACCESS_DENIED);
}

bool can_name(const std::string& name) { return portable_name(name) == name; }

}  // namespace deckle
