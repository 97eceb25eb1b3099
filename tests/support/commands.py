"""Running `pressgang` and git as a user would."""

import os
import subprocess

from click.testing import CliRunner

from generator.cli.main import main


def pressgang(*arguments, status=0):
    """What it printed, on both streams."""
    result = CliRunner().invoke(
        main, [str(each) for each in arguments], env={"PRESSGANG_DEBUG": "1"}, catch_exceptions=False
    )
    assert result.exit_code == status, result.output
    return result.output


def git(folder, *arguments):
    """Without the settings of this machine, or of a hook that runs the tests."""
    settings = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
    settings |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    subprocess.run(["git", "-C", folder, *author, *arguments], env=settings, check=True, capture_output=True)


def commit_all(folder):
    git(folder, "init", "-q")
    git(folder, "add", ".")
    git(folder, "commit", "-q", "-m", "Save")


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    # In one step, so that a preview never meets the file half written.
    saving = path.with_name(".saving")
    saving.write_text(text.replace(old, new, 1), "utf-8")
    saving.replace(path)
