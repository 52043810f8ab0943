/* On small random levels, the smallest mend of each kind is that of a plain enumeration of edits.
 * That asks the assessment about each level, and uses nothing of src/design. */

#include "core/score.h"
#include "design/mender.h"
#include "support/enumeration.h"
#include "support/support.h"

#define NONE 0

typedef struct {
  AlgGoal goal;
  AlgAssessment *before;
  GHashTable *running; /* Ids of the solution's blocks. */
  gboolean has_ice;
} Oracle;

static AlgAssessment *
assess (AlgLevel *level)
{
  return alg_assess (&(AlgFacts){ .level = level },
                     &(AlgGatherOptions){ { .threads = 1 }, ALG_DEPTH_OPTIMUM });
}

static void
note_visit (const AlgVisit *visit, gpointer data)
{
  gpointer *pair = data;

  if (!alg_board_is_target (pair[0], visit->from))
    g_hash_table_add (pair[1], GUINT_TO_POINTER (visit->block->id));
}

static GHashTable *
list_running_blocks (const AlgLevel *level)
{
  g_autoptr (AlgRun) run = alg_run_new (&level->board, level->solution);
  GHashTable *ids = g_hash_table_new (NULL, NULL);

  alg_run_survey (run, note_visit, (gpointer[]){ (gpointer) &level->board, ids },
                  &(AlgRunLimits){});
  return ids;
}

static guint
count_traps (const AlgMap *map)
{
  guint count = 0;

  for (int i = 0; i < map->width * map->height; i++)
    count += alg_cell_is_trap (alg_map_get (map, (AlgPoint){ i % map->width, i / map->width }));
  return count;
}

static gboolean
reaches_goal (const Oracle *oracle, const AlgAssessment *after)
{
  const AlgReview *review = after->review;

  if (oracle->goal == ALG_GOAL_OPTIMAL)
    return after->evidence.optimum->verdict == ALG_VERDICT_OPTIMAL;
  if (oracle->goal == ALG_GOAL_TRAP)
    return review->traps->len == 1 && g_array_index (review->traps, AlgTrap, 0).catches != NULL;
  for (guint i = 0; i < review->concepts->len; i++)
    if (g_array_index (review->concepts, AlgConcept, i).action == ALG_ACTION_WHILE)
      return g_array_index (review->concepts, AlgConcept, i).verdict == ALG_CONCEPT_NEEDED;
  return FALSE;
}

static gboolean
is_mend (const Oracle *oracle, const AlgLevel *changed)
{
  g_autoptr (AlgLevel) level = NULL;
  g_autoptr (GHashTable) running = NULL;
  g_autoptr (AlgAssessment) after = NULL;
  g_autoptr (GList) wanted = NULL;
  AlgResult result = { .blocks = alg_program_count_blocks (changed->solution) };
  guint n_traps = count_traps (changed->board.map);

  if (n_traps > 1 || (oracle->goal == ALG_GOAL_TRAP && n_traps == 0) ||
      test_interpret (&changed->board, changed->solution, &result.end, &result.cycles) !=
          ALG_OUTCOME_WON)
    return FALSE;
  running = list_running_blocks (changed);
  wanted = g_hash_table_get_keys (oracle->running);
  for (GList *l = wanted; l != NULL; l = l->next)
    if (!g_hash_table_contains (running, l->data))
      return FALSE;

  level = alg_level_copy (changed);
  alg_level_store_numbers (level, &result);
  after = assess (level);
  for (guint i = 0; i < after->findings->len; i++) {
    const AlgFinding *finding = after->findings->pdata[i];

    if (finding->severity != ALG_SEVERITY_NOTE &&
        alg_assessment_find (oracle->before, finding->rule) == NULL)
      return FALSE;
  }
  return reaches_goal (oracle, after);
}

/* Whether changing @count cells from the @first on makes a mend. */
static gboolean
try_cells (const Oracle *oracle, AlgLevel *level, int first, guint count)
{
  AlgMap *map = level->board.map;

  if (count == 0) {
    g_autoptr (AlgLevel) changed = alg_level_copy (level);

    return is_mend (oracle, changed);
  }
  for (int i = first; i < map->width * map->height; i++)
    for (AlgCell cell = ALG_CELL_GROUND; cell <= ALG_CELL_LAVA; cell++) {
      AlgPoint at = { i % map->width, i / map->width };
      g_autoptr (AlgLevel) changed = NULL;

      if (cell == alg_map_get (map, at) || (cell == ALG_CELL_ICE && !oracle->has_ice))
        continue;
      changed = alg_level_copy (level);
      alg_level_take_map (changed, alg_board_with_cell (&level->board, at, cell).map);
      if (try_cells (oracle, changed, i + 1, count - 1))
        return TRUE;
    }
  return FALSE;
}

