# Puts files into the program, so that it runs from anywhere.
#
# fillscope_embed(TARGET FUNCTION file...) defines `Resources fillscope::FUNCTION()`, which holds each
# file under its base name. Declare that function where it is used; see base/resources.hpp.

if(CMAKE_SCRIPT_MODE_FILE)
    set(entries "")
    foreach(path IN LISTS FILES)
        get_filename_component(name "${path}" NAME)
        file(SIZE "${path}" size)
        file(READ "${path}" bytes HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
        string(APPEND entries "        {\"${name}\", {\"${bytes}\", ${size}}},\n")
    endforeach()
    set(body "return {};")
    if(entries)
        set(body "static constexpr Resource files[] = {\n${entries}    };\n    return files;")
    endif()
    file(WRITE "${OUTPUT}" "#include \"fillscope/base/resources.hpp\"
namespace fillscope {
Resources ${FUNCTION}() {
    ${body}
}
}\n")
    return()
endif()

function(fillscope_embed target function)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp)
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} "-DFILES=${ARGN}" -DFUNCTION=${function} -DOUTPUT=${output}
                -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES
        SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
