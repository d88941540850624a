"""Training and scoring of the bundled models. The application never imports this package."""
