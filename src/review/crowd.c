/* A player runs the same with a trap on a cell as with ground there, until it first comes to that
 * cell. So the players whom a new trap on ground would catch are the winners that land on it, and
 * one run of each answers for all of those cells. Ice needs a run for each cell, since ground in
 * its place would stop a slide. */

#include "review/crowd.h"

#include <glib/gi18n.h>

#include "core/buildable.h"
#include "core/hash.h"
#include "review/traps.h"

#define LISTED_SLIPS 4

/* The work of making and checking a program, for each of its blocks. */
#define WORK_FOR_A_BLOCK 4

typedef struct {
  const AlgLevel *level;
  const AlgCrowdOptions *options;
  const AlgRunningLimits *limits;
  AlgCrowd *crowd;
  guint64 work;

  GArray *spots;    /* AlgPoint: where a new trap would be neither in the way nor in a dead end. */
  GHashTable *seen; /* Hashes of the solution and its slips. */
  GPtrArray
      *singles; /* AlgPlayer, not run, and perhaps not buildable: a second slip may mend it. */
  const AlgPlayer *first_slip;
} Muster;

/* One player on its way through the muster. It is copied only if somebody keeps it. */
typedef struct {
  AlgPlayer model;
  AlgPlayer *kept;
} Candidate;

static AlgPlayer *
keep (Candidate *candidate)
{
  if (candidate->kept == NULL)
    candidate->kept = alg_player_new (&candidate->model);
  return alg_player_ref (candidate->kept);
}

static gboolean
spend (Muster *muster, guint64 work)
{
  AlgCrowd *crowd = muster->crowd;

  muster->work += work;
  if (crowd->stop == ALG_STOP_NOT_YET)
    crowd->stop = muster->work >= muster->options->budget ? ALG_STOP_TOO_LARGE
                                                          : alg_limits_check (muster->limits);
  return crowd->stop == ALG_STOP_NOT_YET;
}

/* NULL once a limit is reached. */
static AlgRun *
run_program (Muster *muster, const AlgBoard *board, AlgProgram *program)
{
  const AlgRunningLimits *limits = muster->limits;
  g_autoptr (AlgRun) run = NULL;

  if (!spend (muster, 0))
    return NULL;
  run = alg_run_new_limited (board, program,
                             &(AlgRunLimits){ limits->cancellable, limits->deadline, limits->memory,
                                              muster->options->budget - muster->work });
  if (spend (muster, alg_run_get_work (run)) &&
      alg_run_get_result (run)->outcome == ALG_OUTCOME_UNFINISHED)
    muster->crowd->stop = ALG_STOP_MEMORY;
  return spend (muster, 0) ? g_steal_pointer (&run) : NULL;
}

/* The run with @cell in the place of the one @at, if that wins. */
static AlgRun *
win_with_cell (Muster *muster, AlgProgram *program, AlgPoint at, AlgCell cell)
{
  g_auto (AlgBoard) board = alg_board_with_cell (&muster->level->board, at, cell);
  g_autoptr (AlgRun) run =
      spend (muster, board.map->height) ? run_program (muster, &board, program) : NULL;

  return run != NULL && alg_run_get_result (run)->outcome == ALG_OUTCOME_WON
             ? g_steal_pointer (&run)
             : NULL;
}

static AlgPath *
trace (Muster *muster, AlgRun *run)
{
  spend (muster, alg_run_get_work (run) + alg_map_count_cells (muster->level->board.map) / 16);
  return alg_path_new (run);
}

static void
catch_free (gpointer data)
{
  AlgCatch *caught = data;

  g_ptr_array_unref (caught->players);
  g_clear_pointer (&caught->witness, alg_player_unref);
  g_free (caught);
}

/* Whether there are at least @count. They come last. */
static gboolean
has_slips (const GPtrArray *players, guint count)
{
  return players->len >= count &&
         ((AlgPlayer *) players->pdata[players->len - count])->kind == ALG_PLAYER_SLIP;
}

