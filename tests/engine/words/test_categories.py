import gc
import weakref

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from engine.words.categories.judge import (
    Fit,
    Verdict,
    category_answers,
    category_key,
    category_words,
    judge_category,
    unload_judge,
)
from engine.words.categories.matching import list_for
from engine.words.categories.meanings import meanings
from engine.words.categories.wording import Role, read_phrase
from engine.words.lexicon import Lexicon
from engine.words.spelling.family import FamilyWords


def verdicts(lexicon, category, words):
    return {judge_category(lexicon, category, word).verdict for word in words.split()}


def test_unloading_frees_the_judges_tables_and_they_load_again(lexicon):
    assert verdicts(lexicon, "a kind of boat", "KAYAK") == {Verdict.YES}
    tables = weakref.ref(meanings())
    unload_judge()
    gc.collect()
    assert tables() is None
    assert verdicts(lexicon, "a kind of boat", "YACHT") == {Verdict.YES}


def test_einstein_is_a_science_term(lexicon):
    assert judge_category(lexicon, "science terms", "EINSTEIN").verdict is Verdict.YES


@pytest.mark.parametrize(
    ("category", "fitting", "wrong"),
    [
        ("birds", "ROBIN TOUCANS CHAFFINCH", "TABLE SPANNER"),
        ("Science terms", "MITOSIS QUASAR", "SOFA"),
        ("Jobs", "ASTRONAUT", "BANANA"),
        ("Creepy-crawlies", "STONEFLY", "TROMBONE"),
        ("metals", "COPPER TUNGSTEN", "POODLE"),
        ("a kind of boat", "CANOE DINGHY", "CARROT"),
        ("fruits and vegetables", "APPLE LEEK", "TROMBONE"),
        ("birds of prey", "EAGLE", "ROBIN"),
        ("words that start with S", "SUN", "MOON"),
        ("animals beginning with the letter B", "BEAR BISON", "CAT BUNGALOW"),
        ("words ending in -ing", "RING", "RINK"),
        ("words with a Z in them", "MAZE", "MACE"),
        ("five-letter words", "HOUSE", "CAT"),
        ("4 letter animals", "BEAR", "TIGER"),
        ("words with double letters", "APPLE", "PEAR"),
        ("palindromes", "LEVEL", "LEVER"),
        ("Verbs", "RUN RAN", "QUICKLY"),
    ],
)
def test_kinds_topics_and_letter_rules(lexicon, category, fitting, wrong):
    assert verdicts(lexicon, category, fitting) == {Verdict.YES}
    assert verdicts(lexicon, category, wrong) == {Verdict.NO}


@pytest.mark.parametrize(
    "category",
    [
        "",
        "???",
        "xyzzy things",
        "not animals",
        "rhymes with hat",
        "long words",
        "words of more than five letters",
        "Digimon",
        "something a dentist would never admit",
    ],
)
def test_a_category_that_it_cannot_judge_goes_to_the_table(lexicon, category):
    assert verdicts(lexicon, category, "CAT TABLE") == {Verdict.ASK}
    assert category_words(lexicon, category) == []


@pytest.mark.parametrize(
    ("category", "fitting", "wrong"),
    [
        ("In the kitchen", "EGG,FRYING PAN", "GIRAFFE"),
        ("things you find in a garage", "LAWNMOWER,TOOLBOXES", "DOLPHIN"),
        ("Things that are sticky", "HONEY,CHEWING GUM", "GIRAFFE"),
        ("things with tails", "KITE,POLAR BEAR,FOXES", "ALGEBRA"),
        ("Something people are afraid of", "SNAKE,HEIGHTS", ""),
        ("Countries", "SPAIN,NEW ZEALAND", "MADRID"),
        ("Creepy-crawlies", "EARWIG", "CANARY"),
        ("Foods", "UDON,PANINI,ICE CREAM,ICECREAMS", "TABLE"),
        ("Birds", "GOLDEN EAGLE,GOLDENEAGLE,SPOTTED SANDPIPERS", "TABLE SALT"),
        ("Furniture and furnishings", "OAK TABLE", "SEA SALT,SEASALT"),
        ("red fruit", "CHERRY,STRAWBERRIES", "TROMBONE"),
        ("animals that swim", "OTTER", "TROMBONE"),
    ],
)
def test_what_people_really_write(lexicon, category, fitting, wrong):
    for words, verdict in ((fitting, Verdict.YES), (wrong, Verdict.NO)):
        found = {word: judge_category(lexicon, category, word).verdict for word in words.split(",") if word}
        assert found == dict.fromkeys(found, verdict)


@pytest.mark.parametrize(
    ("category", "word"),
    [
        ("countries", "NARNIA"),
        ("animals", "HOT DOG"),
        ("red fruit", "BANANA"),
        ("furniture", "TABLE SALT"),
        ("things in a submarine", "YACHT"),
        ("things in a submarine", "WHALE"),
        ("things in a lighthouse", "SHARK"),
        ("things in an ambulance", "HELICOPTER"),
        ("animals that purr", "DOG"),
        ("birds that hoot", "DUCK"),
        ("things at a tram stop", "LOCOMOTIVE"),
    ],
)
def test_a_lookalike_is_not_accepted(lexicon, category, word):
    assert judge_category(lexicon, category, word).verdict is not Verdict.YES


