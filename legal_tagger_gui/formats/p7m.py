"""Take a document out of its CAdES signed envelope (.p7m). The signature is not checked."""

import base64
import re

from legal_tagger_gui.document.errors import UserError

# The start of a CMS structure: a sequence, its length, and a content type under PKCS #7.
_ENVELOPE = re.compile(rb"\x30.{1,5}\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07", re.DOTALL)
_ARMOUR = re.compile(rb"-----(BEGIN|END) [A-Z0-9 #]+-----")
_BASE64 = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*(?:-----BEGIN [A-Z0-9 #]+-----\s*)?(M[A-Za-z0-9+/]{31})"
)
_MAX_SIGNERS = 20  # each may wrap the envelope of the one before


def is_envelope(data: bytes) -> bool:
    encoded = _BASE64.match(data[:200])
    return bool(_ENVELOPE.match(base64.b64decode(encoded[1]) if encoded else data))


def unwrap(data: bytes) -> bytes:
    """What lies inside all the envelopes; any other data as it is."""
    for _ in range(_MAX_SIGNERS):
        if not is_envelope(data):
            return data
        data = _signed_content(data)
    raise UserError(f"the file has more than {_MAX_SIGNERS} signed envelopes, one inside another")


def _signed_content(data: bytes) -> bytes:
    from asn1crypto.cms import ContentInfo

    try:
        if not _ENVELOPE.match(data):
            data = base64.b64decode(_ARMOUR.sub(b"", data) + b"==")
        envelope = ContentInfo.load(data)
        if envelope["content_type"].native != "signed_data":
            raise UserError("the envelope is encrypted; decrypt it with your signing program first")
        content = envelope["content"]["encap_content_info"]["content"].native
    except (ValueError, TypeError, KeyError) as error:
        raise UserError("the signed envelope is damaged or incomplete") from error
    if not isinstance(content, bytes):
        raise UserError("it is a signature alone: open the document that came with it")
    return content
