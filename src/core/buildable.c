/* A program is buildable if each starter block can be given a block of the program to stand for,
 * within its locks, and a player could make all the blocks that are left.
 *
 * Anchors, and the pieces that hold anchors, depend on one another and are matched by backtracking.
 * The other pieces are *loose*: any block of the right form will do, so they are matched greedily
 * at the end. */

#include "core/buildable.h"

#include <glib/gi18n.h>

#include "core/level.h"
#include "core/outline.h"

#define WORK_BUDGET 1000000
#define MAX_MATCHED_BLOCKS 1000 /* The backtracking takes stack for each. */

#define NONE ALG_OUTLINE_NONE

typedef struct {
  int block;  /* In the program, or NONE for a loose piece. */
  int cursor; /* Where the program's list goes on after it. */
  guint taken_bodies;
} Match;

typedef struct {
  AlgOutline *starter, *program;
  Match *matches;               /* Beside @starter. */
  gboolean *taken;              /* Beside @program. */
  GArray *pools[ALG_N_ACTIONS]; /* The program's blocks, those that a player cannot make first. */
  int work;

  /* Of the attempt that came furthest. */
  int progress;
  const AlgBlock *culprit;
  gboolean culprit_in_starter;
} Matcher;

static gboolean match_from (Matcher *matcher, int index);

static gboolean
player_can_make (const AlgBlock *block)
{
  if (alg_action_is_loop (block->action))
    return block->bodies[0].program->length > 0;
  return alg_block_has_regular_branches (block);
}

static gboolean
can_become (const AlgBlock *given, const AlgBlock *block)
{
  return alg_block_same_form (given, block) ||
         (given->action == block->action && alg_block_is_editable (given) &&
          alg_block_has_regular_branches (block));
}

static gboolean
fail (Matcher *matcher, int progress, const AlgBlock *culprit, gboolean in_starter)
{
  if (matcher->culprit == NULL || progress > matcher->progress) {
    matcher->progress = progress;
    matcher->culprit = culprit;
    matcher->culprit_in_starter = in_starter;
  }
  return FALSE;
}

/* @used counts the blocks at the head of @pool that are known to be taken. */
static gboolean
take_from_pool (Matcher *matcher, const AlgBlock *given, gboolean *taken, guint *used)
{
  GArray *pool = matcher->pools[given->action];

  for (guint i = *used; i < pool->len && --matcher->work > 0; i++) {
    int index = g_array_index (pool, int, i);

    if (taken[index]) {
      *used += i == *used;
    } else if (can_become (given, matcher->program->items[index].block)) {
      taken[index] = TRUE;
      return TRUE;
    }
  }
  return FALSE;
}

/* Frozen pieces choose first, since an editable one can be any block that a frozen one can. */
static gboolean
match_loose_pieces (Matcher *matcher)
{
  const AlgOutline *starter = matcher->starter, *program = matcher->program;
  g_autofree gboolean *taken = g_memdup2 (matcher->taken, program->length * sizeof (gboolean));
  guint used[ALG_N_ACTIONS] = { 0 };

  matcher->work -= starter->length + program->length;
  for (gboolean editable = FALSE; editable <= TRUE; editable++)
    for (int i = 0; i < starter->length; i++) {
      const AlgBlock *given = starter->items[i].block;

      if (matcher->matches[i].block == NONE && alg_block_is_editable (given) == editable &&
          !take_from_pool (matcher, given, taken, &used[given->action]))
        return fail (matcher, starter->length, given, TRUE);
    }

  for (int i = 0; i < program->length; i++)
    if (!taken[i] && !player_can_make (program->items[i].block))
      return fail (matcher, starter->length + 1, program->items[i].block, FALSE);
  return TRUE;
}

static gboolean
try_match (Matcher *matcher, int index, int candidate, int cursor)
{
  if (--matcher->work <= 0 || matcher->taken[candidate] ||
      !can_become (matcher->starter->items[index].block, matcher->program->items[candidate].block))
    return FALSE;

  matcher->matches[index] = (Match){ candidate, cursor };
  matcher->taken[candidate] = TRUE;
  if (match_from (matcher, index + 1))
    return TRUE;
  matcher->taken[candidate] = FALSE;
  return FALSE;
}

/* @cursor is the block of the program that stands where the starter has block @index. */
static gboolean
match_at (Matcher *matcher, int index, int cursor)
{
  const AlgOutlineItem *item = &matcher->starter->items[index];
  const AlgOutlineItem *blocks = matcher->program->items;

  if (item->closed) {
    if (cursor != NONE && try_match (matcher, index, cursor, blocks[cursor].next))
      return TRUE;
  } else if (!item->block->movable) {
    for (int i = cursor; i != NONE; i = blocks[i].next)
      if (try_match (matcher, index, i, blocks[i].next))
        return TRUE;
  }

  if (item->block->movable && item->holds_anchors) {
    for (int i = 0; i < matcher->program->length && matcher->work > 0; i++)
      if (try_match (matcher, index, i, cursor))
        return TRUE;
  } else if (item->block->movable && --matcher->work > 0) {
    matcher->matches[index] = (Match){ NONE, cursor };
    return match_from (matcher, index + 1);
  }
  return fail (matcher, index, item->block, TRUE);
}

