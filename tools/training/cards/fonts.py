"""Card designers use showier type than tile makers. `python -m tools.training.cards.fonts` lists the packages."""

from functools import cache
from pathlib import Path

from tools.training.fonts import FONT_FOLDER, font_paths

DISPLAY = {
    "fonts-averia-sans-gwf": "AveriaSansGWF-Bold",
    "fonts-bebas-neue": "BebasNeue-Bold",
    "fonts-comfortaa": "Comfortaa-Regular Comfortaa-Bold",
    "fonts-dosis": "Dosis-Medium Dosis-Bold",
    "fonts-ebgaramond": "EBGaramond08-Regular",
    "fonts-go": "Go-Bold Go-Mono-Bold",
    "fonts-inconsolata": "Inconsolata",
    "fonts-linuxlibertine": "LinBiolinum_RB LinLibertine_RB",
    "fonts-play": "Play-Bold",
    "fonts-sora": "Sora-Regular Sora-ExtraBold",
    "fonts-urw-base35": "URWBookman-Demi NimbusMonoPS-Bold NimbusSans-BoldItalic",
    "fonts-vollkorn": "Vollkorn-Bold",
    "fonts-yanone-kaffeesatz": "YanoneKaffeesatz-Bold",
}


@cache
def card_fonts() -> tuple[Path, ...]:
    by_name = {path.stem: path for path in sorted(FONT_FOLDER.rglob("*.[ot]tf"))}
    try:
        return font_paths() + tuple(by_name[name] for name in " ".join(DISPLAY.values()).split())
    except KeyError as missing:
        raise SystemExit(f"The font {missing} is missing. Run: sudo apt install {' '.join(DISPLAY)}") from None


if __name__ == "__main__":
    print(*DISPLAY)
