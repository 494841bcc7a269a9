# What the fuzzers do with an input. The ordinary tests run the same on every find in finds/.
add_library(fillscope_fuzz_targets STATIC targets.cpp program_targets.cpp)
fillscope_warnings(fillscope_fuzz_targets)
target_include_directories(fillscope_fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fillscope_fuzz_targets PUBLIC
    fillscope_algorithms fillscope_analysis fillscope_app fillscope_export fillscope_lessons)

if(NOT FILLSCOPE_FUZZ)
    add_executable(print_log EXCLUDE_FROM_ALL print_log.cpp)
    fillscope_warnings(print_log)
    target_link_libraries(print_log PRIVATE fillscope_capture)
    return()
endif()

add_custom_target(fuzzers)
foreach(name boards text_trace compact_trace lessons links log tasks)
    add_executable(fuzz_${name} ${name}.cpp)
    fillscope_warnings(fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE fillscope_fuzz_targets PkgConfig::zstd -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${name})
endforeach()
