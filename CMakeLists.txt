cmake_minimum_required(VERSION 3.21)
project(deckle VERSION 0.2.0 DESCRIPTION "A print-and-play card and tile generator" LANGUAGES CXX)

option(DECKLE_TESTS "Build the tests" OFF)
option(DECKLE_SANITIZE "Build with ASan and UBSan, and build the fuzzer; needs Clang" OFF)
option(DECKLE_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Embed.cmake)

add_subdirectory(generator)

include(cmake/Package.cmake)

if(DECKLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