static AlgCatch *
add_catch (Muster *muster, Candidate *candidate, AlgPoint cell)
{
  gpointer key = GSIZE_TO_POINTER (alg_map_index (muster->level->board.map, cell));
  AlgCatch *caught = g_hash_table_lookup (muster->crowd->catches, key);

  if (caught == NULL) {
    caught = g_memdup2 (&(AlgCatch){ cell, alg_players_new () }, sizeof (AlgCatch));
    g_hash_table_insert (muster->crowd->catches, key, caught);
  }
  *(candidate->model.n_slips > 1 ? &caught->n_double_slips : &caught->count) += 1;

  if (!has_slips (caught->players, LISTED_SLIPS))
    g_ptr_array_add (caught->players, keep (candidate));
  return caught;
}

/* @safe is the candidate's run with ground on the cell. @path is its path, or NULL if not traced.
 */
static void
offer_witness (Muster *muster, Candidate *candidate, AlgCatch *caught, AlgRun *safe,
               const AlgPath *path)
{
  g_autoptr (AlgPath) traced = NULL;
  g_autoptr (AlgRun) sliding = NULL;

  if (caught->witness != NULL)
    return;
  caught->witness = keep (candidate);
  if (path == NULL)
    traced = trace (muster, safe);
  if (alg_path_slides_onto (path != NULL ? path : traced, caught->cell)) {
    sliding = win_with_cell (muster, candidate->model.program, caught->cell, ALG_CELL_ICE);
    caught->stops_slide = sliding == NULL && spend (muster, 0);
  }
}

static void
try_its_trap (Muster *muster, Candidate *candidate)
{
  AlgPoint cell = alg_pose_cell (candidate->model.result.end);
  g_autoptr (AlgRun) safe = win_with_cell (muster, candidate->model.program, cell, ALG_CELL_GROUND);

  if (safe != NULL)
    offer_witness (muster, candidate, add_catch (muster, candidate, cell), safe, NULL);
}

static void
try_new_traps (Muster *muster, Candidate *candidate, AlgRun *run)
{
  const AlgPlayer *model = &candidate->model;
  gboolean wins = model->result.outcome == ALG_OUTCOME_WON;
  g_autoptr (AlgPath) path = NULL;

  /* A loser can be saved only by ground that stops its slide, which is far-fetched with two slips.
   */
  if (!wins && model->n_slips > 1)
    return;
  path = trace (muster, run);
  spend (muster, muster->spots->len / 16);
  for (guint i = 0; i < muster->spots->len; i++) {
    AlgPoint cell = g_array_index (muster->spots, AlgPoint, i);
    g_autoptr (AlgRun) safe = NULL;
    AlgCatch *caught;

    if (alg_path_get (path, cell) == 0)
      continue;
    if (alg_map_get (muster->level->board.map, cell) == ALG_CELL_ICE)
      safe = win_with_cell (muster, model->program, cell, ALG_CELL_GROUND);
    else if (wins)
      safe = alg_run_ref (run);
    if (safe == NULL)
      continue;
    caught = add_catch (muster, candidate, cell);
    if (wins)
      offer_witness (muster, candidate, caught, safe, safe == run ? path : NULL);
  }
}

static void
take_run (Muster *muster, Candidate *candidate, AlgRun *run)
{
  AlgCrowd *crowd = muster->crowd;
  const AlgPlayer *model = &candidate->model;

  crowd->n_tried++;
  crowd->n_single_slips += model->n_slips == 1;
  crowd->n_winning_single_slips += model->n_slips == 1 && model->result.outcome == ALG_OUTCOME_WON;
  if (model->kind != ALG_PLAYER_SLIP || crowd->runs != NULL)
    g_ptr_array_add (crowd->players, keep (candidate));
  if (crowd->runs != NULL) {
    g_ptr_array_add (crowd->runs, alg_run_ref (run));
    /* For whoever draws its path. */
    spend (muster, alg_run_get_work (run) + alg_map_count_cells (muster->level->board.map) / 4);
    return;
  }
  if (model->result.outcome == ALG_OUTCOME_TRAPPED)
    try_its_trap (muster, candidate);
  if (muster->spots != NULL && muster->spots->len > 0)
    try_new_traps (muster, candidate, run);
}

