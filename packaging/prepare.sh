# shellcheck shell=bash
# What packaging/run and the scripts in tests/ share. Source it from the top of the checkout.

say() { printf '\n== %s\n' "$*"; }

die() {
  printf '%s\n' "$*" >&2
  exit 1
}

missing_packages() {
  local group package command
  while read -r group package command; do
    [[ -n $group && " $* " == *" $group "* ]] || continue
    [[ -n $command ]] && command -v "$command" >/dev/null && continue
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] && continue
    echo "$package"
  done <packaging/debian-packages.txt
}

# Installs what is missing from the named groups of debian-packages.txt.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    say "This is not Debian. Install your system's equivalents of packaging/debian-packages.txt."
    return
  fi
  local missing as_root=()
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    command -v sudo >/dev/null ||
      die "There is no sudo. As root, run: apt-get install --no-install-recommends ${missing[*]}"
    as_root=(sudo)
  fi
  say "Installing Debian packages${as_root:+, with sudo}: ${missing[*]}"
  # One dead source fails the update, though the packages may well come from another.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-install-recommends --no-remove \
    --option Dpkg::Use-Pty=0 "${missing[@]}" </dev/null
}

# A folder that was already configured keeps its generator.
build_preset() {
  CMAKE_GENERATOR=Ninja cmake --preset "$1" --log-level=WARNING >/dev/null &&
    cmake --build --preset "$1" --parallel "$(nproc)"
}

install_test_tools() {
  [[ tests/node_modules/.package-lock.json -nt tests/package-lock.json ]] ||
    npm --prefix tests ci --include=dev --prefer-offline --no-audit --no-fund
}
