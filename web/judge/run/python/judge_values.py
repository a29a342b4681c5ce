"""Values as short text, and as figures. None of this calls the program's own code."""

import re
from collections import Counter, deque
from itertools import islice

UNSET = "\0"
SEQUENCES = (list, tuple, deque)
SETS = (set, frozenset)
WORDLIKE = re.compile(r"[^\W_]")


def is_number(value):
    return type(value) in (int, float) or type(value).__module__ in ("fractions", "decimal")


def number_text(value):
    return "…" if type(value) is int and value.bit_length() > 400 else str(value)


def short(value, room=60):
    kind = type(value)
    if kind is str:
        return repr(value[:room]) + ("…" if len(value) > room else "")
    if value is None or kind in (bool, range):
        return repr(value)
    if is_number(value):
        return number_text(value)
    if isinstance(value, dict):
        return listed("{", dict.items(value), "}", room, lambda pair, left: f"{short(pair[0], left)}: {short(pair[1], left)}")
    if isinstance(value, tuple):
        return listed("(", value, ",)" if len(value) == 1 else ")", room, short)
    if kind in SEQUENCES:
        return listed("[", value, "]", room, short)
    if kind in SETS:
        return listed("{", value, "}", room, short) if value else "set()"
    if kind.__module__ in ("__main__", "solution") and hasattr(value, "__dict__"):
        fields = vars(value).items()
        return listed(kind.__name__ + "(", fields, ")", room, lambda pair, left: f"{pair[0]}={short(pair[1], left)}")
    return f"<{kind.__name__}>"


def listed(opening, items, closing, room, text_of):
    parts = []
    for item in items:
        if room <= 4:
            parts.append("…")
            break
        parts.append(text_of(item, room - 4))
        room -= len(parts[-1]) + 2
    return opening + ", ".join(parts) + closing


def row_of(cells):
    if str not in set(map(type, cells)):
        return UNSET * len(cells)
    if "" not in cells:
        try:
            text = "".join(cells)
            return text if len(text) == len(cells) else None
        except TypeError:
            pass
    return "".join(cell if type(cell) is str and len(cell) == 1 else UNSET for cell in cells)


def grid_of(value, side):
    """Rows of characters that are no letters or digits, which tells a picture from the input's words."""
    if type(value) is str:
        rows = [row[:side] for row in value.split("\n", side)[:side]] if len(value) > 1 else []
    elif type(value) in SEQUENCES:
        items = list(islice(value, side))
        kinds = set(map(type, items))
        if kinds == {str} and max(map(len, items)) > 1:
            rows = [row[:side] for row in items]
        elif kinds and kinds <= {list, tuple}:
            rows = [row_of(row[:side]) for row in items]
        else:
            return None
    else:
        return None
    text = "" if None in rows else "".join(rows)
    return rows if text.strip(UNSET) and "\n" not in text and not WORDLIKE.search(text) else None


def shared_rows(grid, side):
    """The rows of a grid that are the same list as another."""
    rows = list(islice(grid, side)) if type(grid) in SEQUENCES else []
    copies = Counter(map(id, rows))
    return [at for at, row in enumerate(rows) if type(row) is list and copies[id(row)] > 1]


def coordinate(value):
    return str(int(value)) if type(value) is float and value.is_integer() else number_text(value)


def points_of(value, most, known):
    """`known` are the points last seen in it. They keep their order, which a set's own does not."""
    if type(value) not in SEQUENCES + SETS and not isinstance(value, dict):
        return None
    points = []
    for item in islice(value, most):
        if not (isinstance(item, (list, tuple)) and len(item) == 2 and is_number(item[0]) and is_number(item[1])):
            return None
        points.append((coordinate(item[0]), coordinate(item[1])))
    if type(value) in SETS:
        now, before = set(points), set(known)
        return [point for point in known if point in now] + [point for point in points if point not in before]
    return points
