"""All that surrounds the games: home, set-up, phones' seats and the finale. It knows a game only by its kit."""
