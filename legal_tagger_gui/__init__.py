"""Legal Tagger: an offline reader for judgments, hearing records and administrative acts."""

__version__ = "0.1.0"
