"""Train, export and score the entity taggers."""
