# What `cmake --install` installs, and the .deb that `cpack` makes of it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
get_property(built_sources GLOBAL PROPERTY FILLSCOPE_BUILT_SOURCES)

# fillscope_install_licence(NAME FILE)
function(fillscope_install_licence name file)
    if(EXISTS "${file}")
        install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${name})
    else()
        install(CODE "message(WARNING \"The licence of ${name} was not found; add it before you pass this copy on\")")
    endif()
endfunction()

# The CMake package: the testing room's headers, and the libraries behind them.
get_target_property(rooms fillscope_testing FILLSCOPE_ROOMS)
foreach(room IN LISTS rooms)
    # nlohmann_json is only headers, so users need not have it.
    get_target_property(links fillscope_${room} INTERFACE_LINK_LIBRARIES)
    list(FILTER links EXCLUDE REGEX nlohmann_json)
    set_target_properties(fillscope_${room} PROPERTIES INTERFACE_LINK_LIBRARIES "${links}" EXPORT_NAME internal_${room})
    install(TARGETS fillscope_${room} EXPORT fillscope-targets
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/fillscope INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endforeach()
foreach(name IN ITEMS fmt zstd utf8proc spng zlib)
    if(name IN_LIST built_sources)
        install(TARGETS source_${name} EXPORT fillscope-targets ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/fillscope)
    endif()
endforeach()
set_target_properties(fillscope_testing PROPERTIES EXPORT_NAME testing)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/src/fillscope/testing DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/fillscope
    FILES_MATCHING PATTERN *.hpp)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/fillscope)
install(EXPORT fillscope-targets NAMESPACE fillscope:: DESTINATION ${package_folder})
write_basic_package_version_file(fillscope-config-version.cmake COMPATIBILITY SameMajorVersion)
configure_file(fillscope-config.cmake.in fillscope-config.cmake @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/fillscope-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/fillscope-config-version.cmake
    DESTINATION ${package_folder})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
foreach(name IN LISTS built_sources)
    file(GLOB licence LIST_DIRECTORIES false ${FILLSCOPE_SOURCES}/${name}/LICENSE*)
    list(POP_FRONT licence first)
    fillscope_install_licence(${name} "${first}")
endforeach()

if(NOT FILLSCOPE_PROGRAM)
    return()
endif()

install(TARGETS fillscope_program)
include(Manual.cmake)
fillscope_install_manual(${CMAKE_INSTALL_DOCDIR})

# fillscope_add_packages(LIST SOURCE=PACKAGE...) adds each Debian package that was used, rather than the source.
function(fillscope_add_packages list)
    set(packages ${ARGN})
    foreach(name IN LISTS built_sources)
        list(FILTER packages EXCLUDE REGEX "^${name}=")
    endforeach()
    list(TRANSFORM packages REPLACE "^.*=" "")
    set(${list} ${${list}} ${packages} PARENT_SCOPE)
endfunction()

# The Debian packages whose fonts or code end up inside the program.
set(built_in fonts-inter fonts-jetbrains-mono node-acorn)
fillscope_add_packages(built_in
    cli11=libcli11-dev json=nlohmann-json3-dev stb=libstb-dev toml=libtomlplusplus-dev utfcpp=libutfcpp-dev)
if(FILLSCOPE_WINDOW)
    fillscope_add_packages(built_in imgui=libimgui-dev glad=python3-glad)
    install(FILES fillscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES fillscope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    # GLFW loads OpenGL while running, so dpkg-shlibdeps cannot see it.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1")
endif()
foreach(package IN LISTS built_in)
    fillscope_install_licence(${package} /usr/share/doc/${package}/copyright)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The fillscope authors")
set(CPACK_PACKAGE_DESCRIPTION "Records a flood fill, built in or from your own code, and steps
through it forwards and backwards. Marks homework, and includes lessons,
Minesweeper, pictures for slides, and matchers for C++ tests.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3 (>= 3.9), nodejs (>= 18), zenity | kdialog")
set(suggested g++ libclang1 default-jdk-headless fonts-noto-cjk graphviz "libcatch2-dev | catch2" pkgconf)
fillscope_add_packages(suggested fmt=libfmt-dev zstd=libzstd-dev utf8proc=libutf8proc-dev spng=libspng-dev)
list(JOIN suggested ", " CPACK_DEBIAN_PACKAGE_SUGGESTS)
include(CPack)
