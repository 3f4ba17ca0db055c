"""How people misspell, as against how ink is misread: by ear and by haste, not by the shapes of letters."""

_USUAL, _ODD = 1 / 20, 1 / 600
"""The share of a word's misspellings that one slip has: of a kind that people often make, and of any other."""
_VOWELS = frozenset("AEIOUY")
_SAME_SOUND = [{"C", "S"}, {"C", "K"}, {"S", "Z"}, {"G", "J"}, {"F", "PH"}, {"K", "CK"}, {"X", "KS"}, {"T", "D"}]


def slip_share(written: str, meant: str) -> float:
    """Of the misspellings of `meant`, the share that are `written`. It is 0 if they differ by more than one slip."""
    shares_an_end = written[0] == meant[0] or written[-1] == meant[-1]
    if written == meant or abs(len(written) - len(meant)) > 1 or not shares_an_end:
        return 0
    start = _shared_start(written, meant)
    end = _shared_start(written[start:][::-1], meant[start:][::-1])
    wrong, right = written[start : len(written) - end], meant[start : len(meant) - end]
    letters = wrong + right
    if max(len(wrong), len(right)) > 2:
        return 0
    swapped = wrong == right[::-1]
    doubled = start > 0 and letters == written[start - 1]
    dropped = start > 0 and end > 0 and not wrong
    if swapped or doubled or {wrong, right} in _SAME_SOUND or (start > 0 and set(letters) <= _VOWELS):
        return _USUAL
    if dropped:
        return _USUAL / 5
    return _ODD if max(len(wrong), len(right)) == 1 else 0


def _shared_start(one: str, other: str) -> int:
    differing = (place for place, (left, right) in enumerate(zip(one, other, strict=False)) if left != right)
    return next(differing, min(len(one), len(other)))
