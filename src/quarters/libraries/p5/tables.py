"""The package's tables."""

from quarters.libraries.p5.strings import load_strings

_SEPARATORS = {"csv": ",", "ssv": ";", "tsv": "\t"}


class Table:
    """Its first row counts as a row, and also names the columns."""

    def __init__(self, path: str, seperator: str) -> None:
        self.data = [line.split(seperator) for line in load_strings(path)]

    def get_row_count(self) -> int:
        return len(self.data)

    def get_column_count(self) -> int:
        return len(self.data[0])

    def get_column(self, name: str) -> list[str]:
        at = self.data[0].index(name)
        return [row[at] for row in self.data]

    def get_row(self, index: str) -> list[str] | None:
        return next((row for row in self.data if row[0] == index), None)

    def get_array(self) -> list[list[str]]:
        return self.data

    getRowCount, getColumnCount, getArray = get_row_count, get_column_count, get_array
    getColumn, getRow = get_column, get_row


def load_table(path: str, mode: str = "csv") -> Table:
    if mode not in _SEPARATORS:
        raise ValueError(f"load_table() reads {', '.join(_SEPARATORS)}, not {mode!r}.")
    return Table(path, _SEPARATORS[mode])
