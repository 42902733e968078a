# Debian's own Python is the one that sees Debian's modules.
find_program(SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH)
find_program(SYSTEM_PYTHON python3)
add_test(NAME packaging/the_schema_fits_every_scene
         COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/schema_test.py ${PROJECT_BINARY_DIR}/freebody.schema.json
                 $<TARGET_FILE:freebody> ${PROJECT_SOURCE_DIR})
