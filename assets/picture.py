#!/usr/bin/env python3
"""Runs the explorer in tmux, presses keys, and draws its last screen as a PNG or all as a GIF.

With no arguments it makes the README's picture. It needs tmux, ImageMagick and DejaVu Sans Mono.
"""

import argparse
import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

WIDTH, HEIGHT, MARGIN = 10, 20, 12  # of a cell, and around the screen, in pixels
DARK = {"paper": "#1b1e26", 39: "#d8dce5", 31: "#f07178", 32: "#7fc98f", 35: "#d39bf0", 36: "#5fc4d8"}
LIGHT = {"paper": "#ffffff", 39: "#1f2328", 31: "#c4262e", 32: "#1a7f37", 35: "#9a32b8", 36: "#0b7c8f"}
SHADES = {"░": 0.2, "▒": 0.45, "▓": 0.7}
BLOCKS = {"▀": (0, 4)} | {glyph: (7 - i, 8) for i, glyph in enumerate("▁▂▃▄▅▆▇█")}  # in eighths
TOUR = "j,j,j Up Up,z z,Down,Down,2,t Enter,Enter Enter,Enter 3 4"


def screens(command, size, steps):
    """Yields the screen after each step, which is some keys set apart by commas."""
    with tempfile.TemporaryDirectory() as folder:
        def tmux(*words):
            start = ["tmux", "-u", "-f", os.devnull, "-S", f"{folder}/socket"]
            return subprocess.check_output([*start, *words], encoding="utf-8")

        tmux("new-session", "-d", "-x", str(size[0]), "-y", str(size[1]), command)
        time.sleep(0.4)
        for step in steps:
            for key in step.split(","):
                tmux("send-keys", key)
                time.sleep(0.05)
            time.sleep(0.3)
            yield tmux("capture-pane", "-p", "-e", "-N")
        tmux("kill-server")


def cells(screen):
    """Yields each cell's column, line, glyph, colour code and attribute codes."""
    colour, attributes = 39, set()
    for y, line in enumerate(screen.splitlines()):
        x = 0
        for codes, glyph in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            if glyph:
                yield x, y, glyph, colour, attributes
                x += 1
                continue
            for code in map(int, re.sub(r"38;5;(\d)", r"3\1", codes or "0").split(";")):
                if code == 0:
                    colour, attributes = 39, set()
                elif 30 <= code <= 39:
                    colour = code
                else:
                    attributes = attributes | {code}


def drawing(screen, theme):
    """Yields ImageMagick's drawing commands. Blocks are rectangles, so that they join up."""
    for x, y, glyph, colour, attributes in cells(screen):
        left, top = MARGIN + x * WIDTH, MARGIN + y * HEIGHT
        ink, opacity = theme[colour], 0.55 if 2 in attributes else 1

        def block(start, end):
            return f"rectangle {left},{top + HEIGHT * start // 8} {left + WIDTH - 1},{top + HEIGHT * end // 8 - 1}"

        if 7 in attributes:
            yield f"fill '{ink}' {block(0, 8)}"
            ink = theme["paper"]
        yield f"fill '{ink}{round(255 * opacity * SHADES.get(glyph, 1)):02x}'"
        if glyph in SHADES or glyph in BLOCKS:
            yield block(*BLOCKS.get(glyph, (0, 8)))
        elif glyph != " ":
            font = "DejaVu-Sans-Mono" + ("-Bold" if 1 in attributes else "")
            escaped = re.sub(r"(['\\])", r"\\\1", glyph)
            yield f"font {font} text {left},{top + 15} '{escaped}'"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--command", default="target/release/kings")
    parser.add_argument("--size", default="90x26")
    parser.add_argument("--keys", default=TOUR, help="by their names in tmux; a space ends a frame")
    parser.add_argument("--light", action="store_true")
    parser.add_argument("--output", default="assets/explorer.gif")
    options = parser.parse_args()
    columns, lines = map(int, options.size.split("x"))
    theme = LIGHT if options.light else DARK
    shots = list(screens(options.command, (columns, lines), options.keys.split(" ")))
    is_animated = options.output.endswith(".gif")
    canvas = f"viewbox 0 0 {columns * WIDTH + 2 * MARGIN} {lines * HEIGHT + 2 * MARGIN}"
    paper = f"{canvas} fill '{theme['paper']}' color 0,0 reset font-size 17"
    with tempfile.TemporaryDirectory() as folder:
        frames = []
        for screen in shots if is_animated else shots[-1:]:
            path = Path(folder, f"{len(frames)}.mvg")
            path.write_text("\n".join([paper, *drawing(screen, theme)]), encoding="utf-8")
            frames.append(f"mvg:{path}")
        packing = ["+dither", "-colors", "48", "-layers", "OptimizeFrame"] if is_animated else []
        convert = ["convert", "-delay", "250", *frames, "-strip", "-depth", "8", *packing, options.output]
        subprocess.run(convert, check=True)


main()
