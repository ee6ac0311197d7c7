"""python3 scripts/run.py windows               build dist/tallyroom-setup.exe and the zip, and prove them
python3 scripts/run.py windows test [ARGS]   on Debian: run the tests in Windows' Python, under Wine
"""

import sys

from app.bundled import FONTS

from .packing import BUNDLE, pack


def on_windows() -> None:
    from ..bundle import build
    from .proof import prove_the_zip

    build(BUNDLE.parent)
    prove_the_zip(pack().zip)


def on_debian(arguments: list[str]) -> None:
    from .proof import prove_under_wine
    from .toolchain import windows_python

    with windows_python() as python:
        if arguments[:1] == ["test"]:
            # Wine drops QT_ settings, but passes on what follows WINE.
            python.run("-m", "pytest", *arguments[1:], WINEQT_QPA_FONTDIR=f"Z:{FONTS}")
            return
        python.run("-m", "scripts.bundle")
        python.copy_licences(BUNDLE / "licences")
    prove_under_wine(pack())


if sys.platform == "win32":
    on_windows()
else:
    on_debian(sys.argv[1:])
