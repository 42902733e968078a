cmake_minimum_required(VERSION 3.25)
project(freebody VERSION 0.1.0 LANGUAGES CXX)

option(FREEBODY_TESTS "Build the tests and the benchmark" ON)
option(FREEBODY_SANITIZE "Check every access and operation with ASan and UBSan; needs Clang" OFF)
option(FREEBODY_UNITY "Compile each folder as one: quicker from nothing, slower after a small change" ON)
set(FREEBODY_BUG_URL "" CACHE STRING "The issue page that the Bug button opens. With none, it shows a report to copy")

include(cmake/Compiler.cmake)
include(cmake/SharedHeaders.cmake)
include(cmake/Layers.cmake)

# In order: a layer may use only those before it.
set(layers math physics scene weather lab puzzle quiz render
           workspace charts viewport forms instruments analysis editor classroom game island studio)
if(NOT EMSCRIPTEN)
  list(APPEND layers codecs headless cli desktop)
endif()
foreach(layer ${layers})
  add_subdirectory(src/${layer})
endforeach()
add_subdirectory(src/web)
if(EMSCRIPTEN)
  return()
endif()

add_executable(freebody src/main.cpp)
target_link_libraries(freebody PRIVATE freebody_cli freebody_desktop)

add_subdirectory(packaging)

if(FREEBODY_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
