find_package(PNG REQUIRED)

freebody_tests(studio USES studio headless)
target_link_libraries(studio_tests PRIVATE test_support PNG::PNG)
target_compile_definitions(studio_tests PRIVATE FREEBODY_CASES="${PROJECT_SOURCE_DIR}/tests/cases")
target_compile_definitions(studio_tests PRIVATE FREEBODY_DOCS="${PROJECT_SOURCE_DIR}/docs")
