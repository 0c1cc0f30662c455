#!/usr/bin/env bash
# Installs Emscripten and Node.js from conda-forge into build/web, and builds the web player into FOLDER.
# With --tests, it also installs the npm packages that the tests and the lint use.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
web=$root/build/web
folder=${1:?usage: tools/web.sh FOLDER [--tests]}

if [[ ! -f $web/tools/installed ]]; then
    echo "Installing Emscripten, which takes 2 GB" >&2
    rm -rf "$web/tools"
    micromamba create --yes --quiet --prefix "$web/tools" --override-channels --channel conda-forge emscripten=4.0.9 >&2
    touch "$web/tools/installed"
fi
export PATH=$web/tools/bin:$PATH

# The sources of Debian's own Lua and utf8proc, so that the browser runs the same as the editor.
if [[ ! -d $web/libraries/include ]]; then
    rm -rf "$web/libraries"
    mkdir -p "$web/libraries/apt/lists/partial"
    (
        cd "$web/libraries/apt"
        # shellcheck disable=SC2016 # These are apt's own placeholders.
        apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) bookworm main' \
            'Release: bookworm' 'Component: main' 'Created-By: Packages' | head -n 1 >sources.list
        options=(-qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$PWD/lists"
            -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)")
        apt-get "${options[@]}" update
        apt-get "${options[@]}" source --download-only lua5.4 utf8proc
        dpkg-source -q -x lua5.4_*.dsc ../lua
        dpkg-source -q -x utf8proc_*.dsc ../utf8proc
    ) >&2
    mkdir "$web/libraries/include"
    ln -s /usr/include/{fast_float,fmt,glm,tl,xxhash.h} "$web/libraries/include"
fi

if [[ ! -f $web/player/build.ninja ]]; then
    emcmake cmake -S "$root/app/web" -B "$web/player" -G Ninja "-DLIBRARIES=$web/libraries" >&2
fi
cmake --build "$web/player" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
cmake --install "$web/player" --prefix "$folder" >/dev/null
# What is compiled into the player asks that its notice go along with it.
tail -n +1 "$root/LICENSE" "$web"/tools/lib/emscripten-*/LICENSE \
    /usr/share/doc/lib{expected,fast-float,fmt,glm,lua5.4,utf8proc,xxhash}-dev/copyright |
    sed -E 's#^==> .*/([^/]*)/(LICENSE|copyright) <==#========#' >"$folder/licenses.txt"

if [[ ${2:-} == --tests && ! $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then
    (cd "$root" && npm ci --no-audit --no-fund >&2)
fi
