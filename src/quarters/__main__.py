import sys

from quarters.cli import main

sys.exit(main())
