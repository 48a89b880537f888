## The window

window-title = Screwback
# The kind of file that the system's dialog shows.
window-file-filter = Matches, layouts and careers

## Why it cannot be shown. A terminal prints each after "error: ".

window-no-display-variable = there is no display to open the window on (neither DISPLAY nor WAYLAND_DISPLAY is set). The other commands need none
window-no-display-server = there is no display to open the window on (the display server did not answer). The other commands need none
window-no-adapter = no graphics adapter was found. Install a Vulkan, Metal or DirectX 12 driver; on Linux without a GPU, Mesa's software renderer (mesa-vulkan-drivers) is enough
window-not-opened = the window could not be opened: { $cause }
window-closed-after-error = the window closed after an error
