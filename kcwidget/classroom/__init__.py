"""Teaching a class: marks, rosters and worksheets."""
