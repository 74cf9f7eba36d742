#!/usr/bin/env bash
# Takes the .msi that build.sh left through a player's whole use of it, in a fresh Wine prefix.
set -euo pipefail
cd "$(dirname "$0")/../.."
source installer/wine/common.sh
source installer/wine/screen.sh
require wine:wine wixl:wixl Xvfb:xvfb openbox:openbox xdotool:xdotool convert:imagemagick \
  wrestool:icoutils pdftotext:poppler-utils script:bsdutils

[[ -f /usr/share/i18n/locales/ru_RU ]] || fail "The Russian locale is missing. On Debian: apt-get install locales"

# The prefix is an English Windows, so its code page cannot spell this user's folder.
export USER=Иван

version=$(image_version)
msi=target/nonet-$version.msi
newer_version=$((${version%%.*} + 1)).0.0
puzzle=..6.8....1.95...8..8.9..5...4.2.9..3..5...7..3..7.1.4...8..4.5..6...34.9....7.1..
solution=256487931179536284483912567847259613615348792392761845728194356561823479934675128

# check CLAIM COMMAND...
check() {
  "${@:2}" || fail "FAILED: $1"
  echo "ok: $1"
}

not() { ! "$@"; }
is() { [[ $1 == "$2" ]] || { echo "Expected \"$2\", but got \"$1\"." >&2 && false; }; }
has() { grep -qE -- "$2" <<<"$1" || { echo "Nothing matches \"$2\" in: ${1:0:2000}" >&2 && false; }; }

# Runs the installed nonet.exe on the puzzle. Its messages are part of the output.
nonet() {
  # From a file, because Java under Wine cannot read a Linux pipe.
  echo "$puzzle" >"$scratch/input.txt"
  wine "$program/nonet.exe" "$@" <"$scratch/input.txt" 2>&1 | tr -d '\r' | grep -av '^wine: '
}

# in_console CODE-PAGE ARGUMENTS: what a real console with that code page shows of nonet.exe.
in_console() {
  printf '@chcp %s\r\n@"%%LOCALAPPDATA%%\\%s\\nonet.exe" %s\r\n' "$1" "$name" "$2" >"$scratch/console.cmd"
  script --quiet --command "wine cmd /c Z:$scratch/console.cmd" /dev/null </dev/null
}

start_game() { wine "$program/$name.exe" "$@" >"$scratch/game.log" 2>&1 & }
shell_open() { timeout 90 wine start /unix "$@" >"$scratch/game.log" 2>&1 </dev/null; }
on_russian_windows() { LOCPATH=$scratch LANG=ru_RU.UTF-8 "$@"; }
install_by_double_click() { wine msiexec /i "$1" >"$scratch/msiexec.log" 2>&1; }
shows() { wait_for 90 find_window "$1" >/dev/null; }
windows_titled() { (($(xdotool search --onlyvisible --name "$1" | wc -l) == $2)); }
window_measures() { xdotool getwindowgeometry "$(find_window)" | grep -q "Geometry: $1$"; }
registry() { wine reg query "$@" 2>/dev/null | tr -d '\r'; }
has_our_icon() { cmp -n "$(stat -c %s icons/nonet.ico)" icons/nonet.ico <(wrestool -x -t 14 "$1"); }
player_data() { (cd "$data" && find . -type f -exec md5sum {} + | sort); }
games_hold() { grep -qsF "$1" "$data"/games/*.json; }
program_is_whole() { diff -r -x .jpackage.xml "$image" "$program"; }

# Java leaves its temporary copies of fonts, +~JF*, when an upgrade has had to end it.
other_files() {
  find "$WINEPREFIX/drive_c" -path "${data:-}" -prune -o \( -type f -o -iname '*nonet*' \) ! -name '+~JF*' -print | sort
}

installed_versions() {
  local code
  for code in $(wine uninstaller --list | grep -F "$name" | grep -oE '\{[-0-9A-F]+\}'); do
    registry "HKLM\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\$code" /v DisplayVersion |
      awk '/DisplayVersion/ { print $3 }'
  done
}

check_install() {
  local bytes
  bytes=$(stat -c %s "$msi")
  check "the .msi is within its limit ($bytes bytes)" test "$bytes" -le "$(setting mostMsiBytes)"
  other_files >"$scratch/files-before"
  install_msi "$msi"
  data=$profile/AppData/Roaming/$name
  shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/$name.lnk"
  check "a silent install does not start the game" nothing_runs
  check "it is among the installed apps" is "$(installed_versions)" "$version"
  check "the user's own folder holds the whole image" program_is_whole
  check "the Start menu has the shortcut" test -f "$shortcut"
  local file
  for file in "$program/$name.exe" "$program/nonet.exe" "$profile"/AppData/Roaming/Microsoft/Installer/*/nonet.exe; do
    check "${file#"$profile"/} has our icon in every size" has_our_icon "$file"
  done
  # Wine would supply these DLLs itself, but a new PC does not.
  for file in runtime/bin/{vcruntime140,vcruntime140_1,msvcp140}.dll \
    notices/{NOTICES,pdfbox-NOTICE}.txt runtime/legal/java.base/LICENSE; do
    check "$file is installed" test -s "$program/$file"
  done
}

