"""The names of encodings. Few commands are given one, so it imports their list on first use."""

import codecs

from relsim_core.errors import InputError

DEFAULT_CODE_PAGE = "cp1252"
COMMON_ENCODINGS = {
    "cp1252": ("Windows-1252", "Western European"),
    "cp1250": ("Windows-1250", "Central European"),
    "cp1251": ("Windows-1251", "Cyrillic"),
    "cp1253": ("Windows-1253", "Greek"),
    "cp1254": ("Windows-1254", "Turkish"),
    "cp1255": ("Windows-1255", "Hebrew"),
    "cp1256": ("Windows-1256", "Arabic"),
    "cp1257": ("Windows-1257", "Baltic"),
    "cp1258": ("Windows-1258", "Vietnamese"),
    "iso8859_2": ("ISO-8859-2", "Central European"),
    "iso8859_15": ("ISO-8859-15", "Western European"),
    "mac_roman": ("Mac Roman", "Western European"),
    "cp850": ("CP850", "Western European, DOS"),
    "koi8_r": ("KOI8-R", "Russian"),
    "cp932": ("Shift JIS", "Japanese"),
    "gb18030": ("GB18030", "Simplified Chinese"),
    "big5": ("Big5", "Traditional Chinese"),
    "cp949": ("CP949", "Korean"),
}
"""Each codec's usual name, and the languages that it is for."""


def codec_named(name: str) -> str:
    """One spelling for each encoding: `Windows-1250` gives `cp1250`."""
    from charset_normalizer.constant import IANA_SUPPORTED
    from charset_normalizer.utils import iana_name

    try:
        codec = iana_name(codecs.lookup(name.strip()).name.removesuffix("-sig"), strict=False)
    except (LookupError, ValueError):
        codec = ""
    if codec not in IANA_SUPPORTED:
        raise InputError(f"“{name}” is not an encoding. Name one such as windows-1250 or latin-1.")
    return codec


def encoding_title(codec: str) -> str:
    if codec in COMMON_ENCODINGS:
        return COMMON_ENCODINGS[codec][0]
    return codec.removesuffix("_sig").upper().replace("_", "-")
