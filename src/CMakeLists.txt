fillscope_room(app USES analysis capture export lessons LINKS nlohmann_json::nlohmann_json
    tomlplusplus::tomlplusplus PkgConfig::zstd Threads::Threads)
file(GLOB gallery_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/gallery/*.py ${PROJECT_SOURCE_DIR}/gallery/*.js)
fillscope_embed(fillscope_app embedded_gallery ${gallery_files})

if(FILLSCOPE_WINDOW)
    include(${PROJECT_SOURCE_DIR}/third_party/Window.cmake)
    fillscope_room(ui APART USES app LINKS fillscope_imgui fillscope_glad)
    file(GLOB shader_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
    fillscope_embed(fillscope_ui embedded_shaders ${shader_files})
endif()

if(EMSCRIPTEN)
    add_subdirectory(web)
    return()
endif()

fillscope_room(cli APART USES algorithms analysis capture export formats judging
    LINKS CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(fillscope_cli PRIVATE FILLSCOPE_VERSION="${PROJECT_VERSION}")

add_executable(fillscope_program main.cpp)
set_target_properties(fillscope_program PROPERTIES OUTPUT_NAME fillscope)
fillscope_warnings(fillscope_program)
target_link_libraries(fillscope_program PRIVATE fillscope_cli)
fillscope_check_includes(fillscope_program "cli;system;ui" ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)

if(FILLSCOPE_WINDOW)
    target_link_libraries(fillscope_program PRIVATE fillscope_ui)
    target_compile_definitions(fillscope_program PRIVATE FILLSCOPE_HAS_WINDOW)

    # Never built. It gives clang-tidy the browser's sources, which need none of Emscripten's headers.
    file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS web*.cpp)
    file(GLOB web_system_sources CONFIGURE_DEPENDS fillscope/system/web/*.cpp)
    add_library(fillscope_web_sources OBJECT EXCLUDE_FROM_ALL ${web_sources} ${web_system_sources})
    target_link_libraries(fillscope_web_sources PRIVATE fillscope_ui fillscope_imgui nlohmann_json::nlohmann_json)
endif()
