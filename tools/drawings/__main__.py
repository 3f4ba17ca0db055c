from pathlib import Path

from device.settings import Settings
from tools.drawings.panel import draw_panel
from tools.drawings.stand import draw_stand
from tools.drawings.wiring import draw_wiring

DOCS = Path(__file__).parents[2] / "docs"

if __name__ == "__main__":
    (DOCS / "wiring.svg").write_text(draw_wiring(Settings()), encoding="utf-8")
    (DOCS / "panel.svg").write_text(draw_panel(), encoding="utf-8")
    (DOCS / "stand.svg").write_text(draw_stand(Settings()), encoding="utf-8")
