"""`python -m trafficenvs`."""

import sys

from trafficenvs.cli import main

sys.exit(main())
