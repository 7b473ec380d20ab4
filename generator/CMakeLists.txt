add_library(deckle_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(deckle_precompiled PUBLIC fmt::fmt Threads::Threads)
deckle_precompile(deckle_precompiled)

# These loop over pixels, and -O2 does not vectorise such loops in every compiler.
file(GLOB pixel_loops CONFIGURE_DEPENDS picture/bitmap/*.cpp picture/bitmap.cpp picture/packed_image.cpp
  picture/pixels.cpp picture/png_encoder.cpp picture/press.cpp)

# Some libraries' flags include -pthread, and a precompiled header needs the same flags everywhere.
target_compile_options(deckle_precompiled PRIVATE -pthread)
function(deckle_use_headers target)
  target_include_directories(${target} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/include)
  target_precompile_headers(${target} REUSE_FROM deckle_precompiled)
  # At another level of optimisation, a newer GCC reads the headers themselves instead.
  set_target_properties(${target} PROPERTIES PCH_WARN_INVALID OFF)
  target_compile_options(${target} PRIVATE -pthread $<$<CONFIG:Release>:${ARGN}>)
endfunction()

# Of each pair of files in platform/, one is for this system.
if(WIN32)
  set(system windows)
  set(other_system posix)
else()
  set(system posix)
  set(other_system windows)
endif()

# A folder is a library. It links, and so may use, only folders that are named before it here.
function(deckle_folder folder)
  get_filename_component(name ${folder} NAME)
  cmake_parse_arguments(ARG "" "" "USES;PRIVATE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|(qpdf|httplib|rsvg)/[a-z_]+|socket_${system}|[a-z]+_${other_system})\\.cpp$")
  list(TRANSFORM ARG_USES PREPEND deckle_)
  list(REMOVE_ITEM sources ${pixel_loops})
  add_library(deckle_${name} STATIC ${sources})
  target_include_directories(deckle_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(deckle_${name} PUBLIC ${ARG_USES} fmt::fmt Threads::Threads PRIVATE ${ARG_PRIVATE})
  deckle_use_headers(deckle_${name})
endfunction()

deckle_embed(input/expr/sandbox.lua playtest/scripted/game.lua text/font_rules.xml layout/rulebook/rulebook_look.yaml
  export/tabletop_tile.lua)
deckle_embed_bytes(picture/bitmap/press.icc)
deckle_embed_folder(scaffold/starter)
deckle_embed_folder(app/server/page)

deckle_folder(core PRIVATE PkgConfig::utf8proc)
deckle_folder(platform USES core PRIVATE PkgConfig::glib ${CMAKE_DL_LIBS})
deckle_folder(input USES platform PRIVATE PkgConfig::glib PkgConfig::yaml PkgConfig::lua nlohmann_json::nlohmann_json
  PkgConfig::minizip PkgConfig::expat markdown)
deckle_folder(deck USES input)
deckle_folder(playtest USES deck PRIVATE PkgConfig::lua)
deckle_folder(scene USES core)
deckle_folder(text USES input scene PRIVATE PkgConfig::cairo PkgConfig::pango hyphen)
set(picture_libraries PkgConfig::cairo PkgConfig::pango rsvg_headers PkgConfig::exif
  PkgConfig::isal PkgConfig::jpeg PkgConfig::webp PkgConfig::lcms PkgConfig::zlib stb)
add_library(deckle_pixel_loops OBJECT ${pixel_loops})
target_link_libraries(deckle_pixel_loops PRIVATE deckle_text ${picture_libraries})
deckle_use_headers(deckle_pixel_loops -O3)
deckle_folder(picture USES text PRIVATE deckle_pixel_loops ${picture_libraries})
deckle_folder(layout USES text)
deckle_folder(print USES input)
deckle_folder(render USES picture print PRIVATE PkgConfig::cairo)
deckle_folder(export USES render PRIVATE PkgConfig::minizip PkgConfig::zlib)
deckle_folder(project USES playtest layout export)
deckle_folder(scaffold USES project)
deckle_folder(app/common USES scaffold)
deckle_folder(app/server USES common)
deckle_folder(app/cli USES server)

# A module is loaded only when it is needed, since its libraries would slow the start of every command.
function(deckle_module name library)
  add_library(deckle-${name} MODULE ${ARGN})
  target_include_directories(deckle-${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(deckle-${name} PRIVATE ${library} fmt::fmt Threads::Threads)
  set_target_properties(deckle-${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(deckle deckle-${name})
endfunction()

file(RELATIVE_PATH lib_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/deckle)
file(RELATIVE_PATH data_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/deckle)
target_compile_definitions(deckle_platform PRIVATE DECKLE_LIB_FROM_BIN="${lib_from_bin}"
  DECKLE_DATA_FROM_BIN="${data_from_bin}" DECKLE_MODULE_ENDING="${CMAKE_SHARED_MODULE_SUFFIX}")
set_source_files_properties(app/cli/main.cpp app/cli/manual/main.cpp
  PROPERTIES COMPILE_DEFINITIONS DECKLE_VERSION="${PROJECT_VERSION}")

add_executable(deckle app/cli/main.cpp)
target_link_libraries(deckle PRIVATE deckle_cli CLI11::CLI11)
set_target_properties(deckle PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
deckle_module(qpdf PkgConfig::qpdf render/pdf/qpdf/module.cpp render/pdf/qpdf/pdf_x.cpp)
set_target_properties(deckle-qpdf PROPERTIES CXX_STANDARD 17)
deckle_module(rsvg PkgConfig::rsvg picture/svg/rsvg/module.cpp)
deckle_module(http http app/server/httplib/module.cpp platform/socket_${system}.cpp)

add_executable(deckle_manual EXCLUDE_FROM_ALL app/cli/manual/main.cpp)
target_link_libraries(deckle_manual PRIVATE deckle_cli)
foreach(program deckle deckle_manual)
  deckle_use_headers(${program} -O1)
  # Of a template's copies the linker keeps the first, so the best optimised come first.
  target_link_libraries(${program} PRIVATE "$<TARGET_OBJECTS:deckle_deck>" "$<TARGET_OBJECTS:deckle_input>")
endforeach()

if(WIN32)
  target_sources(deckle_cli INTERFACE platform/program_windows.rc)
  # The stack is as large as on Linux, which the limits on nesting assume. Deckle reads the * in an argument itself.
  target_link_options(deckle_cli INTERFACE -Wl,--stack,8388608 -l:CRT_noglob.o)
else()
  # Before it is installed, the program finds the bundled decks through this link.
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/decks ${PROJECT_BINARY_DIR}/decks SYMBOLIC)
endif()

# These mostly hand work to other folders and libraries. -O1 takes a third off their build time, and -Og half.
set_property(TARGET deckle_platform deckle_text deckle_picture deckle_print deckle_project deckle_server deckle-qpdf
  deckle-http APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
set_property(TARGET deckle_export deckle_scaffold deckle_common deckle_cli APPEND PROPERTY COMPILE_OPTIONS
  $<$<CONFIG:Release>:-Og>)
