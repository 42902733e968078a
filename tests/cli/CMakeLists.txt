freebody_tests(cli)
target_link_libraries(cli_tests PRIVATE test_support)
target_compile_definitions(cli_tests PRIVATE FREEBODY_PAGE_TEMPLATE="${PROJECT_SOURCE_DIR}/src/web/page/index.html")
