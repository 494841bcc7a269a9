# shellcheck shell=bash
# How to get what a job needs, and to build. Sourced by ./run and .ci/, and kept to what macOS's bash 3.2 has.
# Everything here prints to standard error, which leaves standard output to the program.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# shellcheck source=tools/packages.sh
source "$root/tools/packages.sh"
# shellcheck source=tools/sources.sh
source "$root/tools/sources.sh"

say() {
    echo "fillscope: $*" >&2
}

# configure PRESET [CMAKE OPTION...]
configure() {
    local launcher
    launcher=$(command -v ccache || true)
    cmake -S "$root" --log-level=WARNING -DCMAKE_CXX_COMPILER_LAUNCHER="$launcher" --preset "$@" >&2
}

# build FOLDER [TARGET...]
build() {
    local folder=$1
    shift
    cmake --build "$folder" --parallel "$jobs" --target "${@:-all}" </dev/null >&2
}

# run_tests FOLDER [CTEST OPTION...]
run_tests() {
    ctest --parallel "$jobs" --output-on-failure --no-tests=error --test-dir "$@"
}

# conda_environment PREFIX ARGUMENT...: makes it from conda-forge, unless it is there.
conda_environment() {
    [[ -d $1/conda-meta ]] ||
        micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}"
}
