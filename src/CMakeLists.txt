find_package(CLI11 REQUIRED)

fillscope_room(cli USES algorithms analysis capture export formats LINKS CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(fillscope_cli PRIVATE FILLSCOPE_VERSION="${PROJECT_VERSION}")

add_executable(fillscope_program main.cpp)
set_target_properties(fillscope_program PROPERTIES OUTPUT_NAME fillscope)
fillscope_warnings(fillscope_program)
target_link_libraries(fillscope_program PRIVATE fillscope_cli)
