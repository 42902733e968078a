freebody_tests(puzzle USES studio)
target_link_libraries(puzzle_tests PRIVATE test_support)
