add_library(deckle_common OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(deckle_common PUBLIC fmt::fmt Threads::Threads)
deckle_precompile(deckle_common)

# A folder is a library. It links, and so may use, only folders that are named before it here.
function(deckle_folder name)
  cmake_parse_arguments(ARG "" "" "USES;PRIVATE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  list(TRANSFORM ARG_USES PREPEND deckle_)
  add_library(deckle_${name} STATIC ${sources})
  target_include_directories(deckle_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_include_directories(deckle_${name} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/include)
  target_link_libraries(deckle_${name} PUBLIC ${ARG_USES} fmt::fmt Threads::Threads PRIVATE ${ARG_PRIVATE})
  target_precompile_headers(deckle_${name} REUSE_FROM deckle_common)
  # Some libraries' flags include -pthread, and a precompiled header needs the same flags everywhere.
  target_compile_options(deckle_${name} PRIVATE -pthread)
endfunction()
target_compile_options(deckle_common PRIVATE -pthread)

deckle_embed(input/sandbox.lua)
foreach(file back.yaml cards.csv deck.yaml front.yaml)
  deckle_embed(project/starter/starter_${file})
endforeach()
foreach(file icon.svg index.html page.css page.js)
  deckle_embed(app/server/${file})
endforeach()

deckle_folder(core)
deckle_folder(input USES core PRIVATE PkgConfig::yaml PkgConfig::lua nlohmann_json::nlohmann_json)
deckle_folder(deck USES input)
deckle_folder(playtest USES deck)
deckle_folder(layout USES input PRIVATE PkgConfig::cairo PkgConfig::pango PkgConfig::rsvg PkgConfig::stb)
deckle_folder(print USES input)
deckle_folder(render USES layout print PRIVATE PkgConfig::cairo PkgConfig::qpdf PkgConfig::deflate)
deckle_folder(export USES render)
deckle_folder(project USES playtest export)
deckle_folder(app USES project PRIVATE CLI11::CLI11 PkgConfig::httplib)

set_source_files_properties(render/pdf_finish.cpp PROPERTIES COMPILE_OPTIONS -std=c++17 SKIP_PRECOMPILE_HEADERS ON)

file(RELATIVE_PATH data_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/deckle)
set_source_files_properties(project/bundled.cpp PROPERTIES COMPILE_DEFINITIONS DECKLE_DATA_FROM_BIN="${data_from_bin}")
set_source_files_properties(app/command_line.cpp app/manual/main.cpp PROPERTIES COMPILE_DEFINITIONS DECKLE_VERSION="${PROJECT_VERSION}")

add_executable(deckle app/main.cpp)
target_link_libraries(deckle PRIVATE deckle_app)
add_executable(deckle-serve app/server/main.cpp)
target_link_libraries(deckle-serve PRIVATE deckle_app)
add_dependencies(deckle deckle-serve)
# Only deckle-serve then loads the HTTP libraries.
target_link_options(deckle PRIVATE LINKER:--as-needed)
set_target_properties(deckle deckle-serve PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Before it is installed, the program finds the bundled decks through this link.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/decks ${PROJECT_BINARY_DIR}/decks SYMBOLIC)

add_executable(deckle_manual app/manual/main.cpp)
target_link_libraries(deckle_manual PRIVATE deckle_app)
