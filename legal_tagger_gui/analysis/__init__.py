"""Analysis: from the reading text of a document to its annotations."""
