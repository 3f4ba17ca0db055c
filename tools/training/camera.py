"""What light, a lens and a sensor do to a clean picture. Pictures are 8-bit, grey or colour."""

import cv2
import numpy as np
from numpy.random import Generator

from vision.network import Floats
from vision.reading import Image


def degrade(rng: Generator, picture: Image, softness: float = 1.0) -> Image:
    """Every fault, each at random. `softness` is about the worst blur, as a Gaussian's sigma in pixels."""
    return record(rng, blur(rng, light(rng, picture), softness))


def clouds(rng: Generator, shape: tuple[int, ...], rows: int, columns: int) -> Floats:
    """Smooth noise with a spread near 1, and about this many bumps each way."""
    coarse = rng.standard_normal((max(rows, 2), max(columns, 2)), np.float32)
    return np.asarray(cv2.resize(coarse, (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC), np.float32)


def light(rng: Generator, picture: Image) -> Image:
    """Uneven light, a colour cast, hard shadows, glare and haze."""
    small = (picture.shape[0] // 4 + 1, picture.shape[1] // 4 + 1)
    gain = np.exp(clouds(rng, small, 2, 2) * rng.uniform(0, 0.22)) * rng.uniform(0.7, 1.2)
    if rng.random() < 0.25:
        edge = np.clip(clouds(rng, small, 3, 3) * rng.uniform(2, 20), 0, 1)
        gain *= 1 - edge * rng.uniform(0.2, 0.65)
    veil = np.full(small, rng.uniform(0, 0.3) if rng.random() < 0.3 else 0, np.float32)
    if rng.random() < 0.25:
        spot = np.clip((clouds(rng, small, 4, 4) - rng.uniform(0.3, 1.2)) * rng.uniform(0.5, 4), 0, 1)
        veil = np.maximum(veil, spot * rng.uniform(0.2, 0.75))
    channels = 1 if picture.ndim == 2 else 3
    cast = np.exp(rng.normal(0, 0.2 if rng.random() < 0.25 else 0.06, channels))
    size = picture.shape[1::-1]
    gains = cv2.resize(cv2.convertScaleAbs(cv2.merge([gain * (1 - veil) * tint for tint in cast]), alpha=128), size)
    lit = cv2.multiply(picture, gains, scale=1 / 128)
    if not veil.any():
        return lit
    return cv2.add(lit, cv2.resize(cv2.convertScaleAbs(cv2.merge([veil] * channels), alpha=255), size))


def blur(rng: Generator, picture: Image, softness: float) -> Image:
    """Poor focus, shake, too few pixels (more so one way, under a low camera), and a phone's sharpening."""
    size = picture.shape[1::-1]
    if rng.random() < 0.5:
        shrink = 1 / (1 + softness * rng.random() * rng.uniform(0.3, 1.3, 2))
        small = cv2.GaussianBlur(picture, (3, 3), 0.3 / shrink[0], sigmaY=0.3 / shrink[1])
        picture = cv2.resize(cv2.resize(small, None, fx=shrink[0], fy=shrink[1]), size)
    elif rng.random() < 0.6:
        picture = cv2.GaussianBlur(picture, (0, 0), 0.3 + softness * rng.random() ** 2)
    if rng.random() < 0.1:
        streak = np.zeros((7, 7), np.float32)
        x, y = np.clip(rng.normal(0, softness, 2), -3, 3).round().astype(int).tolist()
        cv2.line(streak, (3 - x, 3 - y), (3 + x, 3 + y), (1.0,))
        picture = cv2.filter2D(picture, -1, streak / streak.sum())
    if rng.random() < 0.3:
        amount = rng.uniform(0.3, 1.3)
        picture = cv2.addWeighted(picture, 1 + amount, cv2.GaussianBlur(picture, (7, 7), rng.uniform(1, 2)), -amount, 0)
    return picture


def record(rng: Generator, picture: Image) -> Image:
    """Exposure, tone curve, noise and JPEG."""
    exposure = rng.uniform(0.15, 0.6) if rng.random() < 0.15 else rng.uniform(0.85, 1.15)
    curve = 255 * exposure * np.linspace(0, 1, 256) ** np.exp(rng.normal(0, 0.2))
    picture = cv2.LUT(picture, np.clip(curve, 0, 255).astype(np.uint8))
    coarseness = int(rng.integers(1, 4))
    shape = (picture.shape[0] // coarseness, picture.shape[1] // coarseness, *picture.shape[2:])
    noise = cv2.resize(rng.integers(0, 256, shape, np.uint8), picture.shape[1::-1])
    strength = 0.1 * rng.random() ** 2 * min(exposure + 0.2, 1)
    picture = cv2.addWeighted(picture, 1, noise, strength, -128 * strength)
    if rng.random() < 0.6:
        saved = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(40, 95))])[1]
        picture = np.asarray(cv2.imdecode(saved, cv2.IMREAD_UNCHANGED))
    return picture
