# The program's icon and version, and the target `zip`.
enable_language(RC)

set(icon ${PROJECT_SOURCE_DIR}/packaging/fillscope.svg)
foreach(side IN ITEMS 16 24 32 48 256)
    list(APPEND draw_icons COMMAND rsvg-convert --width ${side} --height ${side} --output ${side}.png ${icon})
    list(APPEND icons ${side}.png)
endforeach()
add_custom_command(OUTPUT fillscope.ico ${draw_icons} COMMAND icotool --create --output fillscope.ico ${icons}
    DEPENDS ${icon} VERBATIM)
configure_file(fillscope.rc.in fillscope.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/fillscope.rc PROPERTIES
    OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/fillscope.ico)
add_library(fillscope_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/fillscope.rc)
target_include_directories(fillscope_resources PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(fillscope_program PRIVATE fillscope_resources)
target_link_options(fillscope_program PRIVATE $<$<CONFIG:Release>:-s>)

set(CMAKE_INSTALL_MESSAGE NEVER)
install(TARGETS fillscope_program DESTINATION .)
include(../Manual.cmake)
fillscope_install_manual(.)

# Whoever passes the program on passes these on too, so their terms go with it.
get_property(sources GLOBAL PROPERTY FILLSCOPE_BUILT_SOURCES)
list(REMOVE_ITEM sources catch2)
foreach(name IN LISTS sources ITEMS glad)
    file(GLOB licences LIST_DIRECTORIES OFF ${FILLSCOPE_SOURCES}/${name}/LICENSE*)
    list(GET licences 0 licence)
    install(FILES ${licence} DESTINATION licences RENAME ${name}.txt)
endforeach()
foreach(package IN ITEMS fonts-inter fonts-jetbrains-mono node-acorn mingw-w64-common)
    if(EXISTS /usr/share/doc/${package}/copyright)
        install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
    else()
        install(CODE "message(WARNING \"The licence of ${package} was not found; add it before you pass this copy on\")")
    endif()
endforeach()

add_custom_target(zip
    COMMAND ${CMAKE_COMMAND} -E rm -rf fillscope
    COMMAND ${CMAKE_COMMAND} -DCMAKE_INSTALL_PREFIX=fillscope -P cmake_install.cmake
    COMMAND ${CMAKE_COMMAND} -E tar cf ${PROJECT_BINARY_DIR}/fillscope-windows.zip --format=zip fillscope
    DEPENDS fillscope_program VERBATIM)
