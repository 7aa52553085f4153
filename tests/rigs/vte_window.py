"""Runs a command in GNOME Terminal's widget. It needs the system's Python, which has gi."""

import os
import sys
from importlib import import_module

import gi

gi.require_versions({"Gtk": "3.0", "Vte": "2.91"})
GLib, Gtk, Vte = (import_module(f"gi.repository.{name}") for name in ("GLib", "Gtk", "Vte"))

window, terminal = Gtk.Window(title=os.environ["WINDOW_TITLE"]), Vte.Terminal()
terminal.connect("child-exited", Gtk.main_quit)
terminal.spawn_sync(Vte.PtyFlags.DEFAULT, None, sys.argv[1:], None, GLib.SpawnFlags.SEARCH_PATH)
window.add(terminal)
window.show_all()
terminal.grab_focus()
Gtk.main()
