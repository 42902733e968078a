freebody_tests(classroom USES studio)
target_link_libraries(classroom_tests PRIVATE test_support)
target_compile_definitions(classroom_tests PRIVATE TEACHERS_MANUAL="${PROJECT_SOURCE_DIR}/docs/teachers.md")
target_compile_definitions(classroom_tests PRIVATE SKID_PROBLEM="${PROJECT_SOURCE_DIR}/tests/quiz/skid.freebody")
