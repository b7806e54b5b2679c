"""The `.fjs` layout of flexible job shops.

The first line has the numbers of jobs and machines, and perhaps the mean number of alternatives. A job has
its number of operations, then for each the number of its machines and that many (machine, duration) pairs.
"""

from collections.abc import Iterator

from trafficenvs.errors import InputError
from trafficenvs.jobshop.files.benchmark_files import Row, check_durations, check_machines, numeric_rows
from trafficenvs.jobshop.instance import Instance


def is_flexible(text: str) -> bool:
    """Whether a file under another suffix has three numbers first, or reads as a whole in this layout."""
    try:
        rows = numeric_rows(text)
        return bool(rows and (len(rows[0].numbers) == 3 or parse_flexible(text)))
    except InputError:
        return False


def parse_flexible(text: str) -> Instance:
    """Each job starts a line, and may go on over several. Machines count from 1, or from 0."""
    size, *body = numeric_rows(text) or [Row(1, [], "", 0)]
    if len(size.numbers) not in (2, 3) or not all(map(_is_count, size.numbers[:2])):
        raise InputError(f"Line {size.line}: expected the numbers of jobs and machines.")
    jobs, machines = map(int, size.numbers[:2])
    rows = iter(body)
    read: list[tuple[int, list[list[float]]]] = []
    for row in rows:
        if len(read) == jobs:
            raise InputError(f"Line {row.line}: expected the file to end after its last job.")
        read.append((row.line, _job(row, rows)))
    if len(read) < jobs:
        raise InputError(f"Line {size.line} announces {jobs} jobs, but the file ends after {len(read)}.")
    first = 0 if any(0 in pairs[::2] for _, job in read for pairs in job) else 1
    for line, job in read:
        for pairs in job:
            check_machines(line, pairs[::2], first, machines)
            check_durations(line, pairs[1::2])
    return Instance.from_arrays(*([[pairs[part::2] for pairs in job] for _, job in read] for part in (0, 1)))


def _job(row: Row, later: Iterator[Row]) -> list[list[float]]:
    """Each operation's pairs, end to end."""
    numbers, taken = list(row.numbers), 0

    def take(count: int) -> list[float]:
        nonlocal taken
        while len(numbers) < taken + count:
            if (following := next(later, None)) is None or following.title:
                raise InputError(f"Line {row.line}: the job ends before its last operation does.")
            numbers.extend(following.numbers)
        taken += count
        return numbers[taken - count : taken]

    def take_count(what: str) -> int:
        if not _is_count(count := take(1)[0]):
            raise InputError(f"Line {row.line}: expected a number of {what}, not {count:g}.")
        return int(count)

    operations = [take(2 * take_count("machines")) for _ in range(take_count("operations"))]
    if taken < len(numbers):
        raise InputError(
            f"Line {row.line}: the job's {len(operations)} operations take {taken} numbers, "
            f"which is not where a line ends."
        )
    return operations


def _is_count(number: float) -> bool:
    return number >= 1 and number.is_integer()
