# shellcheck shell=bash
# The Debian packages that each job needs, and how to get them and build. Sourced by ./run and .ci/.
# Everything here prints to standard error, which leaves standard output to the program.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

packages_for() {
    case $1 in
    program)
        echo g++ cmake ninja-build pkgconf \
            libfmt-dev nlohmann-json3-dev libzstd-dev libcli11-dev libstb-dev libcgif-dev libtomlplusplus-dev \
            libutf8proc-dev libutfcpp-dev libspng-dev \
            libuv1-dev libfontconfig-dev node-acorn fonts-inter fonts-jetbrains-mono \
            libimgui-dev libglfw3-dev libgl-dev libgl1-mesa-dri python3-glad
        ;;
    tests)
        echo catch2 python3 python3-numpy python3-pil python3-pytest nodejs clang-14 libclang1-14 default-jdk-headless \
            libexpat1-dev librsvg2-bin graphviz xvfb xauth xdotool x11-apps x11-xkb-utils chromium
        ;;
    web)
        echo cmake ninja-build xz-utils node-acorn fonts-inter fonts-jetbrains-mono fonts-wqy-microhei nodejs python3
        command -v npm >/dev/null || echo npm # Other builds of node bring their own.
        ;;
    windows)
        echo cmake ninja-build xz-utils g++-mingw-w64-x86-64-posix python3 python3-jinja2 \
            librsvg2-bin icoutils node-acorn fonts-inter fonts-jetbrains-mono
        ;;
    lint) echo git clang-format-14 clang-tidy-16 shellcheck flake8 mypy eslint node-typescript default-jdk-headless checkstyle ;;
    bench) echo libbenchmark-dev xvfb xauth ;;
    ci) echo ccache git dpkg-dev file desktop-file-utils fonts-noto-cjk weston libegl1 zstd wine wine64 ;;
    esac
}

say() {
    echo "fillscope: $*" >&2
}

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# need JOB...: installs what those jobs need and this machine lacks.
need() {
    local job package wanted=() missing=() as_root=()
    for job; do
        read -ra wanted <<<"${wanted[*]-} $(packages_for "$job" | xargs)"
    done
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        say "this is not Debian. Install what your system calls these packages: ${wanted[*]}"
        command -v cmake >/dev/null || exit 2
        return
    fi

    for package in "${wanted[@]}"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "there is no sudo. As root, run: apt-get install ${missing[*]}"
            exit 2
        fi
        as_root=(sudo)
    fi
    say "installing ${missing[*]}"
    # One unreachable source should not stop packages that come from another.
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" </dev/null >&2
}

# fetch_sources NAME...: unpacks those of third_party/sources.txt into build-sources, unless they are there.
fetch_sources() {
    local name hash path folder mirror=${FILLSCOPE_DEBIAN_MIRROR-}
    while read -r name hash path; do
        folder=$root/build-sources/$name
        [[ " $* " == *" $name "* && ! -f $folder/.$hash ]] || continue
        # shellcheck disable=SC2016 # The format is apt's.
        [[ -n $mirror ]] || mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
        if [[ -z $mirror ]]; then
            say "apt knows no Debian mirror. Run apt-get update, or set FILLSCOPE_DEBIAN_MIRROR to one's address."
            exit 2
        fi
        say "fetching the source of $name"
        rm -rf "$folder"
        mkdir -p "$folder"
        /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" \
            download-file "${mirror%/}/pool/main/$path" "$folder/archive" "SHA256:$hash" </dev/null >&2
        tar -xf "$folder/archive" -C "$folder" --strip-components=1 --no-same-owner
        mv "$folder/archive" "$folder/.$hash"
    done <"$root/third_party/sources.txt"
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
