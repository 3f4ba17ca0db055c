"""How the checks in this folder report."""


def check(description: str, passed: object) -> None:
    if not passed:
        raise SystemExit(f"FAILED: {description}")
    print(f"ok: {description}", flush=True)
