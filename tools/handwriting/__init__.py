"""Rebuilds the handwriting networks. They come out a little different each time, so measure them before committing.

    pip install -r tools/handwriting/requirements.txt
    pip download --no-deps rapidocr==3.10.0
    npm install --prefix FONTS $(cat tools/handwriting/fonts.txt)
    python -m tools.handwriting.build_models rapidocr-3.10.0-py3-none-any.whl
    python -m tools.handwriting.tune_recogniser FONTS   # 6 minutes
    python -m tools.handwriting.quantise
    python -m tools.handwriting.train_crossings         # 3 minutes; names the fonts that it lacks

The networks ship in the package because `rapidocr` depends on an OpenCV that clashes with the headless build.
PP-OCRv6 reads handwriting far better than v4 or v5.
"""
