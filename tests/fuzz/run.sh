#!/usr/bin/env bash
# Builds and runs the fuzzer. Arguments go to libFuzzer, such as -max_total_time=900.
set -euo pipefail
cd "$(dirname "$0")/../.."
source ext/packaging/setup.sh

folder=${BUILD_DIR:-build-fuzz}
need libgtest-dev clang libclang-rt-dev
cmake -S . -B "$folder" --log-level=WARNING -DFROGJUMP_FUZZER=ON -DCMAKE_CXX_COMPILER=clang++ \
  -DCMAKE_BUILD_TYPE=None \
  -DCMAKE_CXX_FLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
cmake --build "$folder" --target fuzzer --parallel "$(getconf _NPROCESSORS_ONLN)" >/dev/null

mkdir -p "$folder/corpus"
"$folder/tests/fuzzer" -dict=tests/fuzz/words.dict -max_len=400 -timeout=10 \
  -artifact_prefix="$folder/" "$@" "$folder/corpus"
