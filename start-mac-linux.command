#!/bin/sh
# Double-click this on macOS or Linux. It finds Python, and launcher.py does the rest.

# A file manager on Linux runs a program with no window, and so with no TERM.
if [ ! -t 1 ] && [ "${TERM:-dumb}" = dumb ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    for terminal in "gnome-terminal --" "ptyxis --" "konsole -e" "xfce4-terminal -x" "x-terminal-emulator -e" "xterm -e"; do
        # shellcheck disable=SC2086 # each is a program and its option
        command -v "${terminal% *}" >/dev/null && exec $terminal "$0" "$@"
    done
fi

fail() {
    printf 'Press Enter to close. 按回车键关闭。'
    read -r _
    exit 1
}

# On macOS, python3 may be Apple's, which is old, while a newer one is there under its full name.
for python in python3 python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        trap : INT # Ctrl-C is for the site, which stops in its own time
        "$python" "$(dirname "$0")/launcher.py" "$@" || fail
        exit
    fi
done
echo "puzzlesite needs Python 3.11 or newer, and this computer has none."
echo "Get it from https://www.python.org/downloads/, install it, and double-click this file again."
echo "需要 Python 3.11 或更新的版本。请从上面的网址下载并安装，然后再双击这个文件。"
fail
