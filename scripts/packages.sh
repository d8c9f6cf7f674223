# shellcheck shell=bash disable=SC2034
# The Debian packages that the project needs, and how to get the missing ones. It is sourced.

build_packages=(
  cmake ninja-build g++ pkg-config default-jdk-headless python3 python3-clang bubblewrap
  libarchive-dev libboost-dev libboost-filesystem-dev libcli11-dev libcmark-gfm-dev
  libcmark-gfm-extensions-dev libcsv-dev libdtl-dev libfmt-dev libicu-dev libkainjow-mustache-dev
  libmagic-dev libpugixml-dev libseccomp-dev libsqlite3-dev libsqlitecpp-dev libssl-dev
  libre2-dev libxml2-dev libxlsxwriter-dev libyaml-cpp-dev nlohmann-json3-dev
  libcctz-dev tzdata libcurl4-openssl-dev libmicrohttpd-dev libyaml-dev
  libgmock-dev libgtest-dev librapidcheck-dev
)
test_packages=(
  clang-22 libclang-rt-22-dev mold
  chromium curl nodejs git dpkg-dev file zip unzip bsdutils groff-base python3-jsonschema python3-yaml
  locales junit4 junit5 python3-pytest valgrind ruby perl
)
lint_packages=(
  clang-format-22 clang-tidy-22 shellcheck flake8 mypy eslint node-typescript libperl-critic-perl
  rubocop
)

as_root() {
  if [[ $(id -u) == 0 ]]; then
    "$@"
  else
    sudo "$@"
  fi
}

install_missing() {
  local package missing=()
  for package in "$@"; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
      missing+=("$package")
    fi
  done
  if ((${#missing[@]} > 0)); then
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
  fi
}

# configure FOLDER OPTION...: with Ninja, unless the folder was made with something else.
configure() {
  CMAKE_GENERATOR=Ninja cmake --log-level=WARNING -S . -B "$@" >&2
}

# Compilers take much memory, and get it sooner in large pages. Tests of memory limits must not.
with_large_pages() {
  GLIBC_TUNABLES=glibc.malloc.hugetlb=1 "$@"
}

# build FOLDER TARGET...
build() {
  with_large_pages cmake --build "$1" --parallel "$(nproc)" --target "${@:2}" >&2
}
