import pytest

from engine.words.categories.plurals import Singular, singular_of
from engine.words.lexicon import Lexicon
from engine.words.spelling.family import FamilyWords


def test_mountains_counts_as_mountain(lexicon):
    assert singular_of(lexicon, "MOUNTAINS") == Singular("MOUNTAIN", "counts as MOUNTAIN")


@pytest.mark.parametrize(
    "pair",
    [
        *("ANTS ANT", "ADS AD", "FOXES FOX", "BERRIES BERRY", "MOVIES MOVIE", "HORSES HORSE", "GENES GENE", "TOES TOE"),
        *("MENUS MENU", "LENSES LENS", "QUIZZES QUIZ", "MONDAYS MONDAY", "ROMANS ROMAN", "PLACINGS PLACING"),
        *("MICE MOUSE", "GEESE GOOSE", "WOLVES WOLF", "FIREMEN FIREMAN", "FUNGI FUNGUS", "CRISES CRISIS"),
    ],
)
def test_a_plural_scores_as_its_singular(lexicon, pair):
    plural, singular = pair.split()
    assert singular_of(lexicon, plural).scores_as == singular


def test_of_two_singulars_the_kinder_is_taken(lexicon):
    assert singular_of(lexicon, "BASES").scores_as == "BASIS"


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("PANTS", "naturally plural"),
        ("SCISSORS", "naturally plural"),
        ("SPECIES", "the same in the singular"),
        ("SHEEP", "the same in the singular"),
        *((word, "not a plural") for word in ("NEWS", "PHYSICS", "LENS", "PARIS", "WALRUS", "KANSAS")),
        *((word, "a verb, not a plural") for word in ("EATS", "BEGINS", "ARISES", "POSSESSES")),
        *((word, "") for word in ("MOUNTAIN", "GLASS", "SPECIMEN", "ZORBLES")),
    ],
)
def test_other_words_keep_their_length(lexicon, word, reason):
    assert singular_of(lexicon, word) == Singular(word, reason)


def test_a_family_word_has_a_plural():
    lexicon = Lexicon(FamilyWords(added=frozenset({"ZORBY"})))
    assert singular_of(lexicon, "ZORBIES").scores_as == "ZORBY"


@pytest.mark.parametrize(
    ("word", "natural_in", "singular"),
    [
        ("GLASSES", "Hats, shoes and accessories", "GLASS"),
        ("BOXERS", "clothes", "BOXER"),
        ("FRIES", "Foods", "FRY"),
        ("STAIRS", "Parts of a house", "STAIR"),
        ("FRIES", "foods that start with F", "FRY"),
        ("BOXERS", "clothes that my uncle owns", "BOXER"),
    ],
)
def test_a_plural_may_be_natural_in_one_category(lexicon, word, natural_in, singular):
    assert singular_of(lexicon, word, natural_in) == Singular(word, "naturally plural")
    assert singular_of(lexicon, word, "dog breeds").scores_as == singular_of(lexicon, word).scores_as == singular


@pytest.mark.parametrize(
    "pair",
    [
        *("POLAR BEARS,POLAR BEAR", "BIRDS OF PREY,BIRD OF PREY", "MOTHERS IN LAW,MOTHER IN LAW"),
        *("FIELD MICE,FIELD MOUSE", "PURPLE SOCKS,PURPLE SOCK", "MOJITOS,MOJITO"),
    ],
)
def test_a_phrase_takes_its_plural_on_the_right_word(lexicon, pair):
    plural, singular = pair.split(",")
    assert singular_of(lexicon, plural) == Singular(singular, f"counts as {singular}")


def test_a_known_phrase_has_its_singular_without_its_spaces_too(lexicon):
    assert singular_of(lexicon, "BIRDSOFPREY") == Singular("BIRD OF PREY", "counts as BIRD OF PREY")
