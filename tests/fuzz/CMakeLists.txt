freebody_tests(fuzz USES quiz codecs)
target_compile_definitions(fuzz_tests PRIVATE FREEBODY_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")

if(FREEBODY_SANITIZE)
  # The fuzzer is guided by the readers' branches alone, so the solvers' tests do not pay for it.
  target_compile_options(freebody_scene PRIVATE -fsanitize=fuzzer-no-link)
  target_compile_options(freebody_lab PRIVATE -fsanitize=fuzzer-no-link)
  target_compile_options(freebody_quiz PRIVATE -fsanitize=fuzzer-no-link)
  target_compile_options(freebody_codecs PRIVATE -fsanitize=fuzzer-no-link)
  add_executable(fuzzer fuzzer.cpp readers.cpp)
  target_include_directories(fuzzer PRIVATE ..)
  target_link_libraries(fuzzer PRIVATE freebody_quiz freebody_codecs)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
