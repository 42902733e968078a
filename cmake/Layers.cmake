# freebody_layer(NAME [USES layer...] [HIDES layer...]): the folder's sources as the library freebody_NAME. They may
# include only from the layers that it uses, and from those that they use and do not hide.
function(freebody_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;HIDES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
  add_library(freebody_${name} STATIC ${sources})
  target_include_directories(freebody_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  share_headers(freebody_${name})

  set(allowed ${name})
  foreach(used ${arg_USES})
    get_target_property(beneath freebody_${used} FREEBODY_LAYERS)
    list(APPEND allowed ${beneath})
    target_link_libraries(freebody_${name} PUBLIC freebody_${used})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set(shown ${allowed})
  list(REMOVE_ITEM shown ${arg_HIDES})
  set_target_properties(freebody_${name} PROPERTIES FREEBODY_LAYERS "${shown}")

  set(check ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
  add_custom_command(
    OUTPUT includes_checked
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR} "-DALLOWED=${allowed}" -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch includes_checked
    DEPENDS ${sources} ${check}
    COMMENT "Checking what ${name}/ includes"
    VERBATIM)
  target_sources(freebody_${name} PRIVATE includes_checked)
endfunction()

# freebody_tests(NAME [USES layer...]): the folder's sources as the test program NAME_tests.
function(freebody_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  list(TRANSFORM arg_USES PREPEND freebody_)
  target_link_libraries(${name}_tests PRIVATE ${arg_USES} GTest::gmock GTest::gtest_main)
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_options(${name}_tests PRIVATE -O1)
  share_headers(${name}_tests gmock/gmock.h)
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}/ DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
endfunction()
