# What goes into the bundle. PyInstaller runs this file, and supplies Analysis, PYZ, EXE, COLLECT and workpath.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from app.bundled import ROOT
from scripts.bundle.branding import icon_in, version_resource

LOADED_BY_NAME = ["alembic.op", "alembic.context", "psycopg", "psycopg_binary", "_rl_accel", *collect_submodules("chardet")]
UNWANTED_MODULES = ["tkinter", "mypy", "pytest", "hypothesis", "numpy", "setuptools", "IPython", "PySide6.QtNetwork", "PIL.AvifImagePlugin"]
# Parts of Qt that come along with its plug-ins, and that a window of plain widgets never loads.
UNWANTED_FILES = ["opengl32sw", "Qt6Qml", "Qt6Quick", "Qt6VirtualKeyboard", "qtvirtualkeyboard"]

found = Analysis(
    [str(ROOT / "main.py")],
    datas=[
        *((str(ROOT / folder), folder) for folder in ("db", "resources")),
        *collect_data_files("anyascii"),
        *collect_data_files("chardet"),
    ],
    hiddenimports=LOADED_BY_NAME,
    excludes=UNWANTED_MODULES,
)
libraries = [each for each in found.binaries if not any(name in each[0] for name in UNWANTED_FILES)]
code = PYZ(found.pure)


def program(name, console):
    branding = {"icon": icon_in(Path(workpath)), "version": version_resource()}
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, **branding)


# On Windows a program either always opens a console or never can print to one, so there are two.
if sys.platform == "win32":
    programs = [program("tallyroom", console=False), program("console", console=True)]
else:
    programs = [program("tallyroom", console=True)]
COLLECT(*programs, libraries, found.datas, name="tallyroom")
