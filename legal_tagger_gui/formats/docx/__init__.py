"""Word documents: one walk over the XML serves both the reader and the marked copy."""
