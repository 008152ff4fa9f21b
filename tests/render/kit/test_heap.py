from types import SimpleNamespace

from render.kit import heap


def test_memory_is_given_back_only_after_the_process_has_grown(monkeypatch):
    process = SimpleNamespace(size=0, trimmed_at=[])

    def malloc_trim(_):
        process.trimmed_at.append(process.size)
        process.size -= 5

    monkeypatch.setattr(heap, "_glibc", SimpleNamespace(malloc_trim=malloc_trim))
    monkeypatch.setattr(heap, "_lowest", 0)
    monkeypatch.setattr(heap, "resident_bytes", lambda: process.size)
    for size in (100, 104, 105, 80, 89, 90):
        process.size = size
        heap.trim(slack=10)

    assert process.trimmed_at == [100, 105, 90]
