"""What the window can do. Each module has an `install(window)` that adds its commands."""
