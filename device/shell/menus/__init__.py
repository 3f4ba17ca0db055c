"""The pages around the games: home, set-up, options and memories."""
