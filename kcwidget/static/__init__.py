"""The built front end. `npm run build` in js/ makes it."""

from importlib.resources import files


def bundled(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")
