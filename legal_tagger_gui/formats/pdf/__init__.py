"""PDF files: their reading text, pictures of their pages, and highlighted copies."""
