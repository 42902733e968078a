freebody_layer(cli USES lab studio codecs headless)
find_package(Threads REQUIRED)
target_link_libraries(freebody_cli PRIVATE Threads::Threads)
set_source_files_properties(cli.cpp PROPERTIES COMPILE_DEFINITIONS FREEBODY_VERSION="${PROJECT_VERSION}")
