"""The languages. Each is one gettext PO file in this folder, read as it stands."""
