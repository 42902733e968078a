freebody_tests(keeping USES studio)
target_link_libraries(keeping_tests PRIVATE test_support)
target_compile_definitions(keeping_tests PRIVATE FREEBODY_FORMATS="${PROJECT_SOURCE_DIR}/tests/formats")
