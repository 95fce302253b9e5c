#!/bin/sh
# Writes output/ again by running each generator. Needs Python, Cargo, Go, a JDK and Maven.
# Usage: sh test/generators/run.sh [NAME...]
set -eu
cd "$(dirname "$0")"
build=$(mktemp -d)
trap 'rm -rf "$build"' EXIT

generate() {
  case $1 in
    pydantic)
      python3 -m venv "$build/venv"
      "$build/venv/bin/pip" install -q -r requirements.txt >&2
      "$build/venv/bin/python" generate.py ;;
    zod) node generate.js ;;
    schemars) cargo run -q --target-dir "$build/cargo" ;;
    go) go run . ;;
    spring-ai)
      mvn -q -B dependency:build-classpath -Dmdep.outputFile="$build/classpath" >&2
      javac -parameters -cp "$(cat "$build/classpath")" -d "$build/classes" Generate.java
      java -cp "$build/classes:$(cat "$build/classpath")" Generate ;;
  esac
}

for name in ${*:-pydantic zod schemars go spring-ai}; do
  (cd "$name" && generate "$name") > "$build/list.json"
  npx prettier --stdin-filepath list.json < "$build/list.json" > "output/$name.json"
done
