freebody_tests(classroom USES studio)
target_link_libraries(classroom_tests PRIVATE test_support)
target_compile_definitions(classroom_tests PRIVATE TEACHERS_MANUAL="${PROJECT_SOURCE_DIR}/docs/teachers.md")
