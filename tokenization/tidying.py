"""The one form of text that both processors give their tokenizers."""

import unicodedata

_PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")


def plain_form(text: str) -> str:
    """NFKC, with straight quotes and single spaces."""
    if not text.isascii():
        # Half of an emoji, as cut-off JSON leaves it, would make a tokenizer refuse the whole batch.
        text = unicodedata.normalize("NFKC", text).translate(_PLAIN_QUOTES).encode(errors="ignore").decode()
    return " ".join(text.split())
