#include <cstdint>
#include <cstdlib>

#include "fuzz/targets.hpp"

/// libFuzzer's entry point. DECKLE_FUZZ names the target.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* target = std::getenv("DECKLE_FUZZ");
  if (!target) std::abort();
  deckle::fuzz::run_target(target, {reinterpret_cast<const char*>(data), size});
  return 0;
}
