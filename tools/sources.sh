# shellcheck shell=bash
# shellcheck disable=SC2154 # setup.sh sets root.
# Fetches the pinned sources of third_party/sources.txt into build-sources. Part of setup.sh.

# has_sources NAME...: whether they are all unpacked.
has_sources() {
    local name hash
    while read -r name hash _; do
        [[ " $* " != *" $name "* || -f $root/build-sources/$name/.$hash ]] || return 1
    done <"$root/third_party/sources.txt"
}

# fetch_sources NAME...: unpacks those that are not there yet. One that cannot be had fails this, after the rest.
fetch_sources() {
    local name hash path status=0
    while read -r name hash path; do
        [[ " $* " != *" $name "* ]] || has_sources "$name" || fetch_source "$name" "$hash" "$path" || status=2
    done <"$root/third_party/sources.txt"
    return $status
}

# fetch_source NAME HASH PATH
fetch_source() {
    local folder=$root/build-sources/$1 mirrors mirror component complaints=''
    mirrors=${FILLSCOPE_DEBIAN_MIRROR:-$(apt_mirrors)}
    if [[ -z $mirrors ]]; then
        say "no mirror is known for the source of $1. Run apt-get update, or set FILLSCOPE_DEBIAN_MIRROR to a Debian mirror's address."
        return 1
    fi
    say "fetching the source of $1"
    # The hash makes any mirror safe. Ubuntu's keep most of these archives in universe.
    for mirror in $mirrors; do
        for component in main universe; do
            rm -rf "$folder"
            mkdir -p "$folder"
            complaints+=$'\n'$(download "${mirror%/}/pool/$component/$3" "$folder/archive" "$2" 2>&1 </dev/null) &&
                tar -xf "$folder/archive" -C "$folder" --strip-components=1 --no-same-owner &&
                mv "$folder/archive" "$folder/.$2" && return
        done
    done
    # CMake would take the folder for the source.
    rm -rf "$folder"
    say "could not fetch ${3##*/}. Set FILLSCOPE_DEBIAN_MIRROR to a Debian mirror that has it.$complaints"
    return 1
}

# The system's own mirrors are those that have dpkg. There are none until apt has fetched its lists.
apt_mirrors() {
    apt-cache madison dpkg 2>/dev/null | awk '$NF == "Packages" && !seen[$5]++ { print $5 }' || true
}

# download ADDRESS FILE SHA-256
download() {
    local apt_helper=/usr/lib/apt/apt-helper
    # apt's own way knows its proxies and its kinds of address.
    if command -v apt-get >/dev/null && [[ -x $apt_helper ]]; then
        "$apt_helper" -qq -o APT::Sandbox::User="$(id -un)" download-file "$1" "$2" "SHA256:$3"
    else
        curl --fail --silent --show-error --location --output "$2" "$1" || return
        shasum --algorithm 256 --check --quiet <<<"$3  $2"
    fi
}