check_window() {
  local log=$scratch/classes.log
  # The first option is what a screen reader turns on; a runtime without support for it would stop here.
  local options=-Djavax.accessibility.assistive_technologies=com.sun.java.accessibility.AccessBridge
  JAVA_TOOL_OPTIONS="$options -Xlog:class+load:file=\"Z:$log\"" start_game
  # With Direct3D on, the window stays blank under Wine.
  check "the game opens a painted board (see $shot)" wait_for 90 board_is_painted
  press "$name" 5
  check "a typed digit is saved" wait_for 60 games_hold '"digit":5'
  check_saving
  close_window
  check "screen-reader support was loaded" grep -q 'accessibility.internal.AccessBridge ' "$log"
  local class
  for class in javax.swing.JFrame com.formdev.flatlaf.FlatLaf nonet.Main; do
    check "$class came from the class-data archive" grep -qF " $class source: shared objects file" "$log"
  done
  echo "   $(grep -c 'shared objects file' "$log") of $(wc -l <"$log") classes did"
}

check_scaling() {
  set_dpi 144
  NONET_HOME="Z:$scratch/scaled" start_game
  check "at 150 % the game opens a painted board" wait_for 90 board_is_painted
  xdotool windowsize "$(find_window)" 900 600
  check "and a window that is made too small grows back" wait_for 30 window_measures 990x840
  close_window
  set_dpi 96
}

set_dpi() {
  wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$1" /f >/dev/null 2>&1
  nothing_runs
}

# The dialog offers the name "sudoku", and the question comes only if it knows which ending will be added.
check_saving() {
  echo old >"$profile/sudoku.txt"
  press "$name" ctrl+s
  check "the system's dialog for saving opens" shows "Save as"
  press "Save as" Return
  check "it asks before replacing a file" wait_for 60 windows_titled "Save as" 2
  xdotool key alt+y
  check "and then replaces it" wait_for 60 grep -qE "^[.1-9]{81}" "$profile/sudoku.txt"
  rm "$profile/sudoku.txt"
}

check_picture() {
  local kept
  kept=$(ls "$data/games")
  JAVA_TOOL_OPTIONS="-Xlog:class+load:file=\"Z:$scratch/picture.log\"" start_game "Z:$scratch/photo.jpg"
  # Any sooner, Enter would cancel the reading.
  check "the game reads a photo" wait_for 90 grep -qs nonet.ui.editor.PictureView "$scratch/picture.log"
  check "and Enter plays it" wait_for 90 plays_on_enter
  close_window
  # Later checks open the same puzzle from a file.
  find "$data/games" -type f -printf '%f\n' | grep -vxF "$kept" | (cd "$data/games" && xargs rm)
}

plays_on_enter() { find_window "$name" >/dev/null && press "$name" Return && games_hold "$puzzle"; }

