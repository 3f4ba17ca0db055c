"""Views to draw (everyday ones, and the hardest that a game can produce), and ways to look at the result."""

from dataclasses import replace

import numpy as np
import pygame

from device.flow.views import (
    DONE,
    Answers,
    Busy,
    Clock,
    Countdown,
    Lists,
    Menu,
    Message,
    Mood,
    Picture,
    QrCode,
    Row,
    Score,
    Speller,
    Standings,
    Table,
    View,
    Werds,
    Winner,
)
from device.games.confabulation.figure import Cards
from device.games.crossword.figure import Board
from device.screens import draw
from engine.confabulation.cards import Layout, Placement

SIZES = [(480, 320), (800, 480), (1280, 720), (1920, 1080)]

ROWS = (
    "...............",
    "...............",
    "..........J....",
    "..........U....",
    "....W.....M....",
    "....E.....P....",
    "....R.....Z....",
    "...ODbAWL......",
    "....Z...A......",
    "........F......",
    ".....KWIT?.....",
    "........E......",
    "........RYTHUMZ",
    "...............",
    "...............",
)
BOARD = Board(ROWS, fresh=frozenset((12, col) for col in range(9, 15)))
ASKED = replace(BOARD, marked=frozenset({(12, 11), (4, 4), (5, 4), (6, 4), (0, 0)}))
HAND = ("ABNCDEFGU", "HOLIRNTJK", "MPQSVWXYZ", "EEATSOILN", "DOGCATPIG", "WMQJNZAEI")
LAYOUT = Layout(
    (Placement(3, 3, 1, 2), Placement(0, 0, 0, 0), Placement(1, 2, 3, 1)),
    ((0, 2), (1, 2), (2, 2), (2, 3), (3, 4), (3, 5), (4, 4)),
)


