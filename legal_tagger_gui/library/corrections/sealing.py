"""Turn an edit into the text that is stored: JSON, encrypted if the file is protected.

Hashing the quoted words would not do: a hashed name is found by trying names, and a note or a
speaker's name has to be read back.
"""

import base64
import hashlib
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import DecodeError, json

from legal_tagger_gui.library.corrections.edits import Edit

if TYPE_CHECKING:
    from cryptography.fernet import Fernet

SEALED = "sealed:"
_EDIT: json.Decoder[Edit] = json.Decoder(Edit)


def pack(edit: Edit, password: str | None, salt: str) -> str:
    plain = json.encode(edit)
    if password is None:
        return plain.decode()
    return f"{SEALED}{salt}:{_cipher(password, salt).encrypt(plain).decode()}"


def unpack(content: str, password: str | None) -> Edit | None:
    """None if it was sealed with another password, or is of a kind that is not known."""
    try:
        return _EDIT.decode(_unseal(content, password) if content.startswith(SEALED) else content)
    except DecodeError, RecursionError:
        return None


def _unseal(content: str, password: str | None) -> bytes:
    from cryptography.fernet import InvalidToken

    salt, _, token = content.removeprefix(SEALED).rpartition(":")
    try:
        return b"" if password is None else _cipher(password, salt).decrypt(token.encode())
    except InvalidToken:
        return b""


@lru_cache(maxsize=8)
def _cipher(password: str, salt: str) -> Fernet:
    from cryptography.fernet import Fernet

    secret = password.encode(errors="surrogatepass")
    key = hashlib.scrypt(secret, salt=salt.encode(), n=2**15, r=8, p=1, maxmem=2**26, dklen=32)
    return Fernet(base64.urlsafe_b64encode(key))
