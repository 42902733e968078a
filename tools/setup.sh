# shellcheck shell=bash
# What the project's scripts share. All that it says goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

# debian_release: 12 on Debian 12, 99 on its testing and unstable, and 0 on any other system.
debian_release() (
    # shellcheck source=/dev/null
    source /etc/os-release 2>/dev/null
    [[ ${ID-} == debian ]] && echo "${VERSION_ID:-99}" || echo 0
)

# install_packages STAGE...: whatever is missing of those stages in packages.txt.
install_packages() {
    local stage package installed wanted=() missing=() as_root=()
    for stage; do
        mapfile -t -O "${#wanted[@]}" wanted < <(awk -v stage="$stage" -v release="$(debian_release)" \
            '{ split($1, tag, "@") } tag[1] == stage && tag[2] + 0 <= release + 0 { for (i = 2; i <= NF; i++) print $i }' \
            "$root/packages.txt")
    done
    if ! command -v dpkg-query >/dev/null; then
        [[ -x $root/build/freebody ]] || echo "This is not Debian: install your system's like of ${wanted[*]}" >&2
        return
    fi
    # A name may be only one that another package provides, as libqt6opengl6-dev is in Debian 13.
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides} \n' | grep '^installed ' | tr ',\n' '  ')
    for package in "${wanted[@]}"; do
        [[ $installed == *" $package "* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    # One stale source fails the update, though the packages may still be there to install.
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=120 "${missing[@]}" >&2 </dev/null; then
        echo "That failed. As an administrator, run: apt-get install ${missing[*]}" >&2
        return 1
    fi
}

# configure ON|OFF: makes build/ ready, with the tests if ON. A folder that has them keeps them.
configure() {
    local cache=$root/build/CMakeCache.txt options=(--preset default --log-level=WARNING "-DFREEBODY_TESTS=$1")
    if [[ ! -f $root/build/build.ninja ]] || ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$cache"; then
        options+=(--fresh)
    elif [[ $1 == OFF ]] || grep -qxF "FREEBODY_TESTS:BOOL=ON" "$cache"; then
        return 0
    fi
    (cd "$root" && cmake "${options[@]}") >&2 </dev/null
}

# make_target FOLDER TARGET: silent when there is nothing to do.
make_target() {
    cmake --build "$1" --target "$2" </dev/null 9>&- |
        sed -u -e '/Re-checking globbed directories/d' -e '/^ninja: no work to do/d' >&2
}

# build TARGET: the program, or "all", or another target.
build() {
    local tests=ON
    [[ $1 != freebody ]] || tests=OFF
    mkdir -p "$root/build"
    {
        flock 9 # two commands of one pipeline may get here at once
        configure "$tests"
        make_target "$root/build" "$1"
    } 9>"$root/build/.lock"
}

# build_sanitized TARGET...: in build-sanitize/, under ASan and UBSan.
build_sanitized() {
    install_packages program tests sanitize
    if ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$root/build-sanitize/CMakeCache.txt"; then
        (cd "$root" && cmake --preset sanitize --fresh --log-level=WARNING) >&2 </dev/null
    fi
    cmake --build "$root/build-sanitize" --target "$@" >&2 </dev/null
}

# build_page: build/freebody.html, from the engine in build-wasm/ and the packages of package-lock.json.
build_page() (
    local page=build/freebody.html
    cd "$root" || exit
    install_packages program page
    command -v npm >/dev/null || install_packages npm
    mkdir -p build build-wasm
    exec 9>build-wasm/.lock
    flock 9
    [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --loglevel=error >&2 </dev/null
    if [[ ! -f build-wasm/build.ninja ]] || ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" build-wasm/CMakeCache.txt; then
        emcmake cmake --preset wasm --fresh --log-level=WARNING >&2 </dev/null
    fi
    NODE_PATH=/usr/share/nodejs make_target build-wasm engine # where Debian's Emscripten finds its own modules
    if [[ ! -f $page || ! -f src/web/page/protocol.ts ||
        -n $(find src/web docs content/artwork package-lock.json build-wasm/src/web/engine.wasm -newer $page) ]]; then
        npm run --silent pack -- build-wasm $page >&2 </dev/null
    fi
)
