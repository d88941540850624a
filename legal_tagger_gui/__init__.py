"""Legal Tagger: an offline reader for judgments, hearing records and administrative acts."""
