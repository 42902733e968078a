freebody_tests(classroom USES studio)
target_link_libraries(classroom_tests PRIVATE test_support)
target_compile_definitions(classroom_tests PRIVATE COURSE_MANUAL="${PROJECT_SOURCE_DIR}/docs/course.md")
target_compile_definitions(classroom_tests PRIVATE SKID_PROBLEM="${PROJECT_SOURCE_DIR}/tests/quiz/skid.freebody")
