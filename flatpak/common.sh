# shellcheck shell=bash disable=SC2034
# What the Flatpak scripts share.

# shellcheck source=build-aux/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../build-aux/common.sh"

application_id=org.algorithy.Studio
manifest=$root/flatpak/$application_id.json
# Outside the checkout, which is copied whole into each build.
scratch=${FLATPAK_SCRATCH:-${XDG_CACHE_HOME:-$HOME/.cache}/algorithy-studio/flatpak}

manifest_key() {
  sed -n "s/^  \"$1\": \"\(.*\)\",\$/\1/p" "$manifest"
}

runtime=$(manifest_key runtime)
sdk=$(manifest_key sdk)
branch=$(manifest_key runtime-version)

has_runtimes() {
  flatpak info "$runtime//$branch" &>/dev/null && flatpak info "$sdk//$branch" &>/dev/null
}
