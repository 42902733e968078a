freebody_tests(formats USES puzzle)
target_link_libraries(formats_tests PRIVATE test_support)
target_compile_definitions(formats_tests PRIVATE FREEBODY_FORMATS="${CMAKE_CURRENT_SOURCE_DIR}")
