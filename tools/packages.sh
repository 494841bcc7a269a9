# shellcheck shell=bash
# shellcheck disable=SC2154 # setup.sh sets root.
# Gets the packages of packages.txt, by what apt has and never by the system's name. Part of setup.sh.
# ROWS are lines of packages.txt without their first column, and OFFERS are words of the form PACKAGE=VERSION.

# need JOB...: installs what those jobs need and this machine lacks.
need() {
    if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
        need_from_apt "$@"
        return
    fi
    if [[ $(uname) == Darwin ]]; then
        advise_macos "$@"
    else
        say "there is no apt. Install what your system calls these packages: $(packages_for "$@" | sed 's/[| ].*//' | xargs)"
    fi
    command -v cmake >/dev/null || exit 2
}

# packages_for JOB...: prints their rows.
packages_for() {
    local IFS='|'
    grep -E "^([a-z]+,)*($*)[, ]" "$root/tools/packages.txt" | sed -E 's/^[^ ]+ +//' || true
}

# shellcheck disable=SC2086 # The names of sources are words.
need_from_apt() {
    local lacking sources apt_is_fresh='' can_go_on=yes choices without purpose
    install_for "$@"
    lacking=$(unmet_for "$@")
    [[ -n $lacking ]] || return 0

    sources=$(awk '$2 != "stop" && $2 != "go" { gsub(",", " ", $2); print $2 }' <<<"$lacking" | xargs)
    if [[ -n $sources ]]; then
        install_for sources $sources
        lacking=$(unmet_for "$@" sources $sources)
    fi
    while read -r choices without _ purpose; do
        case $without in
        go) say "going on without $(in_words "$choices"), which apt cannot install. It is for $purpose." ;;
        stop)
            say "cannot go on without $(in_words "$choices"), which apt cannot install. It is for $purpose."
            can_go_on=''
            ;;
        *)
            has_sources ${without//,/ } && continue
            say "apt cannot install $(in_words "$choices"), so its source is used. It is for $purpose."
            fetch_sources ${without//,/ } || can_go_on=''
            ;;
        esac
    done <<<"$lacking"
    [[ -z $can_go_on ]] || return 0
    [[ -n $apt_is_fresh ]] || say "if apt's lists are old, apt-get update may help."
    exit 2
}

# install_for JOB...: installs whatever apt has of what they lack. What apt does not have costs no sudo and no update.
# shellcheck disable=SC2086 # The names of packages are words.
install_for() {
    local unmet packages
    unmet=$(unmet_for "$@")
    [[ -n $unmet ]] || return 0
    packages=$(offered_by_apt "$unmet")
    [[ -n $packages || -z $(apt_mirrors) ]] || return 0

    if [[ -z $apt_is_fresh ]]; then
        if ! as_root true; then
            say "there is no sudo, or it refused. As root, run: apt-get update${packages:+ && apt-get install $packages}"
            exit 2
        fi
        # One unreachable source should not stop packages that come from another.
        as_root apt-get update -qq || true
        apt_is_fresh=yes
        packages=$(offered_by_apt "$unmet")
    fi
    [[ -n $packages ]] || return 0
    say "installing $packages"
    # Whatever this leaves out is named afterwards.
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $packages || true
}

as_root() {
    if [[ $(id -u) == 0 ]]; then
        "$@"
    else
        command -v sudo >/dev/null && sudo "$@"
    fi </dev/null >&2
}

# unmet_for JOB...: prints those of their rows that nothing installed meets.
unmet_for() {
    local rows installed choices rest
    rows=$(packages_for "$@")
    # shellcheck disable=SC2016 # The format is dpkg's.
    installed=$(names_in "$rows" | xargs dpkg-query --show --showformat='${db:Status-Status} ${Package}=${Version}\n' 2>/dev/null |
        sed -n 's/^installed //p' || true)
    while read -r choices rest; do
        [[ $choices == *path:* ]] && command -v "${choices##*path:}" >/dev/null && continue
        choose "$choices" "$installed" >/dev/null || echo "$choices $rest"
    done <<<"$rows"
}

# offered_by_apt ROWS: prints the package that apt would give for each, on one line.
# shellcheck disable=SC2086 # The names of packages are words.
offered_by_apt() {
    local candidates choices packages package
    candidates=$(names_in "$1" | LC_ALL=C xargs apt-cache policy |
        awk '/^[^ ]/ { sub(/:.*/, ""); name = $0 } $1 == "Candidate:" && $2 != "(none)" { print name "=" $2 }')
    packages=$(while read -r choices _; do choose "$choices" "$candidates" || true; done <<<"$1" | xargs)
    if [[ -z $packages ]] || can_install $packages; then
        echo "$packages"
        return
    fi
    # apt installs all or nothing, and a package that it has may depend on one that it lacks.
    for package in $packages; do
        if can_install "$package"; then echo "$package"; fi
    done | xargs
}

can_install() {
    apt-get install --simulate --no-install-recommends "$@" >/dev/null 2>&1
}

# choose CHOICES OFFERS: prints the first choice that is offered and new enough, or fails.
choose() {
    local choice offer
    for choice in ${1//|/ }; do
        for offer in $2; do
            [[ ${offer%%=*} == "${choice%%>=*}" ]] || continue
            [[ $choice != *'>='* ]] || dpkg --compare-versions "${offer#*=}" ge "${choice#*>=}" || continue
            echo "${offer%%=*}"
            return
        done
    done
    return 1
}

# names_in ROWS
names_in() {
    cut -d ' ' -f 1 <<<"$1" | tr '|' '\n' | sed '/^path:/d; s/>=.*//'
}

# in_words CHOICES
in_words() {
    sed -E 's/\|path:.*//; s/>=([^|]*)/ (\1 or later)/g; s/\|/ or /g' <<<"$1"
}

# shellcheck disable=SC2086 # The names of sources are words.
advise_macos() {
    local sources rows installer names
    sources=$(packages_for "$@" | awk '$3 == "source" { print $2 }' | xargs)
    rows=$(packages_for "$@" $sources)
    say "on macOS, this needs Xcode's command line tools, and:"
    for installer in brew npm pip; do
        names=$(awk '$3 != "-" && $3 != "source" { print ($3 ~ /:/ ? $3 : "brew:" $3) }' <<<"$rows" |
            sed -n "s/^$installer://p" | xargs)
        [[ $installer != npm || -z $names ]] || names="--global $names"
        [[ -z $names ]] || echo "    $installer install $names" >&2
    done
    if [[ -n ${FILLSCOPE_DEBIAN_MIRROR-} ]]; then
        fetch_sources $sources || exit 2
    elif ! has_sources $sources; then
        say "Homebrew lacks $sources. To fetch their sources, set FILLSCOPE_DEBIAN_MIRROR to a Debian mirror's address."
    fi
}
