freebody_layer(desktop USES studio codecs)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OpenGLWidgets Svg Multimedia)
target_link_libraries(freebody_desktop PUBLIC Qt6::Widgets Qt6::OpenGLWidgets PRIVATE Qt6::Svg Qt6::Multimedia)
# Qt's `forever` and `slots` macros would take words that the other layers use.
target_compile_definitions(freebody_desktop PUBLIC QT_NO_KEYWORDS)
share_headers(freebody_desktop QApplication QBoxLayout QKeyEvent QLabel QPainter QToolButton)

set_source_files_properties(desktop.cpp PROPERTIES COMPILE_DEFINITIONS
                            "FREEBODY_BUG_URL=\"${FREEBODY_BUG_URL}\";FREEBODY_VERSION=\"${PROJECT_VERSION}\"")

# build_in(NAME BASE FILE...): each file as a Qt resource, at its path from BASE, after Q_INIT_RESOURCE(NAME).
function(build_in name base)
  set(entries "")
  foreach(file ${ARGN})
    string(APPEND entries "<file alias=\"${file}\">${base}/${file}</file>\n")
  endforeach()
  file(CONFIGURE OUTPUT ${name}.qrc CONTENT "<RCC><qresource>\n${entries}</qresource></RCC>\n")
  qt_add_resources(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.qrc)
  target_sources(freebody_desktop PRIVATE ${source})
endfunction()

file(GLOB artwork CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/resources resources/*)
build_in(artwork ${CMAKE_CURRENT_SOURCE_DIR}/resources ${artwork})

build_in(icons ${PROJECT_SOURCE_DIR}/content/artwork icons.svg logo.svg)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*.md
     ${PROJECT_SOURCE_DIR}/docs/*.png)
build_in(manual ${PROJECT_SOURCE_DIR} ${manual})

cmake_path(GET FREEBODY_FONT PARENT_PATH fonts)
build_in(typeface ${fonts} Roboto-Regular.ttf)
