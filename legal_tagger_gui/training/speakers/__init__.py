"""Train, export and score the model that links Chinese speaker labels to participants."""
