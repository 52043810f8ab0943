# shellcheck shell=bash disable=SC2034
# What the scripts of this project share. Source it; it sets $root and $build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$(realpath -m "${BUILD_DIR:-$root/_build}")
has_new_packages=false

say() {
  printf '%s\n' "$*" >&2
}

# list_packages LIST…: the packages of the named lists in build-aux/packages/.
list_packages() {
  (cd "$root/build-aux/packages" && grep -hv -e '^#' -e '^$' "$@")
}

# install_packages LIST…: installs those that are missing.
install_packages() {
  local wanted package missing=() as_root=()
  mapfile -t wanted < <(list_packages "$@")

  if ! command -v apt-get >/dev/null; then
    say "This is not Debian or Ubuntu, so nothing is installed for you."
    say "You need your system's equivalents of: ${wanted[*]}"
    return
  fi

  for package in "${wanted[@]}"; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "Packages are missing, and there is no sudo. As root, run:"
      say "  apt-get update && apt-get install ${missing[*]}"
      return 1
    fi
    as_root=(sudo)
  fi
  say "Installing missing packages: ${missing[*]}"
  has_new_packages=true
  # One unreachable source fails the update, though the others may have all that is needed.
  "${as_root[@]}" apt-get -qq update >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq install --yes --no-install-recommends "${missing[@]}" >&2
}

# configure FOLDER [MESON-OPTION…]
configure() {
  local folder=$1
  shift
  if [[ ! -f $folder/build.ninja ]]; then
    meson setup "$@" "$folder" "$root" >&2 || return
  elif $has_new_packages; then
    # Tests that were left out for want of a program must be found again.
    meson setup --reconfigure "$@" "$folder" "$root" >&2 || return
  elif (($# > 0)); then
    meson configure "$@" "$folder" >&2 || return
  fi
}

# compile FOLDER [MESON-OPTION…]: everything, the tests too. It gives way to tests that are running.
compile() {
  configure "$@" && nice ninja -C "$1" >&2
}
