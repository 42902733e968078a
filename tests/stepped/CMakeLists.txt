freebody_tests(stepped USES scene)
target_sources(stepped_tests PRIVATE ../cases/cases.cpp ../physics/random_scene.cpp)
if(FREEBODY_SANITIZE)
  # These run the whole program, which is not built there.
  set_source_files_properties(worked_problems_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  target_link_libraries(stepped_tests PRIVATE test_support)
endif()
target_compile_definitions(stepped_tests PRIVATE FREEBODY_CASES="${PROJECT_SOURCE_DIR}/tests/cases")
