# Tells from a screenshot whether the board is painted, by the colours of the light theme and not by position.

shot=target/installer/screenshot.png

# pixels KEY: how many pixels of the screenshot have nearly that colour of the board.
pixels() {
  local colour
  colour=$(sed -n "s/^Board\.$1 *= *//p" src/main/resources/nonet/ui/theme/FlatLightLaf.properties)
  convert "$shot" -alpha off -fuzz 4% -fill black +opaque "$colour" \
    -fuzz 0 -fill white +opaque black -format '%[fx:round(mean*w*h)]' info:
}

board_is_painted() {
  local window
  window=$(find_window) && import -window "$window" "$shot" 2>/dev/null &&
    (($(pixels thickLine) > 1500 && $(pixels thinLine) > 1500 && $(pixels given) > 1000))
}
