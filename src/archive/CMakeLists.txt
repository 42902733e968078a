freebody_layer(archive USES workspace)

find_library(ZIP_LIBRARY zip REQUIRED)
target_link_libraries(freebody_archive PRIVATE ${ZIP_LIBRARY})
