"""The bundled fonts. NOTICE.md gives their sources and licences."""

from importlib.resources import files
from pathlib import Path
from typing import Literal

Face = Literal["regular", "bold", "display", "handwriting"]
"""Regular and bold are TrueType, which PDF libraries can embed; the others have PostScript outlines."""

FILES: dict[Face, str] = {
    "regular": "Lato-Regular.ttf",
    "bold": "Lato-Bold.ttf",
    "display": "RobotoSlab-Bold.otf",
    "handwriting": "ComicNeue-Regular.otf",
}


def font_path(face: Face) -> Path:
    return Path(str(files(__name__) / FILES[face]))
