"""`getpass`, which asks the host for a line that is not shown."""

import getpass as _getpass
import sys

from quarters.core.session import NO_MORE_INPUT
from quarters.libraries.current import session
from quarters.libraries.standard import stand_in_for


def getpass(prompt: str = "Password: ", stream: object = None, **look: object) -> str:
    sys.stdout.write(prompt)
    line = session.read_line(prompt, is_hidden=True)
    if line is None:
        raise EOFError(NO_MORE_INPUT)
    return line


stand_in_for(_getpass, globals())
