"""Word's older formats: binary DOC and RTF."""
