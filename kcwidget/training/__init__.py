"""Train the expert's evaluator: `python -m kcwidget.training`. Needs the `train` extra."""
