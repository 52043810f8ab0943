/* A level is an immutable, reference-counted value. To edit one, copy it and change the copy before
 * anyone else sees it; the two share whatever stays the same. */

#pragma once

#include "core/board.h"
#include "core/program.h"

/* What the game accepts. A draft may hold anything. */
#define ALG_MIN_STORED_BLOCKS 2
#define ALG_MAX_STORED_BLOCKS 99
#define ALG_MAX_STORED_CYCLES G_GUINT64_CONSTANT (3000000000)
#define ALG_MAX_TITLE_UNITS 80
#define ALG_MAX_SLUG_DIGITS 16

/* What the game gives new players, and falls back to. */
#define ALG_DEFAULT_LOCALE "sr-Latn-RS"

typedef struct {
  char *locale, *text;
} AlgTitle;

/* Something that the game refuses in a file, and that writing the level anew mends. */
typedef struct {
  char *pointer, *message;
} AlgFault;

/* The objects of a level file, other than blocks and branches. */
typedef enum {
  ALG_OBJECT_ROOT,
  ALG_OBJECT_PLAYER,
  ALG_OBJECT_TARGET,
  ALG_OBJECT_LOOKS,
  ALG_OBJECT_LOOK, /* Add an AlgCell. */
} AlgObject;
#define ALG_N_OBJECTS (ALG_OBJECT_LOOK + ALG_N_CELLS)

typedef struct {
  char *id, *slug, *author; /* NULL where the file has none. */
  GArray *titles;           /* AlgTitle, in file order. */
  AlgBoard board;
  AlgActionSet palette;
  AlgTerrain looks[ALG_N_CELLS];
  AlgProgram *starter, *solution;
  guint64 stored_blocks, stored_cycles; /* 0 where the file has no usable number. */

  /* How the file was written. */
  AlgAction palette_order[ALG_N_ACTIONS];
  AlgMembers *members[ALG_N_OBJECTS];
  GBytes *layout; /* The text that a save changes as little as it can; NULL for the game's. */

  /* Only in a level just as it was read; a copy has neither. */
  GBytes *source;
  GArray *faults; /* AlgFault */
} AlgLevel;

/* Takes over @map. The level has all actions, empty programs, and no id, slug or title. */
AlgLevel *alg_level_new (AlgMap *map);
AlgLevel *alg_level_copy (const AlgLevel *level);
AlgLevel *alg_level_ref (AlgLevel *level);
void alg_level_unref (AlgLevel *level);

/* A *feature* is a kind of block in the solution, or of hazard on the map. */
#define ALG_N_FEATURES (ALG_N_ACTIONS - 1 + ALG_N_CELLS - ALG_CELL_ICE)
/* A bit for each, the blocks first and in the palette's order. */
guint alg_level_list_features (const AlgLevel *level);
const char *alg_feature_get_name (int feature);
const char *alg_feature_label (int feature);

/* These take over their argument. */
void alg_level_take_map (AlgLevel *level, AlgMap *map);
void alg_level_take_solution (AlgLevel *level, AlgProgram *solution);
void alg_level_take_starter (AlgLevel *level, AlgProgram *starter);

/* The board, the palette and the programs of @other. A program that is equal keeps its blocks. */
void alg_level_set_puzzle (AlgLevel *level, const AlgLevel *other);

void alg_level_set_id (AlgLevel *level, const char *id);
void alg_level_set_fresh_id (AlgLevel *level);
void alg_level_set_slug (AlgLevel *level, const char *slug);
void alg_level_set_author (AlgLevel *level, const char *author);
/* A NULL @text removes the locale. */
void alg_level_set_title (AlgLevel *level, const char *locale, const char *text);
void alg_level_add_fault (AlgLevel *level, const char *pointer, const char *message);

/* From now on @level is written as a new file would be, in the game's layout. */
void alg_level_forget_layout (AlgLevel *level);

/* The title in exactly @locale, or NULL. */
const char *alg_level_find_title (const AlgLevel *level, const char *locale);

/* As the game shows it: in @locale, which may be NULL; else in ALG_DEFAULT_LOCALE, else the first,
 * else "". */
const char *alg_level_get_title (const AlgLevel *level, const char *locale);

/* In the first of the user's languages that the level has, and else as the game shows it. */
const char *alg_level_get_title_for_user (const AlgLevel *level);

/* The terrain that @cell is drawn in, with the game's defaults. */
AlgTerrain alg_level_get_terrain (const AlgLevel *level, AlgCell cell);

/* Whether a proof about one holds for the other: board, palette, starter and solution. */
gboolean alg_level_same_puzzle (const AlgLevel *a, const AlgLevel *b);

/* Whether all that a designer can edit is the same. */
gboolean alg_level_equal (const AlgLevel *a, const AlgLevel *b);

/* The length of @text as JavaScript counts it. */
glong alg_text_count_utf16 (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgLevel, alg_level_unref)
