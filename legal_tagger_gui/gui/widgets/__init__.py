"""Small parts that the features share. They show any text as plain text."""
