"""The view of one document: its pages or its typeset text, with the marks drawn over them."""