check_failures() {
  start_game --no-such-option
  check "a bad argument is explained in a window" shows "cannot start"
  close_window "cannot start"
  shell_open "$program/$name.exe" solve
  check "so is a command that has no console to write to" shows "cannot start"
  close_window "cannot start"
  NONET_HOME='C:\a|b' on_russian_windows start_game
  check "so is an impossible data folder, in Russian on a Russian Windows" shows "Не удалось запустить"
  close_window "Не удалось запустить"
  local library
  for library in awt.dll fontmanager.dll; do
    mv "$program/runtime/bin/$library" "$scratch"
    start_game
    check "without $library, Notepad shows the message" shows "$name.*Notepad"
    close_window Notepad
    mv "$scratch/$library" "$program/runtime/bin"
    find "$profile" -name "$name.txt" -delete
  done
}

check_console() {
  check "nonet.exe solves a puzzle" is "$(nonet solve)" "$solution"
  check "it explains in Russian" has "$(nonet explain --language ru)" 'строк'
  local page
  for page in 866 65001; do
    check "a console with code page $page shows Russian" has "$(in_console $page 'solve --language ru absent')" 'найден'
  done
  check "it names an output that cannot be written" has \
    "$({ wine "$program/nonet.exe" generate 1<"$scratch/input.txt"; } 2>&1)" 'could not be written'
  check "it stops quietly when a pipe closes" is \
    "$({ wine "$program/nonet.exe" generate --count 1000000 | head -1 >/dev/null; } 2>&1 | grep -a nonet:)" ""
  check "it writes JSON" has "$(nonet explain --json)" '"placements"'
  printf 'Задача\n%s\n' "$puzzle" | iconv -f utf-8 -t cp1251 >"$scratch/судоку.txt"
  check "it reads a file whose name is outside the code page" is "$(nonet solve "Z:$scratch/судоку.txt")" "$solution"
  check "a Russian Windows reads a Windows-1251 file with a Russian name" is \
    "$(on_russian_windows nonet solve "Z:$scratch/судоку.txt")" "$solution"
  echo "<opensudoku><game data=\"${puzzle//./0}\"/></opensudoku>" >"$scratch/puzzle.xml"
  check "it reads XML" is "$(nonet solve "Z:$scratch/puzzle.xml")" "$solution"
  echo "<html><body><p>$puzzle</p></body></html>" >"$scratch/puzzle.html"
  check "it reads a web page" is "$(nonet solve "Z:$scratch/puzzle.html")" "$solution"
  .ci/tool format.WorkbookTest "$puzzle" "$scratch/puzzle.xlsx"
  check "it reads an Excel workbook" is "$(nonet solve "Z:$scratch/puzzle.xlsx")" "$solution"
  .ci/tool picture.Snapshots "$puzzle" "$scratch/photo.jpg"
  check "it reads a photo" is "$(nonet solve "Z:$scratch/photo.jpg")" "$solution"
  convert "$scratch/photo.jpg" -colorspace CMYK "$scratch/cmyk.jpg"
  check "and a JPEG that Java's own decoder refuses" has "$(nonet solve "Z:$scratch/cmyk.jpg")" "$solution"
  check "it plays other boards" has "$(nonet generate --variant killer)" '^killer:'
  check "it prints a book without a warning" is \
    "$(nonet print --language ru --output "Z:$scratch/book.pdf" | grep -v book.pdf)" ""
  check "the book is a PDF with Russian text" has "$(pdftotext "$scratch/book.pdf" -)" '[аеиоя]'
  check "the runtime knows the Russian locale" has \
    "$(wine "$image/runtime/bin/java.exe" -XshowSettings:locale -version 2>&1)" '\bru_RU\b'
}

check_file_types() {
  local ending
  for ending in sdk sdm ss; do
    check "the game is offered for .$ending" has "$(registry "HKCU\\Software\\Classes\\.$ending" /s)" 'Nonet\.Puzzle'
  done
  local file="$profile/задача 日本 😀 #1 & 100%.sdm"
  echo "$puzzle" >"$file"
  # Wine's shell ignores a user's own file types, so the command is read, and then given as Explorer would give it.
  wine reg export 'HKCU\Software\Classes\Nonet.Puzzle\shell\open\command' "Z:$scratch/command.reg" >/dev/null 2>&1
  check "the offered command hands the game a file" is \
    "$(iconv -f utf-16 -t utf-8 "$scratch/command.reg" | tr -d '\r' | sed -n 's/\\\(.\)/\1/g; s/^@="\(.*\)"$/\1/p')" \
    "\"C:\\users\\$USER\\AppData\\Local\\$name\\$name.exe\" \"%1\""
  start_game "C:\\users\\$USER\\${file##*/}"
  check "the game opens a file of any name" wait_for 90 games_hold "$puzzle"
  check "and shows it" wait_for 90 board_is_painted
  rm "$file"
}

