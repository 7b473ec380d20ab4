#pragma once

#include "core/handle.hpp"
#include "platform/output.hpp"
#include "platform/scratch_file.hpp"

namespace deckle {

/// A zip archive that waits on disk until it is whole. The same files give the same bytes.
class ZipFile {
 public:
  ZipFile();

  void add(const std::string& name, std::string_view bytes);
  /// May be called once.
  void write(const Sink& sink);

 private:
  static void close(void* zip);

  ScratchFile scratch_;
  /// Where minizip writes next.
  std::size_t position_ = 0;
  Handle<void, close> zip_;
};

}  // namespace deckle
