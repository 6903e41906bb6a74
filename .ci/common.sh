# shellcheck shell=bash
# What the stages of .ci/run share. The files of stages use this one, and never each other.
source ext/packaging/toolchains.sh

project=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export FROGJUMP_NEEDS_SANDBOX=1 # so that the tests of the sandbox fail where they would be skipped
export PYTHONDONTWRITEBYTECODE=1 PIP_ROOT_USER_ACTION=ignore PIP_NO_INDEX=1 FROGJUMP_URL=file://$scratch/origin

# sources PATTERN...: it fails if none matches, as a check of no files would pass.
sources() {
  git -C "$project" ls-files -z --cached --others --exclude-standard --error-unmatch "$@"
}

# The build of the README's test command.
build_strictly() {
  need libgtest-dev
  build build -DBUILD_TESTING=ON -DCMAKE_CXX_FLAGS=-Werror >/dev/null
}

use_go() {
  use_conda_tool go go-nocgo=1.26
}

# Puts the working tree, uncommitted changes included, behind FROGJUMP_URL.
make_origin() {
  need git
  [[ ! -d $scratch/origin ]] || return 0
  git init --quiet --initial-branch=main "$scratch/origin"
  (cd "$project" && sources . | xargs -0 cp -a --parents --target-directory="$scratch/origin")
  git -C "$scratch/origin" add --all
  git -C "$scratch/origin" -c user.name=CI -c user.email=ci@localhost commit --quiet --message=Snapshot
}

# enter NAME: moves to a new, empty folder outside the checkout.
enter() {
  make_origin
  mkdir "$scratch/$1"
  cd "$scratch/$1" || return
}

# snippet HEADING LANGUAGE [NTH]: prints a block of code from under that heading of docs/install.md.
snippet() {
  awk -v heading="$1" -v fence='```'"$2" -v nth="${3:-1}" '
    inside && $0 == "```" { exit }
    inside { print }
    !inside && sub(/^#+ /, "") { under = $0 == heading }
    under && $0 == fence && --nth == 0 { inside = 1 }
    END { if (!inside) { print "no snippet under " heading > "/dev/stderr"; exit 1 } }
  ' "$project/docs/install.md"
}

# run_snippet HEADING [NTH]
run_snippet() {
  local commands
  commands=$(snippet "$1" sh "${2:-1}")
  [[ $EUID -ne 0 ]] || commands=${commands//sudo /}
  bash -euo pipefail -c "$commands"
}

# expect TEXT COMMAND...: the command must succeed, and its last line must be the text.
expect() {
  local output
  output=$("${@:2}")
  [[ ${output##*$'\n'} == "$1" ]] && return
  printf '%s\nexpected: %s\nactual: %s\n' "${*:2}" "$1" "$output" >&2
  return 1
}

# lacks PATTERN COMMAND...: the command must succeed and print something, and no line of it may match.
lacks() {
  local output
  output=$("${@:2}") || fail "This failed: ${*:2}"
  [[ -n $output ]] || fail "This printed nothing: ${*:2}"
  ! grep -E -e "$1" <<<"$output" >&2 || fail "Those lines should not be in the output of: ${*:2}"
}

# fails_with PATTERN COMMAND...: the command must fail, and say something that matches the pattern.
fails_with() {
  local output
  ! output=$("${@:2}" 2>&1) || fail "This should have failed: ${*:2}"
  [[ $output =~ $1 ]] || fail "${*:2}"$'\n'"expected: $1"$'\n'"actual: $output"
}

# prints_the_demo COMMAND...: each version of the shell pads columns in its own way, so padding is ignored.
prints_the_demo() {
  local output
  output=$("$@") || fail "This failed: $*"
  diff <(tr -d ' \r-' <<<"$output") <(tr -d ' -' <"$project/tests/recipes/demo.txt")
}

exports_of() {
  nm --dynamic --defined-only --format=just-symbols "$1" | paste -s -d ' '
}
