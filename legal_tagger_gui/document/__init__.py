"""The data that every other part shares: a document and what is found in it."""
