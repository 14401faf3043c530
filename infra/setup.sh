# Shared by the scripts in this folder, which source it.
# shellcheck shell=bash

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
VENV=$ROOT/.venv
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/referee

have() { command -v "$1" >/dev/null 2>&1; }

fail() {
  echo "$*" >&2
  exit 1
}

# A script with nobody to ask goes ahead.
agrees() {
  [ -t 0 ] || return 0
  read -r -p "$1 [Y/n] " reply
  [[ $reply != [Nn]* ]]
}

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  elif ! have sudo; then
    return 1
  elif [ -t 0 ]; then
    sudo "$@"
  else
    sudo -n "$@"
  fi
}

apt_install() {
  have apt-get || return 1
  echo "Installing $* ..." >&2
  as_root apt-get update -qq >&2 || true
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

have_redis() { have redis-server || have valkey-server; }

install_redis() {
  if have apt-get; then
    apt_install redis-server
  elif have brew; then
    brew install redis >&2
  elif have dnf; then
    as_root dnf install -y -q valkey >&2
  elif have pacman; then
    as_root pacman -S --noconfirm --needed valkey >&2
  fi
  have_redis
}

# Only if it can make an environment as it is.
system_python() {
  /usr/bin/python3.11 -c 'import ensurepip, sys; print(sys.executable)' 2>/dev/null
}

# The quickest first: a newer one, and then the system's. By default, pyenv builds a slower one.
find_python() {
  local each
  for each in python3.14 python3.13 python3.12 "$(system_python)" python3 python python3.11; do
    if have "$each" && "$each" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$each"
      return
    fi
  done
  fail "Referee needs Python 3.11 or newer."
}

make_venv() {
  local python
  python=$(find_python) || exit 1
  "$python" -m venv --clear "$VENV" >/dev/null 2>&1 && return
  # Debian ships Python without this part of it.
  agrees "Python's venv module is missing. Install python3-venv?" && apt_install python3-venv &&
    "$python" -m venv --clear "$VENV" && return
  fail "Could not make $VENV. Install Python's venv module, and check that the folder is writable."
}

# Installs the project, with an extra if one is named, unless that is done and nothing has changed.
install_project() {
  "$VENV/bin/python" -c 'import pip' 2>/dev/null || make_venv
  "$VENV/bin/python" "$ROOT/infra/install.py" "$@" || exit 1
}

need_redis() { have redis-server || install_redis || fail "Install redis-server, and run this again."; }

need_node() {
  have npm || apt_install nodejs npm || fail "Install Node.js 20 or newer, and run this again."
}

need_chromium() {
  have chromium || apt_install chromium fonts-dejavu-core fonts-noto-color-emoji ||
    fail "Install Chromium, so that \`chromium\` is on PATH, and run this again."
  # Optional: it runs the browser tests faster.
  have chromium-headless-shell || apt_install chromium-headless-shell 2>/dev/null || true
}

need_proxies() {
  { PATH=$PATH:/usr/sbin have nginx && have caddy; } ||
    apt_install nginx-light caddy || fail "Install nginx and Caddy, and run this again."
}

need_other_browsers() {
  { have WebKitWebDriver && have Xvfb && have firefox-esr; } ||
    apt_install webkit2gtk-driver gstreamer1.0-libav xvfb xauth dbus-x11 firefox-esr ||
    fail "Install WebKitGTK's driver, Xvfb and Firefox ESR, and run this again."
  # Debian has no geckodriver.
  export PATH=$PATH:$TOOLS/geckodriver/bin
  have geckodriver || micromamba create -q -y -p "$TOOLS/geckodriver" -c conda-forge geckodriver ||
    fail "Install geckodriver, or micromamba to fetch it, and run this again."
}

# Runs `npm ci` in a folder, unless that is done and its lock file has not changed.
install_npm_packages() {
  local stamp=$1/node_modules/.installed wanted
  wanted=$(cksum <"$1/package-lock.json")
  [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && return
  (cd "$1" && npm ci --no-audit --no-fund --loglevel=error) >&2
  echo "$wanted" >"$stamp"
}