/* Returns whether the limits allow for another. */
static gboolean
try_player (Muster *muster, const AlgPlayer *model)
{
  const AlgLevel *level = muster->level;
  AlgBuildable buildable =
      alg_program_check_buildable (model->program, level->palette, level->starter, NULL);
  g_autoptr (AlgRun) run =
      buildable == ALG_BUILDABLE_YES ? run_program (muster, &level->board, model->program) : NULL;
  Candidate candidate = { *model };

  if (buildable == ALG_BUILDABLE_UNKNOWN)
    muster->crowd->stop = ALG_STOP_TOO_LARGE;
  if (run != NULL) {
    candidate.model.result = *alg_run_get_result (run);
    take_run (muster, &candidate, run);
    g_clear_pointer (&candidate.kept, alg_player_unref);
  }
  return spend (muster, (guint64) (model->program->size + level->starter->size) * WORK_FOR_A_BLOCK);
}

static guint64
hash_program (const AlgProgram *program, guint64 hash)
{
  for (guint i = 0; i <= program->length; i++) {
    const AlgBlock *block = i < program->length ? program->blocks[i] : NULL;

    hash = alg_hash_mix (
        hash +
        (block != NULL ? (guint64) block->count << 16 | block->n_bodies << 4 | block->action : 0) +
        1);
    for (guint body = 0; block != NULL && body < block->n_bodies; body++)
      hash = hash_program (block->bodies[body].program,
                           hash + ((guint64) block->bodies[body].condition << 56));
  }
  return hash;
}

static gboolean
is_first_sighting (Muster *muster, const AlgProgram *program)
{
  return g_hash_table_add (muster->seen, GSIZE_TO_POINTER (hash_program (program, 0)));
}

static gboolean
try_slip (AlgProgram *program, const AlgSlip *slip, gpointer data)
{
  Muster *muster = data;
  AlgPlayer model = { ALG_PLAYER_SLIP, program, .solution = muster->level->solution };

  if (!is_first_sighting (muster, program))
    return spend (muster, program->size);
  if (muster->first_slip != NULL)
    model.slips[model.n_slips++] = muster->first_slip->slips[0];
  model.slips[model.n_slips++] = *slip;
  if (model.n_slips == 1 && muster->options->last == ALG_GROUP_DOUBLE_SLIPS)
    g_ptr_array_add (muster->singles, alg_player_new (&model));
  return try_player (muster, &model);
}

static gboolean
has_trap_without_slip (const Muster *muster)
{
  g_autoptr (GArray) traps =
      alg_traps_survey (muster->level, muster->options->solution, muster->limits->cancellable);

  for (guint i = 0; i < traps->len; i++) {
    const AlgTrap *trap = &g_array_index (traps, AlgTrap, i);
    const AlgCatch *caught =
        alg_crowd_find_catch (muster->crowd, muster->level->board.map, trap->cell);

    if (trap->verdict == ALG_TRAP_UNDECIDED && (caught == NULL || !has_slips (caught->players, 1)))
      return TRUE;
  }
  return FALSE;
}

static void
try_double_slips (Muster *muster)
{
  if (!muster->options->suggests && !has_trap_without_slip (muster))
    return;
  for (guint i = 0; i < muster->singles->len && spend (muster, 0); i++) {
    muster->first_slip = muster->singles->pdata[i];
    alg_program_try_slips (muster->first_slip->program, muster->level->palette, try_slip, muster);
  }
}

