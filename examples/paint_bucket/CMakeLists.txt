cmake_minimum_required(VERSION 3.22)
project(paint_bucket LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)

# An installed fillscope if there is one, or else its source. In a project of your own, point SOURCE_DIR at
# your copy, or replace it with GIT_REPOSITORY and GIT_TAG.
find_package(fillscope QUIET)
if(NOT fillscope_FOUND)
    include(FetchContent)
    FetchContent_Declare(fillscope SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/../..)
    FetchContent_MakeAvailable(fillscope)
endif()
find_package(Catch2 REQUIRED)

add_executable(paint_test paint.cpp paint_test.cpp)
target_link_libraries(paint_test PRIVATE fillscope::testing)
if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
    target_link_libraries(paint_test PRIVATE Catch2::Catch2WithMain)
else()
    target_link_libraries(paint_test PRIVATE Catch2::Catch2)
    target_compile_definitions(paint_test PRIVATE CATCH_CONFIG_MAIN)
endif()

enable_testing()
add_test(NAME paint COMMAND paint_test)
