# Builds a text file into the program: sandbox.lua becomes deckle::embedded::sandbox_lua, a std::string_view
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
endfunction()
