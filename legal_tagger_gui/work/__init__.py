"""The jobs that the window and the command line share, and the processes that run them."""
