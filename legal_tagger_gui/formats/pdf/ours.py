"""The signs by which we know what an earlier export added to a PDF."""

NAME_PREFIX = "legal-tagger-"  # begins the /NM of each of our annotations
APPENDIX_TAG = "LegalTaggerAppendix"  # a key of the page, and a mark on its content