static gboolean
try_map_edits (const Oracle *oracle, guint count)
{
  const AlgBoard *own = &oracle->before->level->board;
  int width = own->map->width, n_cells = width * own->map->height;
  g_autoptr (AlgLevel) level = alg_level_copy (oracle->before->level);

  for (int mouse = 0; mouse < n_cells * 4; mouse++)
    for (int cheese = 0; cheese < n_cells; cheese++) {
      guint moved;

      level->board.mouse = (AlgPose){ mouse / 4 % width, mouse / 4 / width, mouse % 4 };
      level->board.target = (AlgPoint){ cheese % width, cheese / width };
      moved = !alg_pose_equal (level->board.mouse, own->mouse) +
              !alg_point_equal (level->board.target, own->target);
      if (moved <= (oracle->goal == ALG_GOAL_TRAP ? 0 : count) &&
          try_cells (oracle, level, 0, count - moved))
        return TRUE;
    }
  return FALSE;
}

static gboolean
try_palettes (const Oracle *oracle, guint count)
{
  g_autoptr (AlgLevel) level = alg_level_copy (oracle->before->level);
  AlgActionSet own = level->palette;

  for (AlgActionSet removed = 0; removed <= own; removed++) {
    level->palette = own & ~removed;
    if ((removed & ~own) == 0 && (guint) __builtin_popcount (removed) == count &&
        is_mend (oracle, level))
      return TRUE;
  }
  return FALSE;
}

/* The blocks of @list whose bits, in reading order, are set in @chosen, as is their container's. */
static AlgProgram *
pin_chosen (const AlgProgram *list, guint chosen, guint *index)
{
  GPtrArray *blocks = alg_block_array_new ();

  for (guint i = 0; i < list->length; i++) {
    g_autoptr (AlgBlock) block = alg_block_copy (list->blocks[i]);

    block->movable = !(chosen >> (*index)++ & 1);
    for (guint body = 0; body < block->n_bodies; body++)
      alg_block_set_body (block, body, pin_chosen (block->bodies[body].program, chosen, index));
    if (!block->movable)
      g_ptr_array_add (blocks, g_steal_pointer (&block));
  }
  return alg_program_new_take (blocks);
}

static gboolean
try_pins (const Oracle *oracle, guint count)
{
  const AlgProgram *solution = oracle->before->level->solution;

  for (guint chosen = 0; chosen < 1U << solution->size && count + 2 <= solution->size; chosen++) {
    g_autoptr (AlgLevel) level = alg_level_copy (oracle->before->level);
    guint index = 0;

    alg_level_take_starter (level, pin_chosen (solution, chosen, &index));
    if (level->starter->size == count && is_mend (oracle, level))
      return TRUE;
  }
  return FALSE;
}

static AlgMap *
create_map (GRand *rand, gboolean has_ice)
{
  AlgMap *map = alg_map_new (4, g_rand_int_range (rand, 3, 5), ALG_CELL_GROUND);

  for (int i = 0; i < map->width * map->height; i++)
    if (g_rand_int_range (rand, 0, 100) < 45)
      alg_map_set (map, (AlgPoint){ i % 4, i / 4 },
                   has_ice && g_rand_boolean (rand) ? ALG_CELL_ICE : ALG_CELL_WALL);
  if (g_rand_int_range (rand, 0, 4) == 0)
    alg_map_set (map, (AlgPoint){ g_rand_int_range (rand, 0, 4), g_rand_int_range (rand, 0, 3) },
                 ALG_CELL_LAVA);
  return map;
}

static const AlgProgram *
draw_winner (GRand *rand, const GPtrArray *programs, const AlgBoard *board)
{
  for (int attempt = 0; attempt < 1000; attempt++) {
    const AlgProgram *program = programs->pdata[g_rand_int_range (rand, 0, (int) programs->len)];
    guint64 cycles;
    AlgPose end;

    if (test_interpret (board, program, &end, &cycles) == ALG_OUTCOME_WON)
      return program;
  }
  return NULL;
}

/* One whose solution wins with all of its blocks. */
static AlgLevel *
create_level (GRand *rand, const GPtrArray *programs)
{
  for (;;) {
    g_autoptr (AlgLevel) level = test_level (">C", "move-forward");
    g_autoptr (GHashTable) running = NULL;
    AlgBoard *board = &level->board;
    const AlgProgram *solution;
    AlgResult result;

    alg_level_take_map (level, create_map (rand, g_rand_int_range (rand, 0, 3) == 0));
    board->mouse = (AlgPose){ g_rand_int_range (rand, 0, 2), g_rand_int_range (rand, 0, 3),
                              g_rand_int_range (rand, 0, 4) };
    board->target = (AlgPoint){ 3, g_rand_int_range (rand, 0, 3) };
    alg_map_set (board->map, alg_pose_cell (board->mouse), ALG_CELL_GROUND);
    alg_map_set (board->map, board->target, ALG_CELL_GROUND);
    if ((solution = draw_winner (rand, programs, board)) == NULL)
      continue;
    alg_level_take_solution (level, alg_program_clone (solution));
    level->palette = TEST_LEAVES | level->solution->actions | (g_rand_int (rand) & ALG_ALL_ACTIONS);
    result = alg_run_measure (board, level->solution);
    running = list_running_blocks (level);
    alg_level_store_numbers (level, &result);
    if (g_hash_table_size (running) == level->solution->size)
      return g_steal_pointer (&level);
  }
}

