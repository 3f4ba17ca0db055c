"""Copies the bundled fonts and their licences into device/fonts from Debian's packages.

Run `apt-get install fonts-lato fonts-roboto-slab fonts-comic-neue`, then `python -m tools.copy_fonts`.
"""

import shutil
from pathlib import Path

import click

from device.fonts import FILES, font_path

PACKAGES = ("fonts-lato", "fonts-roboto-slab", "fonts-comic-neue")
APACHE = Path("/usr/share/common-licenses/Apache-2.0")


@click.command(help=__doc__)
@click.option("--root", type=click.Path(path_type=Path), default="/", help="Where the packages are unpacked.")
def main(root: Path) -> None:
    share = root / "usr/share"
    folder = font_path("regular").parent
    for name in FILES.values():
        source = next((share / "fonts").rglob(name), None)
        if source is None:
            raise click.ClickException(f"{name} is not under {share / 'fonts'}. Install {', '.join(PACKAGES)}.")
        shutil.copyfile(source, folder / name)
    for package in PACKAGES:
        shutil.copyfile(share / "doc" / package / "copyright", folder / f"{package}.txt")
    shutil.copyfile(APACHE, folder / "Apache-2.0.txt")


if __name__ == "__main__":
    main()
