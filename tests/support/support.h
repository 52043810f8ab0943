/* What tests and benchmarks share. */

#pragma once

#include "core/run.h"
#include "formats/level-file.h"
#include "support/leaks.h"
#include "support/timing.h"

#define TEST_WALL_FOLLOWER                                                                         \
  "if path-right { turn-right move-forward } else { if path-ahead { move-forward } else { "        \
  "turn-left } }"

/* Aborts on bad text. */
AlgProgram *test_program (const char *text);

/* @body within @depth loops of `for 99`. */
AlgProgram *test_nested_program (guint depth, const char *body);

/* A level that is valid if @solution wins. Rows of @map are separated by spaces, in the signs
 * . # ~ L O, with the mouse as one of ^ > v < and the cheese as C, both on ground. */
AlgLevel *test_level (const char *map, const char *solution);

/* Any kind of cell, with the mouse and the cheese on any of them. */
AlgLevel *test_random_level (GRand *rand, int max_side);
AlgProgram *test_random_program (GRand *rand, guint max_blocks, guint max_count);

/* A maze with the mouse in one corner and the cheese in the other. */
AlgLevel *test_maze_level (GRand *rand, int side);

/* A level whose solution takes seconds to run. Each of its 90 loops remembers a pass from many of
 * the maze's states, since the cheese is in a clearing, where following a wall never finds it. */
AlgLevel *test_heavy_level (void);

void test_assert_program (const AlgProgram *program, const char *expected);

/* A path within the test's own folder. It needs G_TEST_OPTION_ISOLATE_DIRS. */
char *test_path (const char *name);
char *test_save (const AlgLevel *level, const char *name);
char *test_write_file (const char *name, const char *contents);
char *test_read_file (const char *path);

void test_assert_file (const char *path, const char *expected);

/* Runs the main loop until @condition holds. Meson's time limit ends a wait that is in vain. */
#define test_wait_until(condition)                                                                 \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

char *test_level_to_text (const AlgLevel *level);
AlgLevel *test_level_from_text (const char *text, GError **error);

/* @text with @old, which must occur, replaced once. */
char *test_replace (const char *text, const char *old, const char *replacement);

/* Runs algorithy-level with the arguments up to NULL, and returns its exit status. */
int test_run_tool (char **out, char **err, ...) G_GNUC_NULL_TERMINATED;

#define test_assert_contains(text, part)                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr ((text), (part)) == NULL)                                                           \
      g_error ("%s: “%s” is not in “%s”", G_STRLOC, (part), (text));                               \
  }                                                                                                \
  G_STMT_END
