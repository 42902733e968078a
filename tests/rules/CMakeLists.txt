# The rules that the build itself keeps. Each is also shown something that breaks it.

set(check_symbols ${CMAKE_COMMAND} -DNM=${CMAKE_NM})
set(symbols_script ${CMAKE_CURRENT_SOURCE_DIR}/CheckSymbols.cmake)
foreach(layer math physics scene weather lab puzzle)
  add_test(NAME rules/${layer}_uses_only_portable_functions
           COMMAND ${check_symbols} -DFILE=$<TARGET_FILE:freebody_${layer}> -P ${symbols_script})
endforeach()
add_test(NAME rules/a_call_to_the_c_library_is_found
         COMMAND ${check_symbols} -DFILE=$<TARGET_FILE:math_tests> -P ${symbols_script})
set_tests_properties(rules/a_call_to_the_c_library_is_found PROPERTIES PASS_REGULAR_EXPRESSION "calls sinl")

set(layers ${CMAKE_CURRENT_BINARY_DIR}/layers)
file(WRITE ${layers}/upper/upper.hpp "")
file(WRITE ${layers}/lower/lower.hpp "#include <sys/stat.h>\n#include \"upper/upper.hpp\"\n")
add_test(NAME rules/an_include_from_a_wrong_layer_is_found
         COMMAND ${CMAKE_COMMAND} -DFOLDER=${layers}/lower -DALLOWED=lower -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
set_tests_properties(rules/an_include_from_a_wrong_layer_is_found PROPERTIES
                     PASS_REGULAR_EXPRESSION "know[ \n]+upper/" FAIL_REGULAR_EXPRESSION "know[ \n]+sys/")

# check_circles(NAME FILE:HEADER...): a test of a layer in which each of those files includes that header.
function(check_circles name)
  foreach(entry ${ARGN})
    string(REPLACE ":" ";" entry ${entry})
    list(POP_FRONT entry file header)
    file(WRITE ${layers}/${name}/${file} "#include \"${name}/${header}\"\n")
  endforeach()
  add_test(NAME rules/${name} COMMAND ${CMAKE_COMMAND} -DFOLDER=${layers}/${name} -DALLOWED=${name} -P
                                      ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
endfunction()
check_circles(a_circle_of_three_folders_is_found a/a.cpp:b/b.hpp b/b.cpp:c/c.hpp c/c.cpp:a/a.hpp)
check_circles(a_circle_through_the_parent_is_found a/a.cpp:b/b.hpp b/b.cpp:top.hpp top.hpp:a/a.hpp)
check_circles(a_circle_deeper_down_is_found in/a/a.cpp:in/b/b.hpp in/b/b.cpp:in/a/a.hpp)
set_tests_properties(rules/a_circle_of_three_folders_is_found rules/a_circle_through_the_parent_is_found
                     rules/a_circle_deeper_down_is_found PROPERTIES PASS_REGULAR_EXPRESSION "Error.*in a circle:.*a/a.cpp ->")
check_circles(a_folder_and_its_parent_are_no_circle
              a/a.cpp:top.hpp top.hpp:a/a.hpp top.cpp:b/b.hpp b/b.cpp:top.hpp c/c.cpp:a/a.hpp c/d.cpp:b/b.hpp)

set(names_script ${CMAKE_CURRENT_SOURCE_DIR}/CheckNames.cmake)
add_test(NAME rules/no_two_types_share_a_name COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/src -P ${names_script})
set(twins ${CMAKE_CURRENT_BINARY_DIR}/twins)
file(WRITE ${twins}/one.hpp "namespace freebody {\nstruct Twin {\n")
file(WRITE ${twins}/other.hpp "namespace freebody {\nclass Twin : public Base {\n")
add_test(NAME rules/a_shared_name_is_found COMMAND ${CMAKE_COMMAND} -DFOLDER=${twins} -P ${names_script})
set_tests_properties(rules/a_shared_name_is_found PROPERTIES PASS_REGULAR_EXPRESSION "Twin")

add_test(NAME rules/the_islands_models_are_what_their_program_makes
         COMMAND python3 -B ${PROJECT_SOURCE_DIR}/tools/models/make.py --check)
add_test(NAME rules/the_showpieces_are_what_their_program_makes
         COMMAND python3 -B ${PROJECT_SOURCE_DIR}/tools/showpieces.py --check)
