# Builds text files into the program: sandbox.lua becomes deckle::embedded::sandbox_lua, a std::string_view
# in "embedded/sandbox_lua.hpp".
function(deckle_embed file)
  get_filename_component(name ${file} NAME)
  string(MAKE_C_IDENTIFIER ${name} name)
  file(READ ${file} text)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/include/embedded/${name}.hpp @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace deckle::embedded {
inline constexpr std::string_view @name@ = R"embedded(@text@)embedded";
}
]])
  if(ARGN)
    deckle_embed(${ARGN})
  endif()
endfunction()

# Likewise for a file that is not text.
function(deckle_embed_bytes file)
  get_filename_component(name ${file} NAME)
  string(MAKE_C_IDENTIFIER ${name} name)
  file(READ ${file} hex HEX)
  file(SIZE ${CMAKE_CURRENT_SOURCE_DIR}/${file} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escapes ${hex})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/include/embedded/${name}.hpp @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace deckle::embedded {
inline constexpr std::string_view @name@{"@escapes@", @size@};
}
]])
endfunction()

# Builds a folder of text files into the program: page/ becomes deckle::embedded::page_files, an array of names and
# texts in "embedded/page_files.hpp".
function(deckle_embed_folder folder)
  get_filename_component(name ${folder} NAME)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/[a-z]*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  foreach(file ${files})
    get_filename_component(file_name ${file} NAME)
    file(READ ${file} text)
    string(APPEND entries "{\"${file_name}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/include/embedded/${name}_files.hpp @ONLY CONTENT [[
#pragma once
#include <array>
#include <string_view>
#include <utility>
namespace deckle::embedded {
inline constexpr auto @name@_files = std::to_array<std::pair<std::string_view, std::string_view>>({
@entries@});
}
]])
endfunction()
