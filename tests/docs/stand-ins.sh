# shellcheck shell=bash
# Comes before a page's commands. Runs the built program, but never its window.
# shellcheck disable=SC2317

fillscope() {
    if [[ $# == 0 || $1 == *[./]* ]]; then return 0; fi
    echo "$1" >>"$COMMANDS_RUN"
    echo "\$ fillscope $*" >&2
    # Status 1 is a result: a fault or a difference was found.
    "$FILLSCOPE" "$@" || (($? == 1))
}

# Installing and building are left to the stages of .ci/run.
for skipped in ./run .ci/{run,package,conda,sanitize} sudo git cmake ctest cpack micromamba; do
    eval "$skipped() { :; }"
done
eval 'build/fillscope() { fillscope "$@"; }'

