"""Run Tallyroom from a checkout: the same program as `tallyroom`."""

import sys

from app.cli import main

if __name__ == "__main__":
    if sys.argv[1:] == ["--pdf-worker"]:  # how a bundle reads a PDF: see app/importers/pdf/asking.py
        from app.importers.pdf import worker

        worker.main()
    else:
        sys.exit(main())
