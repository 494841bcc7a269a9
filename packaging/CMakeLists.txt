# What `cmake --install` installs, and the .deb that `cpack` makes of it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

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
set_target_properties(fillscope_testing PROPERTIES EXPORT_NAME testing)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/src/fillscope/testing DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/fillscope
    FILES_MATCHING PATTERN *.hpp)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/fillscope)
install(EXPORT fillscope-targets NAMESPACE fillscope:: DESTINATION ${package_folder})
write_basic_package_version_file(fillscope-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES fillscope-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/fillscope-config-version.cmake
    DESTINATION ${package_folder})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)

if(NOT FILLSCOPE_PROGRAM)
    return()
endif()

install(TARGETS fillscope_program)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The Debian packages whose fonts or code end up inside the program.
set(built_in fonts-inter fonts-jetbrains-mono node-acorn
    libcli11-dev nlohmann-json3-dev libstb-dev libtomlplusplus-dev libutfcpp-dev)
if(FILLSCOPE_WINDOW)
    list(APPEND built_in libimgui-dev python3-glad)
    install(FILES fillscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES fillscope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    # GLFW loads OpenGL while running, so dpkg-shlibdeps cannot see it.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1")
endif()
foreach(package IN LISTS built_in)
    if(EXISTS /usr/share/doc/${package}/copyright)
        install(FILES /usr/share/doc/${package}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${package})
    else()
        install(CODE "message(WARNING \"The licence of ${package} was not found; add it before you pass this copy on\")")
    endif()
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
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, libclang1-14, default-jdk-headless, fonts-noto-cjk, graphviz, catch2, libfmt-dev, libzstd-dev, libutf8proc-dev, libspng-dev, pkgconf")
include(CPack)
