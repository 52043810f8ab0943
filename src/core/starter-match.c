/* Each starter block that is kept has to be given a block of the program to stand for, within its
 * locks, and a player has to be able to make all the blocks that are left. So a hint can matter in
 * two ways: by staying in a closed place, and by being an *odd* block, which a player cannot make.
 *
 * The blocks of a frame, and those that take pinned blocks along, depend on one another and are
 * matched by backtracking. The others are *loose*: any block of the right form will do, so they are
 * matched greedily at the end. */

#include "core/starter-match.h"

#include "core/outline.h"

#define WORK_BUDGET 1000000
#define MAX_CHOICES 1000 /* The backtracking takes stack for each. */

#define NONE ALG_OUTLINE_NONE

/* A block of the program. They are numbered in reading order. */
typedef struct {
  const AlgBlock *block;
  int end;            /* The number after all that it holds. */
  gboolean holds_odd; /* It is odd, or something in it is. */
} Candidate;

/* The rest of one of the program's lists. */
typedef struct {
  int at, end;
} Cursor;

typedef struct {
  int candidate; /* NONE for a block that is loose or dropped. */
  Cursor rest;   /* Where the list of its frame goes on after it. */
  guint taken_bodies;
} Match;

typedef struct {
  AlgKeeping keeping;
  AlgOutline *starter;
  Match *matches; /* Beside @starter. */

  int n_candidates;
  Candidate *candidates;
  gboolean *taken;              /* Beside @candidates. */
  GArray *pools[ALG_N_ACTIONS]; /* Their numbers, the odd ones first. */
  gboolean has_odd;

  int work, n_choices;
  int progress; /* Of the attempt that came furthest, which @mismatch is about. */
  AlgMismatch mismatch;
} Matcher;

static gboolean match_from (Matcher *matcher, int index);

static gboolean
is_odd (const AlgBlock *block)
{
  if (alg_action_is_loop (block->action))
    return block->bodies[0].program->length == 0;
  return !alg_block_has_regular_branches (block);
}

static gboolean
holds_odd (const AlgProgram *list)
{
  for (guint i = 0; i < list->length; i++) {
    const AlgBlock *block = list->blocks[i];

    if (is_odd (block))
      return TRUE;
    for (guint b = 0; b < block->n_bodies; b++)
      if (holds_odd (block->bodies[b].program))
        return TRUE;
  }
  return FALSE;
}

static gboolean
fail (Matcher *matcher, int progress, const AlgBlock *culprit, gboolean in_starter)
{
  if (matcher->mismatch.id == 0 || progress > matcher->progress) {
    matcher->progress = progress;
    matcher->mismatch = (AlgMismatch){ culprit->id, in_starter };
  }
  return FALSE;
}

/* Whether a hint is worth looking for anywhere but in its closed place. */
static gboolean
seeks_hints (const Matcher *matcher)
{
  return matcher->keeping != ALG_KEEP_PINNED || matcher->has_odd;
}

/* @used counts the blocks at the head of the pool that are known to be taken. */
static int
take_from_pool (Matcher *matcher, const AlgBlock *given, gboolean *taken, guint *used)
{
  GArray *pool = matcher->pools[given->action];

  for (guint i = *used; i < pool->len && --matcher->work > 0; i++) {
    int candidate = g_array_index (pool, int, i);

    if (taken[candidate]) {
      *used += i == *used;
    } else if (alg_block_can_become (given, matcher->candidates[candidate].block)) {
      taken[candidate] = TRUE;
      return candidate;
    }
  }
  return NONE;
}

