# The program for a browser. tools/web puts the site together around it.
add_executable(fillscope_program ../web_main.cpp)
set_target_properties(fillscope_program PROPERTIES
    OUTPUT_NAME fillscope SUFFIX .js LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
fillscope_warnings(fillscope_program)
target_link_libraries(fillscope_program PRIVATE fillscope_ui nlohmann_json::nlohmann_json)
target_link_options(fillscope_program PRIVATE
    # At -O2 Emscripten runs Binaryen, and conda-forge pairs it with one that is too old for it.
    -O1 -g0 -Wl,--strip-all -sASSERTIONS=0 --no-entry --js-library=${CMAKE_CURRENT_SOURCE_DIR}/imports.js
    -sENVIRONMENT=web -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
    -sEXPORTED_FUNCTIONS=_fillscope_main,_fillscope_run
    -sEXPORTED_RUNTIME_METHODS=FS,GL,HEAPU8,UTF8ToString,stackRestore)
