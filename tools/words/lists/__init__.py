"""Our own word lists, which mend and add to the public sources. All are model-labelled."""

from importlib.resources import files


def read_sections(name: str) -> dict[str, list[str]]:
    """The words under each [heading] of a list."""
    sections: dict[str, list[str]] = {}
    for line in files(__name__).joinpath(name).read_text("utf-8").splitlines():
        if line.startswith("["):
            words = sections[line.strip("[]")] = []
        elif entries := line.partition("#")[0].split():
            words += entries
    return sections