/* Frozen blocks choose first, since an editable one can be any block that a frozen one can. */
static gboolean
match_loose_blocks (Matcher *matcher)
{
  const AlgOutline *starter = matcher->starter;
  int n_candidates = matcher->n_candidates;
  g_autofree gboolean *taken = g_memdup2 (matcher->taken, (n_candidates + 1) * sizeof (gboolean));
  g_autofree Match *matches = g_memdup2 (matcher->matches, (starter->length + 1) * sizeof (Match));
  guint used[ALG_N_ACTIONS] = {};

  matcher->work -= starter->length + n_candidates;
  for (gboolean editable = FALSE; editable <= TRUE; editable++)
    for (int i = 0; i < starter->length; i++) {
      const AlgBlock *given = starter->items[i].block;

      if (matches[i].candidate != NONE || !given->movable || starter->items[i].pinned_size > 0 ||
          alg_block_is_editable (given) != editable)
        continue;
      matches[i].candidate = take_from_pool (matcher, given, taken, &used[given->action]);
      if (matches[i].candidate == NONE && (matcher->keeping == ALG_KEEP_ALL || matcher->work <= 0))
        return fail (matcher, starter->length, given, TRUE);
    }

  for (int i = 0; i < n_candidates; i++)
    if (!taken[i] && is_odd (matcher->candidates[i].block))
      return fail (matcher, starter->length + 1, matcher->candidates[i].block, FALSE);
  g_free (matcher->matches);
  matcher->matches = g_steal_pointer (&matches);
  return TRUE;
}

static gboolean
try_candidate (Matcher *matcher, int index, int candidate, Cursor rest)
{
  if (--matcher->work <= 0 || matcher->taken[candidate] ||
      !alg_block_can_become (matcher->starter->items[index].block,
                             matcher->candidates[candidate].block))
    return FALSE;

  matcher->matches[index] = (Match){ candidate, rest };
  matcher->taken[candidate] = TRUE;
  if (match_from (matcher, index + 1))
    return TRUE;
  matcher->taken[candidate] = FALSE;
  return FALSE;
}

/* @cursor is where the program's list has got to, or empty for a block that is in no frame. */
static gboolean
match_at (Matcher *matcher, int index, Cursor cursor)
{
  const AlgOutlineItem *item = &matcher->starter->items[index];
  const Candidate *candidates = matcher->candidates;

  for (int i = cursor.at; i < cursor.end; i = item->closed ? cursor.end : candidates[i].end)
    if (try_candidate (matcher, index, i, (Cursor){ candidates[i].end, cursor.end }))
      return TRUE;
  if (!item->block->movable)
    return fail (matcher, index, item->block, TRUE);

  for (int i = 0; item->pinned_size > 0 && i < matcher->n_candidates && --matcher->work > 0; i++)
    if ((matcher->keeping != ALG_KEEP_PINNED || candidates[i].holds_odd) &&
        try_candidate (matcher, index, i, cursor))
      return TRUE;
  if ((item->pinned_size > 0 && matcher->keeping == ALG_KEEP_ALL) || --matcher->work <= 0)
    return fail (matcher, index, item->block, TRUE);

  matcher->matches[index] = (Match){ NONE, cursor };
  return match_from (matcher, index + 1);
}

static Cursor
enter_body (Matcher *matcher, int candidate, guint body)
{
  const AlgBody *bodies = matcher->candidates[candidate].block->bodies;
  int at = candidate + 1;

  matcher->work -= (int) body;
  for (guint b = 0; b < body; b++)
    at += (int) bodies[b].program->size;
  return (Cursor){ at, at + (int) bodies[body].program->size };
}

/* For the first block of the frame of a body. An editable switch may have moved that branch. */
static gboolean
match_body (Matcher *matcher, int index)
{
  const AlgOutlineItem *item = &matcher->starter->items[index];
  const AlgBlock *given = matcher->starter->items[item->parent].block;
  Match *parent = &matcher->matches[item->parent];
  const AlgBlock *block = matcher->candidates[parent->candidate].block;

  if (block->action != ALG_ACTION_SWITCH || !alg_block_is_editable (given) ||
      !alg_block_has_regular_branches (block))
    return match_at (matcher, index, enter_body (matcher, parent->candidate, item->body));

  for (guint b = 0; b < block->n_bodies; b++) {
    if (parent->taken_bodies & 1U << b)
      continue;
    parent->taken_bodies ^= 1U << b;
    if (match_at (matcher, index, enter_body (matcher, parent->candidate, b)))
      return TRUE;
    parent->taken_bodies ^= 1U << b;
  }
  return fail (matcher, index, item->block, TRUE);
}

/* A frame goes when its container is dropped. */
static gboolean
is_in_frame (const Matcher *matcher, const AlgOutlineItem *item)
{
  return item->framed && (item->parent == NONE || matcher->matches[item->parent].candidate != NONE);
}

