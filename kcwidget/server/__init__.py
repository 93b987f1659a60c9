"""`kcwidget serve`: lessons as a web page for a class, on Voilà."""
