"""Which files a program has and what they say: folders, zips, lone files, decoding, game.toml."""