def gradient(width, height):
    down, across = np.indices((height, width))
    return np.dstack([across * 255 // width, down * 255 // height, np.full_like(down, 200)]).astype(np.uint8)


CROP = Picture(gradient(64, 64))
INK = Picture(gradient(420, 70))
FRAME = Picture(gradient(640, 480), ((120, 40), (540, 60), (580, 450), (70, 430)))
QR = QrCode("http://192.168.1.23:8080/join?code=7F3K9Q")

TWO = (Score("Ann", 112, "+31", active=True), Score("Ben", 87))
FOUR = (*TWO, Score("Zoë", 140), Score("Grandpa Joe", 9))
NAMES = ("W" * 20, "Nguyễn Thị Ánh Tuyết", "ÅÉÎÕÜ" * 4, "Anne-Marie Łukasiewi", "M" * 20, "Ẫ" * 20, "Жанна", "Jo")
EIGHT = tuple(Score(name, 888 - 111 * n, "+112" if n < 2 else "", n == 1) for n, name in enumerate(NAMES))
FAMILY = tuple(
    Score(name, 74 - 9 * n, f"+{n + 3}", n == 0)
    for n, name in enumerate(("Ann", "Ben", "Cara", "Dev", "Éloïse", "Femi", "Grandpa Joe", "Hana"))
)
CAPTION = (
    "Three werds, 131 points, over to Nguyễn Thị Ánh Tuyết. Say each werd aloud as you think it was meant, and "
    "then press YES if every guess was right, or NO if any one of them was wrong. Don't tell anyone."
)
NOTICE = (
    "The camera has stopped answering, so tiles have to be entered on the buttons for now. "
    "Check its ribbon cable, then choose Camera in the settings to try again."
)
HOW_TO = Message(
    "How to play Skrabbil",
    (
        "Lay tiles to make a werd: anything that sounds like a word but is spelled wrong.",
        "The next player says it aloud. If they guess what you meant, you score.",
        "Think a werd is really a word? Challenge it, and take the points if it is.",
        "The highest score wins when the tiles run out.",
    ),
)
SETTINGS = Menu(
    tuple(
        Row(*parts)
        for parts in [
            ("Cards in a hand", "6"), ("Round length", "3 minutes"), ("Overlapping cards", "allowed"),
            ("Scoring", "longest word wins"), ("Shared words", "both score"), ("Spelling", "checked on a challenge"),
            ("Theme", "table"), ("Voice", "on"), ("Volume", "7"), ("Camera", "aim it"), ("Phones", "off"),
            ("Delete a player",), ("Delete a game",), ("Back",),
        ]
    ),
    selected=3,
    prompt="House rules",
)  # fmt: skip
JUDGED = (
    Row("MOUNTAINS", "counts as MOUNTAIN", 5, Mood.GOOD),
    Row("VALLEY", "", 3, Mood.GOOD),
    Row("CREEK", "your cards have no K", 0, Mood.BAD),
    Row("GLASIER", "misspelled", 0, Mood.BAD),
    Row("PHOTOSYNTHESIS", "the table decides whether it fits", 11, Mood.ASKING),
)
AWARDS = (
    Row("Worst spelling that worked", "FOTOGRAFF, by Nguyễn Thị Ánh Tuyết", mood=Mood.TRIUMPH),
    Row("Best steal", "Ben took KWIT from Ann", 26, Mood.TRIUMPH),
    Row("Real words that nobody caught", "NITE, THRU, LITE and GREY", mood=Mood.TRIUMPH),
)
READ = tuple(
    replace(row, ink=INK)
    for row in (*JUDGED, Row("POLAR BEAR", "or POLAR BEAN? Your cards would have to overlap", 6, Mood.ASKING))
)
EIGHT_WERDS = Werds(
    (
        Row("WUMMENZWAREHOWS", points=1458),
        *(Row(w, points=12) for w in ("WO", "UMz", "MAWW", "MI", "EKWIP", "NU", "ZQ")),
    ),
    "Did Nguyễn Thị Ánh Tuyết guess them all?",
)
NAME = Speller("Who is playing?", "Grandp", ("ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ" + DONE), "Hold NO to rub out")
TILE = Speller("Which letter is at L13?", "", ("STU", "VWX", "YZ?"))
READINGS = Menu(
    (Row("GLACIER"), Row("GLASIER"), Row("GLAZIER"), Row("Misspelled"), Row("Not a word")), 1, "What is this?"
)
KEYS = ("Back", "Next", "Choose")
GUESS = ("Wrong", "Challenge", "Guessed it")

EVERYDAY = {
    "home": View(
        "Wordwarden",
        Menu(
            (
                Row("Confabulation", "spell from cards, against the clock"),
                Row("Skrabbil", "misspell on purpose"),
                Row("Dikshunary"),
                Row("Settings"),
            ),
            0,
            "What shall we play?",
        ),
        ("", "Next", "Choose"),
        caption="What shall we play?",
    ),
    "settings": View("Settings", SETTINGS, KEYS),
    "how to": View("Skrabbil", HOW_TO, ("Back", "", "Got it")),
    "turn": View(
        "Skrabbil",
        Message("Ann's turn", ("Lay your tiles, then press YES.",)),
        ("Skip", "More", "Tiles are down"),
        BOARD,
        TWO,
        "Over to Ann.",
    ),
    "werd": View(
        "Skrabbil",
        Werds((Row("RYTHUMZ", points=31),), "Did Ben guess it?"),
        GUESS,
        BOARD,
        FOUR,
        "One werd, 31 points, over to Ben.",
    ),
    "werds": View(
        "Skrabbil",
        Werds(
            (Row("KWIt", "guessed", 22, Mood.GOOD), Row("LAFTER", "a real word", 9, Mood.BAD)), "Did Ben guess them?"
        ),
        GUESS,
        None,
        TWO,
    ),
    "eight werds": View("Skrabbil", EIGHT_WERDS, GUESS, BOARD, FOUR),
    "gap": View(
        "Skrabbil",
        Message("Gap at F8", ("Tiles go in one unbroken line.",), Mood.BAD),
        ("Type it", "", "Look again"),
        ASKED,
        FAMILY,
        notice="No speaker was found.",
    ),
    "tile": View("Skrabbil", TILE, ("S T U", "V W X", "Y Z blank"), ASKED, TWO),
    "crop": View(
        "Skrabbil", Menu((Row("O"), Row("Q"), Row("Another letter")), 0, "Which tile is at H8?"), KEYS, CROP, TWO
    ),
    "name": View("Players", NAME, ("A to I", "J to R", "S to Z, done")),
    "ink": View("Ann's list", READINGS, KEYS, INK, FOUR, "Is this glacier?"),
    "aim": View(
        "Camera",
        Message("That's a good view", ("The whole board is in sight.",), Mood.GOOD),
        ("Back", "", "Done"),
        FRAME,
    ),
    "countdown": View("Round 2", Countdown(3, "Science terms"), ("", "", "Skip"), scores=FOUR),
    "clock": View("Round 2", Clock(167, 180, "Science terms"), ("End round", "Pause", ""), scores=FOUR),
    "paused": View(
        "Round 2",
        Clock(600, 600, "Things you might find at the back of a cupboard", True, "Paused"),
        ("End round", "", "Carry on"),
        scores=FAMILY,
    ),
    "last seconds": View("Round 2", Clock(7, 180, "Animals"), ("End round", "Pause", ""), caption="Ten seconds!"),
    "busy": View("Round 2", Busy("Reading Ann's list", 0.6), ("Cancel", "", "")),
    "judged": View("Round 2", Table(JUDGED, "Ann scores 19"), ("Change", "Show me", "Next player"), scores=FOUR),
    "answers": View("Round 2", Answers("Ann: 25 points", READ, 4, "2 marks to look at"), KEYS),
    "many answers": View("Round 2", Answers("Ann: 25 points", READ * 2, 4, "4 marks to look at"), KEYS),
    "lists": View(
        "Round 2", Lists(tuple(Answers(each.name, READ, note="25") for each in FOUR), (1, 4), "Does it fit?", INK), KEYS
    ),
    "long list": View("Round 2", Table(JUDGED * 4, "Ann scores 76"), ("Change", "Show me", "Next player"), scores=FOUR),
    "hand": View(
        "Ann's cards",
        Menu((Row("M"), Row("W"), Row("Another letter")), 0, "Which letter is this?"),
        KEYS,
        Cards(HAND, marked=(2, 1, 2)),
    ),
    "show me": View(
        "Round 2", Message("You could have had NEUTRON", ("4 points",)), ("", "", "Next"), Cards(HAND, LAYOUT), TWO
    ),
    "drum roll": View("Challenge", Message("Is NITE a real word?", mood=Mood.SUSPENSE), ("", "", "Skip"), BOARD, TWO),
    "standings": View("Round 2", Standings(FAMILY[:4], 3, "After two rounds"), ("", "", "Skip"), caption="Ben has 65."),
    "all standings": View("Game over", Standings(FAMILY, 8, "Final scores"), ("", "", "Awards")),
    "winner": View(
        "Game over",
        Winner(("Zoë",), "wins!", ("A family record! The old one was 131.", "Handshakes all round.")),
        ("Home", "Awards", "Play again"),
        scores=FOUR,
    ),
    "awards": View("Game over", Table(AWARDS, "Tonight's awards"), ("", "", "Done")),
    "phones": View(
        "Phones", Message("Join by phone", ("Scan this, or visit", QR.text), Mood.ASKING), ("Back", "", ""), QR
    ),
}

HARD_PANELS = {
    "message": replace(HOW_TO, headline=f"{NAMES[0]} wins!", mood=Mood.TRIUMPH),
    "menu": replace(SETTINGS, selected=13),
    "names": Menu(tuple(Row(name, "12 wins", 888) for name in NAMES), 5, "Who challenges?"),
    "table": Table(AWARDS + JUDGED * 4, "Tonight's awards"),
    "werds": EIGHT_WERDS,
    "speller": replace(NAME, text=NAMES[0]),
    "clock": EVERYDAY["paused"].panel,
    "countdown": Countdown(3, "Things you might find at the back of a cupboard"),
    "busy": Busy(f"Reading {NAMES[0]}'s list", 0.3),
    "winner": Winner(tuple(NAMES[:2]), "share the win!", ("Handshakes all round.",)),
    "standings": Standings(EIGHT, 8, "After twelve rounds"),
}
FIGURES = {
    "none": None,
    "board": ASKED,
    "ink": INK,
    "frame": FRAME,
    "hand": Cards(HAND + HAND[:4], marked=(9, 2, 2)),
    "layout": Cards(HAND, LAYOUT),
    "qr": QR,
}


def crowded(panel, figure):
    """With the most of everything around it."""
    buttons = ("Not what I meant", "Challenge this werd", f"{NAMES[1]} guessed it")
    return View("Skrabbil: AYNHARKKY, turn 28", panel, buttons, figure, EIGHT, CAPTION, NOTICE)


def shown(view, size=(800, 480), **options):
    surface = pygame.Surface(size, depth=32)
    return surface, draw(surface, view, **options)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def texts(drawn):
    return [text.text for text in drawn.texts]


def find(drawn, words):
    return next(text for text in drawn.texts if text.text == words)


def touch(drawn, point):
    return next((gesture for rect, gesture in drawn.targets if rect.collidepoint(point)), None)