@pytest.mark.parametrize(
    "category",
    ["something a plumber is afraid of", "reasons to phone a vet", "what you dread on Mondays", "songs", "brands"],
)
def test_a_prompt_that_may_be_misread_or_asks_for_titles_never_refuses(lexicon, category):
    assert Verdict.NO not in verdicts(lexicon, category, "SNAKE TABLE ALGEBRA JEALOUSY")


def test_a_word_on_the_list_of_a_place_in_a_longer_prompt_is_never_refused(lexicon):
    assert Verdict.NO not in verdicts(lexicon, "things you might trip over in an old garage", "RAKE ANTIFREEZE BOX")


@pytest.mark.parametrize(
    ("category", "fitting", "wrong"),
    [
        ("Birds", "ROBIN OSTRICH", "SPANNER"),
        ("In the kitchen", "SPOON OVEN", "GIRAFFE"),
        ("At the beach", "SAND", "ALGEBRA"),
    ],
)
def test_a_category_is_judged_without_its_list(lexicon, category, fitting, wrong):
    def without_it(words):
        return {judge_category(lexicon, category, word, frozenset([category])).verdict for word in words.split()}

    assert (without_it(fitting), without_it(wrong)) == ({Verdict.YES}, {Verdict.NO})


@pytest.mark.parametrize(
    ("category", "fitting"),
    [
        ("animals that purr", "CAT KITTEN"),
        ("things that squeak", "MOUSE DOOR SHOES"),
        ("something that expires", "MILK PASSPORT"),
        ("things you sharpen", "PENCIL AXE"),
        ("things in a swamp", "ALLIGATOR FROG"),
    ],
)
def test_facts_about_a_word_answer_a_wording_that_has_no_list(lexicon, category, fitting):
    assert list_for(category) is None
    assert verdicts(lexicon, category, fitting) == {Verdict.YES}


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        ("sticky things", {"STICKY": Role.IS}),
        ("things to do with bees", {"BEE": Role.GOES_WITH}),
        ("things made of clay", {"CLAY": Role.HAS}),
        ("animals that purr", {"ANIMAL": Role.IS, "PURR": Role.DOES}),
        ("things you wear on your head", {"WEAR": Role.IS_DONE, "HEAD": Role.GOES_WITH}),
        ("something you do at a wedding", {"ACTIVITY": Role.IS, "WEDDING": Role.GOES_WITH}),
    ],
)
def test_each_word_of_a_category_has_a_role(text, roles):
    (part,) = read_phrase(text).parts
    assert dict(zip(part.words, part.roles, strict=True)) == roles


def test_a_rare_word_that_goes_with_an_unlisted_topic_is_not_refused(lexicon):
    assert Verdict.NO not in verdicts(lexicon, "things in a submarine", "PERISCOPE SONAR TORPEDO")


def test_answers_are_weighted_and_phrases_keep_their_spaces(lexicon):
    answers = category_answers(lexicon, "at the zoo")
    assert answers["LION"] > answers["POLAR BEAR"] > 0
    assert "POLAR BEAR" not in category_words(lexicon, "at the zoo")


def test_a_word_of_unknown_meaning_goes_to_the_table(lexicon):
    assert judge_category(lexicon, "birds", "ZORBLE") == Fit(Verdict.ASK, "I don't know what it means")


def test_a_related_word_is_not_taken_for_a_member(lexicon):
    assert Verdict.YES not in verdicts(lexicon, "birds", "NEST FEATHER MOTH")


def test_a_yes_gives_its_reason(lexicon):
    assert judge_category(lexicon, "birds", "PRATINCOLE").reason.startswith("much like ")
    assert judge_category(lexicon, "anything", "ZORBLE") == Fit(Verdict.YES, "any word will do")


@pytest.mark.parametrize("text", ["Birds ", "a bird", "BIRD", "kinds of birds", "Name a bird!", "the  birds."])
def test_ways_of_typing_one_category_share_a_key(text):
    assert category_key(text) == "BIRD"


def test_different_categories_have_different_keys():
    texts = ["birds", "not birds", "sea birds", "starts with A", "starts with", "1980s", "1990s", "猫", "犬", "?", "!"]
    assert len(set(map(category_key, texts))) == len(texts)


def test_suggestions_are_commonest_first_and_never_banned():
    lexicon = Lexicon(FamilyWords(banned=frozenset({"NEUTRON"})))
    words = category_words(lexicon, "science terms")
    assert "PROTON" in words
    assert "NEUTRON" not in words
    assert words == sorted(words, key=lexicon.frequency, reverse=True)


def test_suggestions_for_a_typed_category_fit_it(lexicon):
    words = category_words(lexicon, "metals")
    assert {"IRON", "COPPER", "ZINC"} <= set(words)
    assert verdicts(lexicon, "metals", " ".join(words)) == {Verdict.YES}


def test_suggestions_keep_a_letter_rule(lexicon):
    assert {word[0] for word in category_words(lexicon, "animals starting with B")} == {"B"}
    assert {len(word) for word in category_words(lexicon, "six letter words")} == {6}


@settings(max_examples=12)
@given(
    st.text() | st.lists(st.sampled_from(["red", "of", "and", "things", "birds", "a", ",", "in", "fast"])).map(" ".join)
)
@example("bird " * 10_000)
@example("\ud800")
def test_any_text_gets_a_verdict_and_a_reason(category):
    assert judge_category(Lexicon(), category, "ROBIN").reason
