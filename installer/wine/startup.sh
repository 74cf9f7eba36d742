#!/usr/bin/env bash
# Times launch to visible window under Wine: the installed game against a bare FlatLaf frame with the same
# launcher, runtime, class-data archive and options. Run build.sh first. Usage: startup.sh [RUNS]
set -euo pipefail
cd "$(dirname "$0")/../.."
source installer/wine/common.sh
require wine:wine Xvfb:xvfb openbox:openbox xdotool:xdotool javac:default-jdk

runs=${1:-9}
[[ $runs =~ ^[1-9][0-9]*$ ]] || fail "Usage: installer/wine/startup.sh [RUNS]"
version=$(image_version)

# Prints the milliseconds until the launcher's window shows.
launch() {
  local start=${EPOCHREALTIME/./} process
  wine "$program/$1.exe" >"$scratch/launch.log" 2>&1 &
  process=$!
  poll=0.02 wait_for 60 find_window >/dev/null || fail "$1.exe opened no window: $(cat "$scratch/launch.log")"
  echo $(((${EPOCHREALTIME/./} - start) / 1000))
  sleep 1
  xdotool windowactivate --sync "$(find_window)" key alt+F4
  wait "$process"
}

# Another launcher in the installed folder: add_launcher NAME SED-SCRIPT, to be applied to the game's settings.
add_launcher() {
  cp "$program/$name.exe" "$program/$1.exe"
  sed "$2" "$program/app/$name.cfg" >"$program/app/$1.cfg"
}

median() {
  sort -n "$scratch/$1.ms" | sed -n "$(((runs + 1) / 2))p"
}

start_wine
start_window_manager
install_msi "target/nonet-$version.msi"
javac --release 17 -cp target/nonet.jar -d "$program/app/bare" installer/wine/BareFrame.java
add_launcher bare 's|^app.mainmodule=.*|app.classpath=$APPDIR\\bare\napp.mainclass=BareFrame|'
add_launcher unshared '$a java-options=-Xshare:off'
launchers=(bare "$name" unshared)

# Keeps Wine running between launches, so that its own start is not counted.
wine cmd < <(while [[ -d $scratch ]]; do sleep 1; done) >/dev/null 2>&1 &
for launcher in "${launchers[@]}"; do launch "$launcher" >/dev/null; done
for ((run = 0; run < runs; run++)); do
  for launcher in "${launchers[@]}"; do launch "$launcher" >>"$scratch/$launcher.ms"; done
done

awk -v runs="$runs" -v bare="$(median bare)" -v game="$(median "$name")" -v unshared="$(median unshared)" 'BEGIN {
  printf "Launch to visible window, median of %d runs\n", runs
  printf "bare FlatLaf frame         %5d ms\n", bare
  printf "installed game             %5d ms  %.2f times the bare frame\n", game, game / bare
  printf "without class-data sharing %5d ms\n", unshared
}'
