# A room is one folder of sources and one static library. It may include only the rooms that it USES.

# A file or folder whose name starts with "posix", "windows" or "web" is only for that system, and "desktop" for the
# first two.
if(EMSCRIPTEN)
    set(FILLSCOPE_OTHER_SYSTEMS "/(desktop|posix|windows)")
elseif(WIN32)
    set(FILLSCOPE_OTHER_SYSTEMS "/(posix|web)")
else()
    set(FILLSCOPE_OTHER_SYSTEMS "/(web|windows)")
endif()

function(fillscope_warnings target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_STANDARD 20)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
    if(FILLSCOPE_WERROR)
        target_compile_options(${target} PRIVATE -Werror)
    endif()
endfunction()

# fillscope_check_includes(TARGET ROOMS source...) holds the sources to Includes.cmake whenever one changes.
function(fillscope_check_includes target rooms)
    set(rule ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Includes.cmake)
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${target}.includes)
    add_custom_command(
        OUTPUT ${stamp}
        COMMAND ${CMAKE_COMMAND} "-DROOMS=${rooms}" "-DSOURCES=${ARGN}" -P ${rule}
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
        DEPENDS ${ARGN} ${rule}
        COMMENT "Checking the includes of ${target}"
        VERBATIM)
    target_sources(${target} PRIVATE ${stamp})
endfunction()

# Much of a room's compile time goes on templates that the others also use. One unit instantiates them once.
if(FILLSCOPE_JOIN_ROOMS)
    add_library(fillscope_joined STATIC)
    fillscope_warnings(fillscope_joined)
    set_target_properties(fillscope_joined PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()

# fillscope_room(NAME [APART] [USES room...] [LINKS private-library...])
# APART keeps it out of the joined unit, as for a room whose headers bring many macros.
function(fillscope_room name)
    cmake_parse_arguments(ROOM "APART" "" "USES;LINKS" ${ARGN})
    set(target fillscope_${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${name}/*.cpp ${name}/*.hpp)
    list(FILTER sources EXCLUDE REGEX "${FILLSCOPE_OTHER_SYSTEMS}")
    list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
    add_library(${target} STATIC)
    if(FILLSCOPE_JOIN_ROOMS AND NOT ROOM_APART)
        target_sources(fillscope_joined PRIVATE ${sources})
        # The room's own library is left with its embedded files, if any.
        set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
        target_link_libraries(${target} PRIVATE fillscope_joined)
        target_link_libraries(fillscope_joined PRIVATE ${target} fmt::fmt ${ROOM_LINKS})
    else()
        target_sources(${target} PRIVATE ${sources})
    endif()
    fillscope_warnings(${target})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
    target_link_libraries(${target} PRIVATE fmt::fmt ${ROOM_LINKS})

    set(allowed ${name})
    foreach(used IN LISTS ROOM_USES)
        target_link_libraries(${target} PUBLIC fillscope_${used})
        get_target_property(reached fillscope_${used} FILLSCOPE_ROOMS)
        list(APPEND allowed ${reached})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_target_properties(${target} PROPERTIES FILLSCOPE_ROOMS "${allowed}")
    fillscope_check_includes(${target} "${allowed}" ${sources})
endfunction()
