/* The bundled levels. No search here has a time limit. */

#include "check/assessment.h"
#include "formats/folder.h"
#include "support/support.h"

#define N_LEVELS 24

static AlgLevel *
load_level (guint slug)
{
  g_autofree char *name = g_strdup_printf ("Level%u.json", slug);
  g_autoptr (GError) error = NULL;
  AlgLevel *level =
      alg_level_load (g_test_get_filename (G_TEST_DIST, "..", "levels", name, NULL), &error);

  g_assert_no_error (error);
  return level;
}

static void
test_proven (void)
{
  guint traps = 0;

  for (guint slug = 1; slug <= N_LEVELS; slug++) {
    g_autoptr (AlgLevel) level = load_level (slug);
    g_autoptr (AlgAssessment) assessment = alg_assess (
        &(AlgFacts){ .level = level }, &(AlgGatherOptions){ .depth = ALG_DEPTH_OPTIMUM });
    const AlgReview *review = assessment->review;

    g_test_message ("Level %u", slug);
    g_assert_true (alg_assessment_is_optimal (assessment));
    for (guint i = 0; i < review->traps->len; i++, traps++)
      g_assert_cmpint (g_array_index (review->traps, AlgTrap, i).verdict, ==, ALG_TRAP_MEANINGFUL);
  }
  g_assert_cmpuint (traps, >=, 6);
}

static void
test_players (void)
{
  g_autoptr (AlgPack) pack =
      alg_pack_scan (g_test_get_filename (G_TEST_DIST, "..", "levels", NULL), NULL, NULL, NULL);

  for (guint slug = 1; slug <= N_LEVELS; slug++) {
    g_autoptr (AlgLevel) level = load_level (slug);
    const AlgPackFile *file = pack->files->pdata[slug - 1];
    g_autoptr (AlgAssessment) assessment =
        alg_assess (&(AlgFacts){ file->path, level, .pack = pack },
                    &(AlgGatherOptions){ .depth = ALG_DEPTH_REVIEW });

    g_test_message ("Level %u", slug);
    g_assert_true (slug == 1 || assessment->earlier->n_tried > 0);
    g_assert_null (alg_assessment_find (assessment, ALG_RULE_CONTRIVED));
    g_assert_null (alg_assessment_find (assessment, ALG_RULE_NOTHING_NEW));
  }
}

/* The finale with its trap where only the search finds someone to catch. */
static void
test_contrived (void)
{
  g_autoptr (AlgLevel) level = load_level (N_LEVELS);
  g_autoptr (AlgAssessment) assessment = NULL;

  alg_map_set (level->board.map, (AlgPoint){ 6, 8 }, ALG_CELL_GROUND);
  alg_map_set (level->board.map, (AlgPoint){ 10, 7 }, ALG_CELL_WALL);
  alg_map_set (level->board.map, (AlgPoint){ 11, 10 }, ALG_CELL_LAVA);
  assessment =
      alg_assess (&(AlgFacts){ .level = level }, &(AlgGatherOptions){ .depth = ALG_DEPTH_REVIEW });
  g_assert_nonnull (alg_assessment_find (assessment, ALG_RULE_CONTRIVED));
}

/* A block in the starter is needed by definition, so the starter is taken away first. */
static void
test_new_blocks_are_needed (void)
{
  AlgActionSet offered = 0, needed = 0;

  for (guint slug = 1; slug <= N_LEVELS; slug++) {
    g_autoptr (AlgLevel) level = load_level (slug);
    AlgActionSet introduced = level->palette & ~offered;
    g_autoptr (AlgReview) review = NULL;

    g_assert_cmphex (introduced & ~level->solution->actions, ==, 0);
    offered |= introduced;
    alg_level_take_starter (level, alg_program_new_empty ());
    review = alg_review (level, &(AlgReviewOptions){}, NULL, NULL, NULL);
    for (guint i = 0; i < review->concepts->len; i++) {
      const AlgConcept *taught = &g_array_index (review->concepts, AlgConcept, i);

      if (taught->verdict == ALG_CONCEPT_NEEDED)
        needed |= introduced & ALG_ACTION_BIT (taught->action);
    }
  }
  g_assert_cmphex (offered, ==, ALG_ALL_ACTIONS);
  for (AlgAction action = ALG_ACTION_FOR; action < ALG_N_ACTIONS; action++)
    g_assert_true (needed & ALG_ACTION_BIT (action));
}

static void
test_variety (void)
{
  guint terrains = 0, cells = 0, starters = 0;

  for (guint slug = 1; slug <= N_LEVELS; slug++) {
    g_autoptr (AlgLevel) level = load_level (slug);
    const AlgMap *map = level->board.map;

    starters += level->starter->length > 0;
    for (AlgPoint at = { 0, 0 }; at.y < map->height; at.y++)
      for (at.x = 0; at.x < map->width; at.x++) {
        cells |= 1U << alg_map_get (map, at);
        terrains |= 1U << alg_level_get_terrain (level, alg_map_get (map, at));
      }
  }
  g_assert_cmphex (terrains, ==, (1U << ALG_N_TERRAINS) - 1);
  g_assert_cmphex (cells, ==, (1U << ALG_N_CELLS) - 1);
  g_assert_cmpuint (starters, >=, 3);
}

static void
test_files (void)
{
  static const char *const locales[] = { "en", "sr-Latn-RS", "de" };
  const char *folder = g_test_get_filename (G_TEST_DIST, "..", "levels", NULL);
  g_autoptr (GPtrArray) paths = alg_folder_list (folder, NULL);

  g_assert_cmpuint (paths->len, ==, N_LEVELS);
  for (guint slug = 1; slug <= N_LEVELS; slug++) {
    g_autoptr (AlgLevel) level = load_level (slug);
    g_autoptr (AlgLevel) copy = alg_level_copy (level);
    g_autoptr (GBytes) rewritten = NULL;

    alg_level_forget_layout (copy);
    rewritten = alg_level_write (copy);
    g_assert_true (g_bytes_equal (rewritten, level->source));
    g_assert_cmpuint (g_ascii_strtoull (level->slug, NULL, 10), ==, slug);
    g_assert_cmpuint (level->titles->len, ==, G_N_ELEMENTS (locales));
    for (guint i = 0; i < level->titles->len; i++)
      g_assert_cmpstr (g_array_index (level->titles, AlgTitle, i).locale, ==, locales[i]);
  }
  g_assert_cmpint (test_run_tool (NULL, NULL, "check", "--strict", "--timeout=inf", folder, NULL),
                   ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/campaign/proven", test_proven);
  g_test_add_func ("/campaign/players", test_players);
  g_test_add_func ("/campaign/contrived", test_contrived);
  g_test_add_func ("/campaign/new-blocks-are-needed", test_new_blocks_are_needed);
  g_test_add_func ("/campaign/variety", test_variety);
  g_test_add_func ("/campaign/files", test_files);
  return g_test_run ();
}