static void
try_group (Muster *muster, AlgPlayerGroup group)
{
  const AlgLevel *level = muster->level;
  const GArray *earlier = muster->options->earlier;

  switch (group) {
  case ALG_GROUP_EARLIER:
    for (guint i = 0; i < earlier->len && spend (muster, 0); i++) {
      const AlgEarlierLevel *other = &g_array_index (earlier, AlgEarlierLevel, i);

      try_player (muster, &(AlgPlayer){ ALG_PLAYER_EARLIER, other->solution,
                                        .slug = (char *) other->slug });
    }
    break;
  case ALG_GROUP_HABITS:
    for (guint i = 0; i < ALG_N_HABITS && spend (muster, 0); i++)
      try_player (muster, &(AlgPlayer){ ALG_PLAYER_HABIT, alg_habit_get_program (i, level->palette),
                                        .habit = i });
    break;
  case ALG_GROUP_SINGLE_SLIPS:
    if (level->solution->length > 0 && is_first_sighting (muster, level->solution))
      alg_program_try_slips (level->solution, level->palette, try_slip, muster);
    break;
  case ALG_GROUP_DOUBLE_SLIPS:
    try_double_slips (muster);
    break;
  }
}

static GArray *
list_spots (Muster *muster)
{
  g_autoptr (AlgRun) run = run_program (muster, &muster->level->board, muster->level->solution);
  g_autoptr (AlgPath) path = run != NULL ? trace (muster, run) : NULL;

  return path != NULL ? alg_level_list_trap_spots (muster->level, path) : NULL;
}

AlgCrowd *
alg_crowd_new (const AlgLevel *level, const AlgCrowdOptions *options,
               const AlgRunningLimits *limits)
{
  AlgCrowd *crowd = g_atomic_rc_box_new0 (AlgCrowd);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) singles = alg_players_new ();
  Muster muster = { level, options, limits, crowd, .seen = seen, .singles = singles };
  gboolean can_start = alg_map_contains (level->board.map, alg_pose_cell (level->board.mouse));

  crowd->left_out = options->first;
  crowd->has_suggestions = options->suggests;
  crowd->players = alg_players_new ();
  crowd->runs =
      options->keeps_runs ? g_ptr_array_new_with_free_func ((GDestroyNotify) alg_run_unref) : NULL;
  crowd->catches = g_hash_table_new_full (NULL, NULL, NULL, catch_free);
  if (can_start && options->suggests)
    muster.spots = list_spots (&muster);

  for (AlgPlayerGroup group = options->first;
       can_start && group <= options->last && crowd->stop == ALG_STOP_NOT_YET; group++) {
    crowd->left_out = group;
    try_group (&muster, group);
  }
  if (crowd->stop == ALG_STOP_NOT_YET)
    crowd->stop = ALG_STOP_FINISHED;
  g_clear_pointer (&muster.spots, g_array_unref);
  return crowd;
}

AlgCrowd *
alg_crowd_ref (AlgCrowd *crowd)
{
  return g_atomic_rc_box_acquire (crowd);
}

static void
clear_crowd (gpointer data)
{
  AlgCrowd *crowd = data;

  g_ptr_array_unref (crowd->players);
  g_clear_pointer (&crowd->runs, g_ptr_array_unref);
  g_hash_table_unref (crowd->catches);
}

void
alg_crowd_unref (AlgCrowd *crowd)
{
  g_atomic_rc_box_release_full (crowd, clear_crowd);
}

const AlgCatch *
alg_crowd_find_catch (const AlgCrowd *crowd, const AlgMap *map, AlgPoint cell)
{
  return crowd != NULL
             ? g_hash_table_lookup (crowd->catches, GSIZE_TO_POINTER (alg_map_index (map, cell)))
             : NULL;
}

const char *
alg_crowd_describe_left_out (const AlgCrowd *crowd)
{
  static const char *const sentences[] = {
    [ALG_GROUP_EARLIER] = N_ ("Within the limits, not all solutions of earlier levels were tried"),
    [ALG_GROUP_HABITS] = N_ ("Within the limits, not all habits were tried, and no slips"),
    [ALG_GROUP_SINGLE_SLIPS] =
        N_ ("Within the limits, not all single slips were tried, and no double ones"),
    [ALG_GROUP_DOUBLE_SLIPS] = N_ ("Within the limits, not all double slips were tried"),
  };

  return crowd != NULL && crowd->stop != ALG_STOP_FINISHED ? _ (sentences[crowd->left_out]) : NULL;
}
