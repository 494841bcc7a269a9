# shellcheck shell=bash
# Comes before a page's commands. Runs the built program, but never its window.
# shellcheck disable=SC2317

fillscope() {
    if [[ $# == 0 || $1 == *[./]* ]]; then return 0; fi
    echo "\$ fillscope $*" >&2
    "$FILLSCOPE" "$@"
}

ended_with_1() {
    (($1 == 1)) || { echo "the page says status 1, and it was $1" >&2 && false; }
}

# Installing and building are left to the stages of .ci/run.
for skipped in ./run .ci/{run,package,conda,sanitize} sudo git cmake ctest cpack micromamba; do
    eval "$skipped() { :; }"
done
eval 'build/fillscope() { fillscope "$@"; }'

