import sys

from relsim_core.cli import main

if __name__ == "__main__":
    sys.exit(main())