static gboolean
match_item (Matcher *matcher, int index)
{
  const AlgOutlineItem *item = &matcher->starter->items[index];

  if (!is_in_frame (matcher, item))
    return match_at (matcher, index, (Cursor){});
  if (item->previous != NONE)
    return match_at (matcher, index, matcher->matches[item->previous].rest);
  if (item->parent == NONE)
    return match_at (matcher, index, (Cursor){ 0, matcher->n_candidates });
  return match_body (matcher, index);
}

static gboolean
needs_choice (const Matcher *matcher, const AlgOutlineItem *item)
{
  return is_in_frame (matcher, item) ||
         (item->block->movable && item->pinned_size > 0 && seeks_hints (matcher));
}

static gboolean
match_from (Matcher *matcher, int index)
{
  const AlgOutline *starter = matcher->starter;
  gboolean matched;

  for (; index < starter->length && !needs_choice (matcher, &starter->items[index]); index++) {
    matcher->matches[index].candidate = NONE;
    matcher->work--;
  }
  if (index == starter->length)
    return !seeks_hints (matcher) || match_loose_blocks (matcher);

  if (++matcher->n_choices > MAX_CHOICES)
    matcher->work = 0;
  matched = matcher->work > 0 && match_item (matcher, index);
  matcher->n_choices--;
  return matched;
}

/* Returns whether @list has an odd block at any depth. */
static gboolean
add_candidates (Matcher *matcher, const AlgProgram *list)
{
  gboolean has_odd = FALSE;

  for (guint i = 0; i < list->length; i++) {
    const AlgBlock *block = list->blocks[i];
    Candidate *candidate = &matcher->candidates[matcher->n_candidates++];

    *candidate = (Candidate){ block, .holds_odd = is_odd (block) };
    for (guint b = 0; b < block->n_bodies; b++)
      candidate->holds_odd |= add_candidates (matcher, block->bodies[b].program);
    candidate->end = matcher->n_candidates;
    has_odd |= candidate->holds_odd;
  }
  return has_odd;
}

static void
matcher_init (Matcher *matcher, const AlgProgram *starter, const AlgProgram *program,
              AlgKeeping keeping)
{
  *matcher = (Matcher){
    .keeping = keeping,
    .starter = alg_outline_new (starter),
    .matches = g_new0 (Match, starter->size + 1),
    .candidates = g_new0 (Candidate, program->size + 1),
    .taken = g_new0 (gboolean, program->size + 1),
    .work = WORK_BUDGET,
  };
  matcher->has_odd = add_candidates (matcher, program);
  for (guint action = 0; action < ALG_N_ACTIONS; action++)
    matcher->pools[action] = g_array_new (FALSE, FALSE, sizeof (int));
  for (int odd = TRUE; odd >= FALSE; odd--)
    for (int i = 0; i < matcher->n_candidates; i++) {
      const AlgBlock *block = matcher->candidates[i].block;

      if (is_odd (block) == odd)
        g_array_append_val (matcher->pools[block->action], i);
    }
}

static void
matcher_clear (Matcher *matcher)
{
  alg_outline_free (matcher->starter);
  g_free (matcher->matches);
  g_free (matcher->candidates);
  g_free (matcher->taken);
  for (guint action = 0; action < ALG_N_ACTIONS; action++)
    g_array_unref (matcher->pools[action]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Matcher, matcher_clear)

AlgBuildable
alg_starter_match (const AlgProgram *starter, const AlgProgram *program, AlgKeeping keeping,
                   GArray *dropped, AlgMismatch *mismatch)
{
  /* As for most levels, and for each of their thousands of simulated players. */
  if (starter->length == 0 && !holds_odd (program))
    return ALG_BUILDABLE_YES;

  g_auto (Matcher) matcher = {};

  matcher_init (&matcher, starter, program, keeping);
  if (!match_from (&matcher, 0)) {
    if (mismatch != NULL)
      *mismatch = matcher.mismatch;
    return matcher.work > 0 ? ALG_BUILDABLE_NO : ALG_BUILDABLE_UNKNOWN;
  }

  for (int i = 0; dropped != NULL && i < matcher.starter->length; i++)
    if (matcher.matches[i].candidate == NONE)
      g_array_append_vals (dropped, &matcher.starter->items[i].block->id, 1);
  return ALG_BUILDABLE_YES;
}
