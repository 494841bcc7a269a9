# Builds the example against a fillscope that comes from a git URL. The first declaration of a name wins.
cmake_minimum_required(VERSION 3.22)
project(fetch_fillscope LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(fillscope GIT_REPOSITORY ${FILLSCOPE_URL} GIT_TAG ${FILLSCOPE_COMMIT})
set(CMAKE_DISABLE_FIND_PACKAGE_fillscope ON)

enable_testing()
add_subdirectory(../../../examples/paint_bucket example)
