/* A file is refused with a message, or gives a level that can be judged, and that a save keeps. */

#include "check/gate.h"
#include "formats/level-json.h"
#include "fuzz/fuzz.h"

#define RUN_BUDGET 20000

static void
judge (const AlgLevel *level)
{
  g_autoptr (AlgRun) run = alg_run_new_full (&level->board, level->solution, RUN_BUDGET, NULL);
  g_autoptr (GPtrArray) findings = alg_findings_new ();

  alg_gate_check (level, alg_run_get_result (run), findings);
}

/* A copy goes through the writer, where the level itself would give back the bytes it came from. */
static GBytes *
rewrite (const AlgLevel *level)
{
  g_autoptr (AlgLevel) copy = alg_level_copy (level);

  return alg_level_write (copy);
}

/* An edit that adds, changes and removes something. */
static void
edit_and_save (const AlgLevel *level)
{
  g_autoptr (AlgLevel) edited = alg_level_copy (level);
  g_autoptr (AlgLevel) reopened = NULL;
  g_autoptr (GBytes) saved = NULL;

  alg_level_set_title (edited, "ž", "🧀");
  alg_level_set_slug (edited, NULL);
  alg_level_take_map (edited, alg_map_new (2, 2, ALG_CELL_ICE));
  alg_level_take_solution (edited, alg_program_clone (level->starter));
  alg_level_take_starter (edited, alg_program_clone (level->solution));
  edited->looks[ALG_CELL_LAVA] = ALG_TERRAIN_BOSS;
  saved = alg_level_write (edited);
  reopened = alg_level_read (saved, NULL);
  g_assert_true (reopened != NULL && alg_level_equal (edited, reopened));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (AlgLevel) level = alg_level_read (bytes, &error);
  g_autoptr (AlgLevel) reopened = NULL;
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (GBytes) saved_again = NULL;

  if (level == NULL) {
    fuzz_check_error (error);
    return 0;
  }

  judge (level);
  edit_and_save (level);
  saved = rewrite (level);
  reopened = alg_level_read (saved, &error);
  g_assert_no_error (error);
  g_assert_true (alg_level_equal (level, reopened));
  saved_again = rewrite (reopened);
  g_assert_true (g_bytes_equal (saved, saved_again));
  return 0;
}
