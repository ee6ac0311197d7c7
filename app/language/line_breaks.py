"""Where a line of text may be broken, for text that Tallyroom lays out itself."""

import re

_JAPANESE = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
_NEVER_FIRST = "、。，．・：；？！）」』ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
_NEVER_LAST = "（「『"
_BREAK = re.compile(f"(?<= )(?! )|(?<=[{_JAPANESE}])(?<![{_NEVER_LAST}])(?![ {_NEVER_FIRST}])")


def unbreakable_pieces(text: str) -> list[str]:
    """Words with the spaces after them. Japanese has no spaces, and breaks after nearly any character."""
    return [piece for piece in _BREAK.split(text) if piece]
