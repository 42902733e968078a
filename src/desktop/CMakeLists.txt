freebody_layer(desktop USES studio)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OpenGLWidgets)
target_link_libraries(freebody_desktop PUBLIC Qt6::Widgets Qt6::OpenGLWidgets)
# Qt's `forever` and `slots` macros would take words that the other layers use.
target_compile_definitions(freebody_desktop PUBLIC QT_NO_KEYWORDS)

find_package(Qt6 REQUIRED COMPONENTS PrintSupport)  # QCustomPlot links it without asking for it
find_package(QCustomPlotQt6 REQUIRED)
target_link_libraries(freebody_desktop PRIVATE QCustomPlotQt6::QCustomPlotQt6)
