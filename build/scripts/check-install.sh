#!/usr/bin/env bash
# Installs the command both ways into a temporary prefix, and has each export the sample.
# It needs the npm registry.
set -euo pipefail
cd "$(dirname "$0")/../.."
checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

npm pack --silent --pack-destination "$work"
cd "$work"
for source in "$work"/*.tgz "git+file://$checkout"; do
  prefix=$(mktemp -d "$work/prefix.XXXXXX")
  npm install --global --loglevel error --prefix "$prefix" "$source"
  ONI_SOUNDS_HOME=$prefix/home "$prefix/bin/oni-sounds" export --sample --out "$prefix/sounds"
  test -s "$prefix/sounds/door_open.wav"
  test ! -e "$prefix/lib/node_modules/oni-sounds/node_modules/electron"
done
