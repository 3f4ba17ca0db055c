"""The engine's errors. Each message is written for a player, and says what to do next."""


class EngineError(Exception):
    """Something that the engine refuses."""


class RuleError(EngineError):
    """The rules do not allow this now."""


class WordError(EngineError):
    """The text is not a word, a card or a category."""
