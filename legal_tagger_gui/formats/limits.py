"""Sizes past which a file is refused. They lie well above what courts produce."""

MAX_FILE_BYTES = 500_000_000
MAX_UNPACKED_BYTES = 1_000_000_000
MAX_PAGES = 5_000
MAX_CHARACTERS = 20_000_000
