"""Keep a Jupyter that a test starts away from the developer's own files and settings."""

import site

_FOLDERS = (
    "HOME", "USERPROFILE", "IPYTHONDIR",
    "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME",
    "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR",
    "JUPYTERLAB_SETTINGS_DIR", "JUPYTERLAB_WORKSPACES_DIR",
)  # fmt: skip


def isolate(monkeypatch, folder):
    # Packages installed with `pip install --user` must still be found.
    monkeypatch.setenv("PYTHONUSERBASE", site.getuserbase())
    for name in _FOLDERS:
        (folder / name).mkdir(parents=True)
        monkeypatch.setenv(name, str(folder / name))
