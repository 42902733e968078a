# What `cmake --install` and the Debian package hold.

add_executable(describe describe.cpp)
target_link_libraries(describe PRIVATE freebody_cli)
target_compile_definitions(describe PRIVATE FREEBODY_VERSION="${PROJECT_VERSION}")
add_custom_command(
  OUTPUT freebody.1.gz ${PROJECT_BINARY_DIR}/freebody.schema.json
  COMMAND describe freebody.1 ${PROJECT_BINARY_DIR}/freebody.schema.json
  COMMAND gzip -9nf freebody.1
  DEPENDS describe
  VERBATIM)
add_custom_target(descriptions DEPENDS freebody.1.gz)
add_dependencies(freebody descriptions)

# The program looks for its page in ../share/freebody from where it is.
set(page ${PROJECT_SOURCE_DIR}/build/freebody.html)
install(CODE "execute_process(COMMAND env -u DESTDIR [[${PROJECT_SOURCE_DIR}/tools/page]] COMMAND_ERROR_IS_FATAL ANY)")
install(TARGETS freebody DESTINATION bin)
install(FILES ${page} ${PROJECT_BINARY_DIR}/freebody.schema.json DESTINATION share/freebody)
install(FILES freebody.desktop DESTINATION share/applications)
install(FILES freebody.xml DESTINATION share/mime/packages)
install(FILES ../content/artwork/logo.svg DESTINATION share/icons/hicolor/scalable/apps RENAME freebody.svg)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/freebody.1.gz DESTINATION share/man/man1)
install(FILES copyright ../README.md ../LICENSE DESTINATION share/doc/freebody)
install(DIRECTORY ../docs DESTINATION share/doc/freebody)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "Freebody maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "mechanics lab whose numbers are the textbook's")
set(CPACK_PACKAGE_DESCRIPTION
    "Build an experiment in 3D, or open a lab for AP Physics 1, and measure it\n\
with free-body diagrams, graphs, sweeps and fits. Puzzles and an island with\n\
weather run on the same engine, and any scene can be handed out as a web page.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while it runs, so the linker does not know of them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, libegl-mesa0, libgl1-mesa-dri, qt6-svg-plugins | libqt6svg6 (<< 6.7)")
include(CPack)
