freebody_tests(quiz USES quiz)
target_compile_definitions(quiz_tests PRIVATE SKID_PROBLEM="${CMAKE_CURRENT_SOURCE_DIR}/skid.freebody")
