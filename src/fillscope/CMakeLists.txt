fillscope_room(base LINKS nlohmann_json::nlohmann_json PkgConfig::utf8proc $<BUILD_INTERFACE:fillscope_utfcpp>)
fillscope_room(system APART USES base LINKS Threads::Threads)
# Only the program needs these, and their packages. They are a library of their own, which is not installed, since the
# linker may take any object of an archive for a template that it holds.
set(program_only system/desktop_programs.cpp system/posix/file_dialog.cpp system/posix/process.cpp
    system/posix/system_fonts.cpp)
set_source_files_properties(${program_only} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(FILLSCOPE_PROGRAM AND TARGET PkgConfig::uv)
    get_target_property(system_sources fillscope_system SOURCES)
    list(TRANSFORM program_only PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
    list(REMOVE_ITEM system_sources ${program_only})
    set_target_properties(fillscope_system PROPERTIES SOURCES "${system_sources}")
    add_library(fillscope_system_program STATIC ${program_only})
    fillscope_warnings(fillscope_system_program)
    target_link_libraries(fillscope_system_program PRIVATE fillscope_system fmt::fmt PkgConfig::uv PkgConfig::fontconfig)
    target_link_libraries(fillscope_system PRIVATE $<BUILD_INTERFACE:fillscope_system_program>)
elseif(NOT WIN32)
    set_source_files_properties(${program_only} PROPERTIES HEADER_FILE_ONLY ON)
endif()
if(EMSCRIPTEN)
    # Emscripten's files in memory are POSIX enough for these.
    target_sources(fillscope_system PRIVATE
        system/posix/child_process.cpp system/posix/file_details.cpp system/posix/paths.cpp)
    target_link_libraries(fillscope_system PUBLIC nlohmann_json::nlohmann_json)
    target_compile_definitions(fillscope_system PUBLIC FILLSCOPE_FRAMES_A_STACK=2000)
else()
    target_compile_definitions(fillscope_system PUBLIC $<BUILD_INTERFACE:FILLSCOPE_FRAMES_A_STACK=0>)
endif()
fillscope_room(board USES system)
fillscope_room(formats USES board LINKS PkgConfig::spng PkgConfig::utf8proc $<BUILD_INTERFACE:fillscope_stb>)
fillscope_room(trace USES board LINKS nlohmann_json::nlohmann_json PkgConfig::zstd)

fillscope_room(algorithms USES trace)
fillscope_room(replay USES trace)
fillscope_room(analysis USES replay)
fillscope_room(tasks USES board LINKS nlohmann_json::nlohmann_json)

# The headers of this room are all that users include. They need only C++17, and see no other room.
fillscope_room(testing USES algorithms analysis formats tasks)
get_target_property(hidden_rooms fillscope_testing LINK_LIBRARIES)
list(TRANSFORM hidden_rooms REPLACE ".+" "$<LINK_ONLY:\\0>")
set_target_properties(fillscope_testing PROPERTIES
    EXPORT_NAME testing INTERFACE_COMPILE_FEATURES cxx_std_17 INTERFACE_LINK_LIBRARIES "${hidden_rooms}")
add_library(fillscope::testing ALIAS fillscope_testing)

# The rooms below serve only the program, so a project that just wants the matchers needs none of their packages.
if(NOT FILLSCOPE_PROGRAM)
    return()
endif()

include(${PROJECT_SOURCE_DIR}/third_party/Fonts.cmake)
fillscope_room(scene USES replay)
fillscope_embed(fillscope_scene embedded_fonts ${FILLSCOPE_SANS_FONT} ${FILLSCOPE_BOLD_FONT} ${FILLSCOPE_MONO_FONT})

fillscope_room(export USES analysis scene LINKS PkgConfig::stb PkgConfig::cgif nlohmann_json::nlohmann_json)
file(GLOB page_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/page/*.css ${PROJECT_SOURCE_DIR}/src/page/*.js ${PROJECT_SOURCE_DIR}/src/page/*.html)
fillscope_embed(fillscope_export embedded_page_files ${page_files})

include(${PROJECT_SOURCE_DIR}/third_party/Recorders.cmake)
fillscope_room(capture USES trace LINKS nlohmann_json::nlohmann_json)
set(recorders ${PROJECT_SOURCE_DIR}/src/recorders)
file(GLOB python_recorder CONFIGURE_DEPENDS ${recorders}/python/record.py ${recorders}/python/fillscope_recorder/*.py)
file(GLOB python_runner CONFIGURE_DEPENDS ${recorders}/python/serve.py ${recorders}/python/fillscope_runner/*.py)
file(GLOB javascript_recorder CONFIGURE_DEPENDS ${recorders}/javascript/*.js)
file(GLOB javascript_runner CONFIGURE_DEPENDS ${recorders}/javascript/runner/*.js)
if(NOT EMSCRIPTEN)
    file(GLOB java_recorder CONFIGURE_DEPENDS ${recorders}/java/*.java)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(${recorders}/native ${PROJECT_BINARY_DIR}/native)
    file(GLOB native_recorder CONFIGURE_DEPENDS ${recorders}/native/hooks/*)
    list(APPEND native_recorder $<TARGET_FILE:fillscope_native_builder> $<TARGET_FILE:fillscope_native_runtime>)
endif()
fillscope_embed(fillscope_capture java_recorder_files ${java_recorder})
fillscope_embed(fillscope_capture native_recorder_files ${native_recorder})
fillscope_embed(fillscope_capture python_runner_files ${python_runner})
fillscope_embed(fillscope_capture javascript_runner_files ${javascript_runner})
fillscope_embed(fillscope_capture python_recorder_files ${python_recorder})
fillscope_embed(fillscope_capture javascript_recorder_files ${javascript_recorder})
fillscope_embed(fillscope_capture javascript_library_files ${JAVASCRIPT_LIBRARIES})

fillscope_room(toml USES base LINKS tomlplusplus::tomlplusplus)

fillscope_room(judging USES analysis capture export tasks toml
    LINKS nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus Threads::Threads)
file(GLOB task_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tasks/*.toml)
fillscope_embed(fillscope_judging embedded_tasks ${task_files})

fillscope_room(lessons USES algorithms formats judging LINKS tomlplusplus::tomlplusplus)
file(GLOB lesson_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lessons/*.toml ${PROJECT_SOURCE_DIR}/lessons/*.jsonl)
fillscope_embed(fillscope_lessons embedded_lessons ${lesson_files})
