-- For counting the servers without reading every game.
CREATE INDEX games_by_guild ON games (guild) WHERE guild IS NOT NULL;
