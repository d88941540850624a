"""Recognise the words in a picture of a page, offline, with Tesseract."""
