if(FILLSCOPE_PACKAGES)
    find_package(Catch2 REQUIRED)
endif()
fillscope_require(catch2 Catch2::Catch2)

add_library(fillscope_test_support STATIC support/support.cpp support/main.cpp)
fillscope_warnings(fillscope_test_support)
set_target_properties(fillscope_test_support PROPERTIES UNITY_BUILD OFF)
# Optimising the tests' own code takes longer than it saves.
target_compile_options(fillscope_test_support PUBLIC -O0)
# MinGW's linker takes ten times as long over the inline functions that Catch2 leaves at -O0.
set_source_files_properties(support/main.cpp PROPERTIES COMPILE_OPTIONS -Og)
target_include_directories(fillscope_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
if(CMAKE_CROSSCOMPILING AND WIN32)
    set(drive Z:) # Wine's name for this system's files.
endif()
target_compile_definitions(fillscope_test_support PUBLIC
    FILLSCOPE_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}" FILLSCOPE_PROGRAM_PATH="${drive}$<TARGET_FILE:fillscope_program>")
target_link_libraries(fillscope_test_support PUBLIC fillscope_cli fmt::fmt nlohmann_json::nlohmann_json Catch2::Catch2)

# The linker keeps the first copy of a template that it meets, and it meets archives after a program's own code. Named as
# objects, the rooms come before it, and so run their optimised copies and not the tests' slow ones.
function(fillscope_link_rooms_first program)
    if(FILLSCOPE_JOIN_ROOMS)
        target_sources(${program} PRIVATE $<TARGET_OBJECTS:fillscope_joined>)
    endif()
    foreach(library IN LISTS ARGN)
        if(NOT TARGET ${library})
            continue()
        endif()
        get_property(rooms TARGET ${library} PROPERTY FILLSCOPE_ROOMS)
        foreach(room IN LISTS rooms)
            target_sources(${program} PRIVATE $<TARGET_OBJECTS:fillscope_${room}>)
        endforeach()
    endforeach()
endfunction()

# fillscope_tests(NAME [library...] [FOLDERS folder...]) makes the program test_NAME, which is one test for ctest.
# A folder is named for the room that it tests. Small ones share a program, since each program costs a compilation of Catch2.
function(fillscope_tests name)
    cmake_parse_arguments(TESTS "" "" FOLDERS ${ARGN})
    if(NOT TESTS_FOLDERS)
        set(TESTS_FOLDERS ${name})
    endif()
    list(TRANSFORM TESTS_FOLDERS APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${TESTS_FOLDERS})
    list(FILTER sources EXCLUDE REGEX "${FILLSCOPE_OTHER_SYSTEMS}")
    list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
    add_executable(test_${name} ${sources})
    fillscope_warnings(test_${name})
    target_link_libraries(test_${name} PRIVATE fillscope_test_support ${TESTS_UNPARSED_ARGUMENTS})
    fillscope_link_rooms_first(test_${name} fillscope_cli ${TESTS_UNPARSED_ARGUMENTS})
    add_test(NAME ${name} COMMAND test_${name})
    # .ci/sanitize reads this, to find the programs that hold a tag.
    list(JOIN sources "\n" lines)
    file(WRITE ${PROJECT_BINARY_DIR}/test_${name}.sources "${lines}\n")
endfunction()

fillscope_tests(analysis)
fillscope_tests(cli)
fillscope_tests(formats FOLDERS base board formats)
fillscope_tests(engine FOLDERS algorithms replay trace)
target_compile_definitions(test_engine PRIVATE FILLSCOPE_COMPILER="${CMAKE_CXX_COMPILER}")
fillscope_tests(testing fillscope::testing)
if(WIN32)
    fillscope_tests(windows)
    target_sources(test_windows PRIVATE capture/running.cpp)
    return()
endif()

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
set(run_commands python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/docs/run_commands.py $<TARGET_FILE:fillscope_program>)
add_test(NAME docs COMMAND ${run_commands} ${pages})

# That test, and the rule on includes, must be able to fail.
file(GLOB wrong_pages docs/wrong/*.md)
add_test(NAME wrong_docs COMMAND ${run_commands} ${wrong_pages})
set_tests_properties(wrong_docs PROPERTIES PASS_REGULAR_EXPRESSION
    "output.md: the output differs.*0.md: [^\n]* wrong status.*1.md: [^\n]* wrong status")
add_test(NAME wrong_includes COMMAND ${CMAKE_COMMAND} -DROOMS=ui
    -DSOURCES=${CMAKE_CURRENT_SOURCE_DIR}/includes/ui/panels/bad.txt -P ${PROJECT_SOURCE_DIR}/cmake/Includes.cmake)
set_tests_properties(wrong_includes PROPERTIES FAIL_REGULAR_EXPRESSION allowed.hpp
    PASS_REGULAR_EXPRESSION "Error.*judge.hpp.*unistd.h.*sys/mman.h.*csignal.*command.hpp")

add_test(NAME setup COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/setup/setup_test.py)

find_package(EXPAT REQUIRED)
fillscope_tests(export PkgConfig::stb EXPAT::EXPAT FOLDERS export scene)
fillscope_tests(capture fillscope_lessons FOLDERS capture system)
fillscope_tests(judging EXPAT::EXPAT)
add_test(NAME pages COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/page/pages_test.py)
set_tests_properties(pages PROPERTIES ENVIRONMENT FILLSCOPE=$<TARGET_FILE:fillscope_program> TIMEOUT 900)

# The example is a project of its own, built as a user would build it.
add_test(NAME example COMMAND ${CMAKE_CTEST_COMMAND}
    --build-and-test ${PROJECT_SOURCE_DIR}/examples/paint_bucket ${PROJECT_BINARY_DIR}/example
    --build-generator ${CMAKE_GENERATOR} --build-noclean
    --build-options -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DCatch2_DIR=${Catch2_DIR}
                    -DCMAKE_DISABLE_FIND_PACKAGE_fillscope=ON -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
    --test-command ${CMAKE_CTEST_COMMAND} --output-on-failure --no-tests=error)
fillscope_tests(limits fillscope_fuzz_targets PkgConfig::zstd)
target_sources(test_limits PRIVATE capture/running.cpp)
fillscope_tests(app fillscope_app)
if(FILLSCOPE_WINDOW)
    fillscope_tests(ui fillscope_ui fillscope_imgui)
    add_dependencies(test_ui fillscope_program)
endif()
