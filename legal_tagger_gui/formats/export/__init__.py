"""The files that an export writes anew, as opposed to marks added inside an original."""
