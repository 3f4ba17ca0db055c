"""What `./start` runs: the device or, where nothing can be shown, the demo in the terminal."""

import sys

import click

from device.cli import demo, play


def main(arguments: list[str]) -> int:
    try:
        try:
            play.command.main(arguments, "start", standalone_mode=False)
        except play.NoDisplayError as error:
            click.echo(f"{error.message}\nWith no display to play on, here is the demo instead.\n")
            demo.run_unseen(None)
    except click.ClickException as error:
        error.show()
        return error.exit_code
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
