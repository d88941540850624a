"""The window: everything that imports Qt. `app.py` is the place to start reading."""
