# find_package(fillscope) gives the target fillscope::testing.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(fmt)
find_dependency(PkgConfig)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(spng REQUIRED IMPORTED_TARGET spng)

include(${CMAKE_CURRENT_LIST_DIR}/fillscope-targets.cmake)
