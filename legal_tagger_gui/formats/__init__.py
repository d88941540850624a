"""Files in and out: a reader for each format, and the exporters."""
