#!/usr/bin/env bash
# Runs `npm ci` in a fresh clone as most users do: with no Python or compiler. It needs the npm registry.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

git clone --quiet . "$work/clone"
mkdir "$work/bin"
ln -s "$(command -v node)" "$(command -v sh)" "$(command -v npm)" "$work/bin"

cd "$work/clone"
PATH=$work/bin npm ci --loglevel error --no-audit --no-fund
PATH=$work/bin ONI_SOUNDS_HOME=$work/home npm run -s cli -- export --sample --out "$work/sounds"
test -s "$work/sounds/door_open.wav"
