#include "store/schema.h"

const char *const schema_steps[SCHEMA_VERSION] = {
    "CREATE TABLE guests ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  key TEXT NOT NULL UNIQUE,"
    "  name TEXT NOT NULL UNIQUE COLLATE NOCASE);"

    "CREATE TABLE runs ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  player INTEGER NOT NULL,"
    "  mode TEXT NOT NULL,"
    "  seed INTEGER NOT NULL,"
    "  day TEXT NOT NULL DEFAULT '',"
    "  map TEXT NOT NULL DEFAULT '',"
    "  map_key TEXT NOT NULL DEFAULT '',"
    "  played_ms INTEGER NOT NULL DEFAULT 0,"
    "  ticks INTEGER NOT NULL DEFAULT 0,"
    "  depth INTEGER NOT NULL DEFAULT 1,"
    "  score INTEGER NOT NULL DEFAULT 0,"
    "  level INTEGER NOT NULL DEFAULT 1,"
    "  level_count INTEGER NOT NULL DEFAULT 1,"
    "  slow INTEGER NOT NULL DEFAULT 0,"
    "  outcome TEXT NOT NULL DEFAULT '',"
    "  killer TEXT NOT NULL DEFAULT '',"
    "  lease INTEGER NOT NULL DEFAULT 0,"
    "  bytes INTEGER NOT NULL DEFAULT 0,"
    "  recorded INTEGER NOT NULL DEFAULT 0);"

    /* The indexes of scores leave out unfinished runs, so a save does not touch them. */
    "CREATE INDEX runs_by_player ON runs (player, outcome);"
    "CREATE INDEX runs_by_time ON runs (played_ms) WHERE outcome <> '';"
    "CREATE INDEX runs_by_score ON runs (score DESC) WHERE outcome <> '';"
    "CREATE INDEX runs_by_board ON runs (mode, day, map_key, score DESC) WHERE outcome <> '';"

    "CREATE TABLE saves (run INTEGER PRIMARY KEY, data BLOB NOT NULL);"
    "CREATE TABLE campaigns (run INTEGER PRIMARY KEY, data BLOB NOT NULL);"
    "CREATE TABLE chunks (id INTEGER PRIMARY KEY, run INTEGER NOT NULL, data BLOB NOT NULL);"
    "CREATE INDEX chunks_by_run ON chunks (run);",
};
