# The recorder for C and C++: a builder, and the runtime that it links users' programs with. fillscope embeds both.
# They run outside fillscope, so they take none of its flags: a sanitizer's could not be linked into a user's program.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
set(CMAKE_CXX_FLAGS_${build_type} "")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

function(fillscope_native target folder optimisation)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp shared/*.cpp)
    target_sources(${target} PRIVATE ${sources})
    fillscope_warnings(${target})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_compile_options(${target} PRIVATE ${optimisation})
    target_link_libraries(${target} PRIVATE nlohmann_json::nlohmann_json)
    target_link_options(${target} PRIVATE -s)
endfunction()

add_executable(fillscope_native_builder)
fillscope_native(fillscope_native_builder builder -Og)
target_link_libraries(fillscope_native_builder PRIVATE fmt::fmt ${CMAKE_DL_LIBS})
set_target_properties(fillscope_native_builder PROPERTIES OUTPUT_NAME builder)

add_library(fillscope_native_runtime MODULE)
fillscope_native(fillscope_native_runtime runtime -O2)
target_link_libraries(fillscope_native_runtime PRIVATE ${CMAKE_DL_LIBS})
# Or its calls into the standard library's templates could go to the program's copies, which are not optimised.
target_link_options(fillscope_native_runtime PRIVATE LINKER:-Bsymbolic-functions)
set_target_properties(fillscope_native_runtime PROPERTIES PREFIX "" OUTPUT_NAME runtime CXX_VISIBILITY_PRESET hidden)
