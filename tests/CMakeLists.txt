find_package(Catch2 REQUIRED)

# The Catch2 tests mirror generator/. They are not optimised, which halves their build time.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp fuzz/targets.cpp fuzz/editors.cpp)
add_executable(deckle_tests ${sources})
# Each room's tests are one unit.
set_target_properties(deckle_tests PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source ${sources})
  file(RELATIVE_PATH path ${CMAKE_CURRENT_SOURCE_DIR} ${source})
  string(REGEX MATCH "^[a-z]+" room ${path})
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${room})
endforeach()
target_include_directories(deckle_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
# Under Wine, this machine's disk is drive Z.
target_compile_definitions(deckle_tests PRIVATE DECKLE_SOURCE_DIR="$<$<PLATFORM_ID:Windows>:Z:>${PROJECT_SOURCE_DIR}")
target_compile_options(deckle_tests PRIVATE -O0)
target_link_libraries(deckle_tests PRIVATE deckle_cli PkgConfig::pango PkgConfig::zlib Catch2::Catch2WithMain)
deckle_precompile(deckle_tests support/catch.hpp)
# Like the program, it finds these modules beside itself.
add_dependencies(deckle_tests deckle-qpdf deckle-rsvg)
set_target_properties(deckle_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_test(NAME unit COMMAND deckle_tests)

# Debian's pytest comes first, since that is the Python that ./dev installs packages for.
find_program(PYTEST NAMES pytest-3 pytest REQUIRED)
add_test(NAME cli COMMAND ${PYTEST} -q -n 2 -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/cli)
set_tests_properties(cli PROPERTIES ENVIRONMENT "DECKLE=$<TARGET_FILE:deckle>;PYTHONDONTWRITEBYTECODE=1")

if(WIN32)
  add_executable(hold cli/hold_windows.cpp)
  target_link_options(hold PRIVATE -municode -static)
endif()

# Only a sanitized build links the fuzzer, but every build compiles it, so that it cannot go stale.
add_library(deckle_fuzz_entry OBJECT fuzz/main.cpp)
target_include_directories(deckle_fuzz_entry PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
if(DECKLE_SANITIZE)
  add_executable(deckle_fuzz fuzz/targets.cpp fuzz/editors.cpp)
  target_link_libraries(deckle_fuzz PRIVATE deckle_fuzz_entry deckle_cli PkgConfig::zlib -fsanitize=fuzzer)
  add_dependencies(deckle_fuzz deckle-rsvg)
  set_target_properties(deckle_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
