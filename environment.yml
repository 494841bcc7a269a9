# The newest Dear ImGui and Catch2, in place of the system's. Everything else still comes from the system.
# .ci/conda shows how to build with them.
name: fillscope
channels:
  - conda-forge
  - nodefaults
dependencies:
  - imgui=1.92
  - glfw=3
  - catch2=3
