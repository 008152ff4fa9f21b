"""The stray bytes that SQLite leaves of a row when it rearranges a page, and that `secure_delete` misses.

They lie in the unallocated gap of a b-tree page (https://sqlite.org/fileformat2.html#b_tree_pages), which
SQLite never reads. VACUUM would clear them too, but it stops all writing until the whole file is done.
"""

import os
from typing import BinaryIO

_HEADER_BYTES = {2: 12, 5: 12, 10: 8, 13: 8}  # By a b-tree page's first byte.
# Any other page begins with a page's number, which below this cannot be mistaken for one of those.
MOST_PAGES = min(_HEADER_BYTES) << 24


def zero_gaps(file: BinaryIO, start: int, length: int, page_size: int) -> None:
    """Nothing else may write to the file meanwhile, and it must have no auto-vacuum pages."""
    file.seek(start)
    pages, is_changed = file.read(length), False
    for at in range(0, len(pages) - page_size + 1, page_size):
        if header := _HEADER_BYTES.get(pages[at]):
            cells, content = int.from_bytes(pages[at + 3 : at + 5]), int.from_bytes(pages[at + 5 : at + 7])
            begin, end = at + header + 2 * cells, at + (content or 2**16)
            if end <= at + page_size and pages.count(0, begin, end) < end - begin:
                file.seek(start + begin)
                file.write(bytes(end - begin))
                is_changed = True
    if is_changed:
        os.fsync(file.fileno())
