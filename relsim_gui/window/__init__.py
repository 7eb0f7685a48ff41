"""The main window, and the menus, bars and dialogs around its pages."""

from relsim_gui.window.main_window import MainWindow

__all__ = ["MainWindow"]
