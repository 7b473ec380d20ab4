set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow)
# Fused multiply-add rounds differently, and a seed must give the same deck on every processor.
add_compile_options(-ffp-contract=off)
if(DECKLE_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -fsanitize=fuzzer-no-link -O1 -gline-tables-only)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(${sanitizers})
endif()
if(WIN32)
  enable_language(RC)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
  # A unit has more sections than the old format of objects can hold.
  add_compile_options(-Wa,-mbig-obj)
endif()
if(DECKLE_WERROR)
  add_compile_options(-Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC gives these falsely for std::string's operator+, std::optional and std::variant (GCC bugs 105329 and 80635).
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
  # It takes the files of a unity build for headers.
  add_compile_options(-Wno-subobject-linkage)
  # It would spend a tenth of its time on collecting garbage below this many kilobytes.
  add_compile_options(--param=ggc-min-heapsize=524288)
  # These passes take a twentieth of its time, and the benchmark shows no gain from them.
  add_compile_options(-fno-schedule-insns2 -fno-ipa-icf -fno-ipa-cp -fno-partial-inlining
    -fno-reorder-blocks-and-partition)
endif()

# The headers that nearly every file includes are compiled once.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
function(deckle_precompile target)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <chrono> <cmath> <deque> <filesystem> <functional> <future> <list> <map> <memory> <mutex>
    <numeric> <optional> <set> <span> <string> <unordered_map> <unordered_set> <variant> <vector> <fmt/format.h> ${ARGN})
endfunction()

# The files of one library are compiled as one unit, since most of a file's time goes on templates that its neighbours
# need too. So their private names must differ. The linter still parses each by itself.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile the files of each library together")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