/* For the first block of a body with anchors. An editable switch may have moved that branch. */
static gboolean
match_body (Matcher *matcher, int index)
{
  const AlgOutlineItem *item = &matcher->starter->items[index];
  const AlgBlock *given = matcher->starter->items[item->parent].block;
  Match *parent = &matcher->matches[item->parent];
  const AlgBlock *block = matcher->program->items[parent->block].block;

  if (block->action != ALG_ACTION_SWITCH || !alg_block_is_editable (given) ||
      !alg_block_has_regular_branches (block))
    return match_at (matcher, index,
                     alg_outline_first (matcher->program, parent->block, item->body));

  for (guint b = 0; b < block->n_bodies; b++) {
    if (parent->taken_bodies & 1U << b)
      continue;
    parent->taken_bodies ^= 1U << b;
    if (match_at (matcher, index, alg_outline_first (matcher->program, parent->block, b)))
      return TRUE;
    parent->taken_bodies ^= 1U << b;
  }
  return fail (matcher, index, item->block, TRUE);
}

static gboolean
match_from (Matcher *matcher, int index)
{
  const AlgOutlineItem *item = &matcher->starter->items[index];

  if (index == matcher->starter->length)
    return match_loose_pieces (matcher);
  if (item->anchor == NONE)
    return match_at (matcher, index, NONE);
  if (item->previous != NONE)
    return match_at (matcher, index, matcher->matches[item->previous].cursor);
  if (item->parent == NONE)
    return match_at (matcher, index, alg_outline_first (matcher->program, NONE, 0));
  return match_body (matcher, index);
}

static void
matcher_init (Matcher *matcher, const AlgProgram *program, const AlgProgram *starter)
{
  *matcher = (Matcher){
    .starter = alg_outline_new (starter),
    .program = alg_outline_new (program),
    .matches = g_new0 (Match, starter->size + 1),
    .taken = g_new0 (gboolean, program->size + 1),
    .work = WORK_BUDGET,
  };
  for (guint action = 0; action < ALG_N_ACTIONS; action++)
    matcher->pools[action] = g_array_new (FALSE, FALSE, sizeof (int));
  for (gboolean makeable = FALSE; makeable <= TRUE; makeable++)
    for (int i = 0; i < matcher->program->length; i++) {
      const AlgBlock *block = matcher->program->items[i].block;

      if (player_can_make (block) == makeable)
        g_array_append_val (matcher->pools[block->action], i);
    }
}

static void
matcher_clear (Matcher *matcher)
{
  g_free (matcher->starter);
  g_free (matcher->program);
  g_free (matcher->matches);
  g_free (matcher->taken);
  for (guint action = 0; action < ALG_N_ACTIONS; action++)
    g_array_unref (matcher->pools[action]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Matcher, matcher_clear)

static char *
explain (const AlgBlock *block, gboolean in_starter, AlgActionSet palette)
{
  const char *name = alg_action_label (block->action);

  if (in_starter && !block->movable)
    return g_strdup_printf (_ ("The starter’s locked “%s” block is not in its place as it is"),
                            name);
  if (in_starter && !alg_block_is_editable (block))
    return g_strdup_printf (_ ("The starter’s frozen “%s” block is missing or changed"), name);
  if (in_starter)
    return g_strdup_printf (_ ("The starter’s “%s” block is missing"), name);
  if (!(palette & ALG_ACTION_BIT (block->action)))
    return g_strdup_printf (_ ("The palette has no “%s” block"), name);
  if (block->count < 1 || block->count > ALG_MAX_REPEAT)
    return g_strdup (_ ("A repeat count is not between 1 and 99"));
  if (alg_action_is_loop (block->action))
    return g_strdup_printf (_ ("A “%s” block is empty"), name);
  if (block->n_bodies == 0)
    return g_strdup (_ ("A switch has no branch"));
  return g_strdup (_ ("A switch has a condition twice, or a branch after its default"));
}

static AlgBuildable
refuse (const AlgBlock *block, gboolean in_starter, AlgActionSet palette, AlgObstacle *obstacle)
{
  if (obstacle != NULL)
    *obstacle = (AlgObstacle){ explain (block, in_starter, palette), block->id, in_starter };
  return ALG_BUILDABLE_NO;
}

AlgBuildable
alg_program_check_buildable (const AlgProgram *program, AlgActionSet palette,
                             const AlgProgram *starter, AlgObstacle *obstacle)
{
  g_autoptr (AlgProgram) sorted = alg_starter_sort_branches (starter);
  g_auto (Matcher) matcher = { 0 };

  matcher_init (&matcher, program, sorted);
  for (int i = 0; i < matcher.program->length; i++) {
    const AlgBlock *block = matcher.program->items[i].block;

    if (!(palette & ALG_ACTION_BIT (block->action)) || block->count < 1 ||
        block->count > ALG_MAX_REPEAT)
      return refuse (block, FALSE, palette, obstacle);
  }

  if (starter->size > MAX_MATCHED_BLOCKS)
    return ALG_BUILDABLE_UNKNOWN;
  if (match_from (&matcher, 0))
    return ALG_BUILDABLE_YES;
  if (matcher.work <= 0)
    return ALG_BUILDABLE_UNKNOWN;
  return refuse (matcher.culprit, matcher.culprit_in_starter, palette, obstacle);
}

AlgBuildable
alg_run_check_winner (const AlgRun *run, AlgActionSet palette, const AlgProgram *starter)
{
  const AlgResult *result = alg_run_get_result (run);

  if (result->outcome == ALG_OUTCOME_UNFINISHED)
    return ALG_BUILDABLE_UNKNOWN;
  if (result->outcome != ALG_OUTCOME_WON || result->cycles > ALG_MAX_STORED_CYCLES)
    return ALG_BUILDABLE_NO;
  return alg_program_check_buildable (alg_run_get_program (run), palette, starter, NULL);
}

void
alg_obstacle_clear (AlgObstacle *obstacle)
{
  g_clear_pointer (&obstacle->reason, g_free);
}
