find_package(Qt6 REQUIRED COMPONENTS Test)
find_program(XVFB_RUN xvfb-run REQUIRED)

# One test for CTest, so that the cases share one X server and never fight over its focus.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(desktop_tests ${sources})
target_link_libraries(desktop_tests PRIVATE freebody_desktop freebody_headless test_support Qt6::Test GTest::gmock)
target_compile_options(desktop_tests PRIVATE -O0)
share_headers(desktop_tests gmock/gmock.h QApplication QTest QWidget)
add_test(NAME desktop/Window COMMAND ${XVFB_RUN} -a -s "-screen 0 1366x768x24" $<TARGET_FILE:desktop_tests>)
set_tests_properties(desktop/Window PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=xcb;QT_SCALE_FACTOR=1" TIMEOUT 1500 COST 1000)
