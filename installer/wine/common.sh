# Shared by the scripts that use Wine. They run in the project's top folder.

fail() {
  echo "$*" >&2
  exit 1
}

setting() {
  sed -n "s/^$1=//p" installer/product.properties
}

name=$(setting name)
image="target/installer/image/$name"
jdk_cache="${XDG_CACHE_HOME:-$HOME/.cache}/nonet/windows-jdk-$(setting wineJdk)"
jdk=${NONET_WINDOWS_JDK:-$jdk_cache/Library/lib/jvm}

image_version() {
  [[ -d $image ]] || fail "There is no $image. Run installer/build.sh first."
  tr -d '\r' <"$image/app/$name.cfg" | sed -n 's/.*jpackage.app-version=//p'
}

# require COMMAND:PACKAGE...
require() {
  local pair missing=()
  for pair; do
    command -v "${pair%:*}" >/dev/null || missing+=("${pair#*:}")
  done
  ((${#missing[@]} == 0)) || fail "Some programs are missing. On Debian: apt-get install ${missing[*]}"
}

# wait_for SECONDS COMMAND...
wait_for() {
  local deadline=$((SECONDS + $1))
  until "${@:2}"; do
    ((SECONDS < deadline)) || return 1
    sleep "${poll:-0.3}"
  done
}

# Starts a screen and a Windows of our own in $scratch. All three are gone when the script ends.
# Wine names the user's folder after $USER.
start_wine() {
  export USER=${USER:-$(id -un)}
  scratch=$(mktemp -d)
  export WINEPREFIX=$scratch/prefix WINEARCH=win64 WINEDEBUG=-all LANG=C.UTF-8
  # No Mono or Gecko, and no entries in the Linux desktop's menus.
  export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
  unset NONET_HOME WAYLAND_DISPLAY JAVA_TOOL_OPTIONS LANGUAGE "${!LC_@}"
  Xvfb -displayfd 3 -screen 0 1280x900x24 -nolisten tcp -noreset 3>"$scratch/display" 2>"$scratch/xvfb.log" &
  screen=$!
  trap stop_wine EXIT
  wait_for 30 test -s "$scratch/display" || fail "Xvfb did not start: $(cat "$scratch/xvfb.log")"
  DISPLAY=:$(cat "$scratch/display")
  export DISPLAY
  { wine wineboot -i && wine winecfg -v win10; } >"$scratch/boot.log" 2>&1 ||
    fail "Wine did not start: $(cat "$scratch/boot.log")"
}

stop_wine() {
  wineserver -k || true
  wineserver -w || true
  kill "$screen" || true
  rm -rf "$scratch"
}

# Installs MSI and sets $profile, the user's folder, and $program, the installed folder.
install_msi() {
  wine msiexec /i "$1" /qn >"$scratch/msiexec.log" 2>&1 || fail "msiexec could not install $1: $(cat "$scratch/msiexec.log")"
  profile=$WINEPREFIX/drive_c/users/$USER
  program=$profile/AppData/Local/$name
}

# Without a window manager a window gets no keyboard focus. It ends with the screen.
start_window_manager() {
  openbox >/dev/null 2>&1 &
  # The game draws its own title bar, with the menus in it. Wine would let the window manager's bar cover that.
  wine reg add 'HKCU\Software\Wine\X11 Driver' /v Decorated /d N /f >/dev/null 2>&1
}

# find_window [TITLE]: prints the id of a visible window whose title holds that or the game's name, or fails.
find_window() {
  xdotool search --onlyvisible --limit 1 --name "${1:-$name}" 2>/dev/null
}

# press TITLE KEY...
press() {
  timeout 60 xdotool windowactivate --sync "$(find_window "$1")" key "${@:2}"
}

# Waits until no Windows program is running.
nothing_runs() {
  timeout 90 wineserver -w
}

# close_window [TITLE]: closes the window as a player would, and waits until the program has ended.
close_window() {
  press "${1:-$name}" alt+F4
  nothing_runs || fail "The program is still running after its window was asked to close."
}
