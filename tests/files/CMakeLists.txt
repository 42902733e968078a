find_package(GIF REQUIRED)

freebody_tests(files USES studio codecs)
target_link_libraries(files_tests PRIVATE test_support GIF::GIF)