# The game is still running, with the puzzle from the file.
check_upgrade() {
  local kept
  installer/wine/pack.sh "$newer_version" "$scratch/newer.msi"
  rm "$program/nonet.exe"
  press "$name" 7
  check "a move is made before an upgrade" wait_for 60 games_hold '"digit":7'
  check "a newer .msi installs while the game runs" install_by_double_click "$scratch/newer.msi"
  check "it replaces the older one" is "$(installed_versions)" "$newer_version"
  check "the program is whole after that" program_is_whole
  check "the game is open again" wait_for 90 board_is_painted
  check "in one window" windows_titled "$name" 1
  press "$name" 3
  check "and goes on with the same game" wait_for 60 grep -qs '"digit":7.*"digit":3' -r "$data/games"

  installer/wine/pack.sh "$newer_version" "$scratch/newer.msi"
  install_msi "$scratch/newer.msi"
  check "a silent upgrade closes the game and does not start it" nothing_runs
  check "another build of the same version replaces it too" is "$(installed_versions)" "$newer_version"
  echo "mine" >"$data/keep.txt"
  kept=$(player_data)
  installer/wine/pack.sh "$newer_version" "$scratch/newer.msi"
  install_msi "$scratch/newer.msi"
  check "an upgrade leaves the player's data untouched" is "$(player_data)" "$kept"
  check "the program is whole" program_is_whole
  check "so is the shortcut" test -f "$shortcut"
  check "an older .msi is refused" not wine msiexec /i "$msi" /qn
  WINEDEBUG=-all,trace+msgbox wine msiexec /i "$msi" 2>"$scratch/messages.log" &
  local older=$!
  check "with a message" wait_for 90 grep -q "A newer version of $name is already installed" "$scratch/messages.log"
  check "in a window" shows "Install Failed"
  press "Install Failed" Return
  wait "$older" || true
  check "the newer one stays" is "$(installed_versions)" "$newer_version"
}

check_uninstall() {
  local kept
  kept=$(player_data)
  check "it uninstalls" wine msiexec /x "$scratch/newer.msi" /qn
  check "it is not among the installed apps" is "$(installed_versions)" ""
  check "no file of it is left but the player's data" diff "$scratch/files-before" <(other_files)
  check "the registry has no file types or other keys of it" is "$(registry 'HKCU\Software' /s | grep -i nonet)" ""
  check "the player's data is untouched" is "$(player_data)" "$kept"
}

# Wine keeps a shortcut's target in the code page, so only a Russian one can make a shortcut into this user's folder.
check_ordinary_install() {
  check "an ordinary install succeeds" on_russian_windows install_by_double_click "$msi"
  check "and ends with the game open" wait_for 90 board_is_painted
  close_window
  on_russian_windows shell_open "$shortcut"
  check "the shortcut opens it too" wait_for 90 board_is_painted
  check "it uninstalls while the game runs" wine msiexec /x "$msi" /qn
  check "that closes the game" nothing_runs
  check "and removes its folder" test ! -e "$program"
}

# WiX does not run under Wine, but jpackage reads all its options before it looks for WiX.
check_windows_route() {
  check "jpackage accepts the options for --type msi, and the missing WiX is named" has \
    "$(wine "$jdk/bin/java.exe" installer/Build.java msi 2>&1)" 'WiX Toolset 3 is not installed'
  check "it would not have accepted a wrong one" has \
    "$(wine "$jdk/bin/java.exe" installer/Build.java msi --win-per-user 2>&1)" 'Invalid Option.*--win-per-user'
}

start_wine
start_window_manager
localedef -i ru_RU -f UTF-8 "$scratch/ru_RU.UTF-8"
check_install
check_window
check_scaling
check_console
check_picture
check_failures
check_file_types
check_upgrade
check_uninstall
check_ordinary_install
check_windows_route