static guint
find_fewest (const Oracle *oracle, gboolean (*try_edits) (const Oracle *, guint), guint max_edits)
{
  for (guint count = 1; count <= max_edits; count++)
    if (try_edits (oracle, count))
      return count;
  return NONE;
}

static guint
check_kind (const Oracle *oracle, const AlgMending *mending, AlgMendKind kind)
{
  guint fewest = NONE;

  for (guint i = 0; i < mending->mends->len; i++) {
    const AlgProvenMend *proven = mending->mends->pdata[i];

    if (proven->kind == kind) {
      g_assert_true (is_mend (oracle, proven->after->level));
      fewest = fewest == NONE ? proven->n_edits : MIN (fewest, proven->n_edits);
    }
  }
  return fewest;
}

/* Returns the edits of the smallest mend of the map. */
static guint
check_level (Oracle *oracle, const AlgMending *mending, guint max_edits)
{
  AlgLevel *level = oracle->before->level;
  g_autoptr (GHashTable) running = list_running_blocks (level);
  g_autofree char *text = test_level_to_text (level);
  guint fewest;

  g_test_message ("%s", g_strdelimit (text, "\n\t", ' '));
  oracle->running = running;
  oracle->has_ice = strstr (text, "\"ice\"") != NULL;
  fewest = check_kind (oracle, mending, ALG_MEND_MAP);
  check_kind (oracle, mending, ALG_MEND_MIXED);
  g_assert_cmpint (mending->stop, ==, ALG_STOP_FINISHED);
  g_assert_cmpuint (fewest, ==, find_fewest (oracle, try_map_edits, max_edits));
  if (oracle->goal != ALG_GOAL_TRAP) {
    g_assert_cmpuint (check_kind (oracle, mending, ALG_MEND_PALETTE), ==,
                      find_fewest (oracle, try_palettes, max_edits));
    g_assert_cmpuint (check_kind (oracle, mending, ALG_MEND_STARTER), ==,
                      find_fewest (oracle, try_pins, max_edits));
  }
  return fewest;
}

/* Most random solutions have no mend, so levels are drawn until each answer has come up as often as
 * its quota says. The last is for three edits, which only the thorough run has time for. */
static void
test_smallest (gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);
  g_autoptr (GPtrArray) programs =
      test_enumerate (&(TestSpace){ ALG_ALL_ACTIONS & ~TEST_BIT (SWITCH), 6, 2 });
  Oracle oracle = { GPOINTER_TO_INT (data) };
  guint quotas[] = { test_rounds (2), test_rounds (6), test_rounds (4),
                     g_test_thorough () ? 5 : 0 };

  while (quotas[0] + quotas[1] + quotas[2] + quotas[3] > 0) {
    g_autoptr (AlgLevel) level = create_level (rand, programs);
    guint max_edits = quotas[3] > 0 ? 3 : 2;
    g_autoptr (AlgMending) mending = alg_find_mends (
        &(AlgFacts){ .level = level },
        &(AlgMendOptions){ { .threads = 2 }, oracle.goal, .max_edits = max_edits }, NULL);
    g_autoptr (AlgAssessment) before = NULL;
    guint claimed = mending->kinds[ALG_MEND_MAP].none_up_to + 1;

    if (alg_mending_find (mending, ALG_MEND_MAP) == NULL)
      claimed = NONE;
    if (mending->is_met || mending->lacks_solution || quotas[claimed] == 0 ||
        (claimed == NONE && max_edits == 3))
      continue;
    before = assess (level);
    oracle.before = before;
    g_assert_cmpuint (check_level (&oracle, mending, max_edits), ==, claimed);
    quotas[claimed]--;
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/mender-exact/optimal", GINT_TO_POINTER (ALG_GOAL_OPTIMAL), test_smallest);
  g_test_add_data_func ("/mender-exact/trap", GINT_TO_POINTER (ALG_GOAL_TRAP), test_smallest);
  g_test_add_data_func ("/mender-exact/needed", GINT_TO_POINTER (ALG_GOAL_WHILE), test_smallest);
  return g_test_run ();
}
