#include "solver/route.h"

#include "core/run.h"

#define MAX_PERIOD 24U
#define CANCEL_CHECK_INTERVAL 1024

typedef struct {
  guint period, count;
  int saving; /* In blocks. */
} Repeat;

AlgProgram *
alg_route_find (const AlgGraph *graph)
{
  GPtrArray *blocks = alg_block_array_new ();

  /* Moves come before turns, which makes for long straight runs. */
  for (int state = graph->start; !alg_state_is_won (state);)
    for (AlgAction leaf = ALG_ACTION_MOVE_FORWARD; alg_action_is_leaf (leaf); leaf++) {
      int after = alg_graph_after (graph, state, leaf);

      if (after != ALG_LOST && graph->states[after].distance < graph->states[state].distance) {
        g_ptr_array_add (blocks, alg_block_new (leaf));
        state = after;
        break;
      }
    }
  return alg_program_new_take (blocks);
}

/* For leaves and loops. */
static gboolean
do_alike (const AlgBlock *a, const AlgBlock *b)
{
  return alg_block_same_form (a, b) &&
         (a->n_bodies == 0 || alg_program_equal (a->bodies[0].program, b->bodies[0].program));
}

static AlgBlock *
new_loop (AlgAction action, guint count, AlgProgram *body)
{
  AlgBlock *loop = alg_block_new (action);

  loop->count = count;
  alg_block_set_body (loop, 0, body);
  return loop;
}

static Repeat
find_repeat (AlgBlock *const *blocks, guint length, guint max_period)
{
  Repeat best = { 1, 1, 0 };
  guint size = 0;

  for (guint period = 1; period <= MIN (max_period, length / 2); period++) {
    const AlgBlock *last = blocks[period - 1];
    guint end = period;
    Repeat repeat;

    size += 1 + (last->n_bodies > 0 ? last->bodies[0].program->size : 0);
    while (end < MIN (length, period * ALG_MAX_REPEAT) &&
           do_alike (blocks[end], blocks[end - period]))
      end++;
    repeat = (Repeat){ period, end / period, (int) ((end / period - 1) * size) - 1 };
    if (repeat.saving > best.saving)
      best = repeat;
  }
  return best;
}

static AlgProgram *
fold_once (AlgProgram *list, guint max_period, GCancellable *cancellable)
{
  GPtrArray *folded = alg_block_array_new ();

  for (guint i = 0; i < list->length;) {
    Repeat repeat = find_repeat (&list->blocks[i], list->length - i, max_period);

    if (folded->len % CANCEL_CHECK_INTERVAL == 0 && g_cancellable_is_cancelled (cancellable)) {
      g_ptr_array_unref (folded);
      return alg_program_ref (list);
    }
    g_ptr_array_add (folded, repeat.count == 1
                                 ? alg_block_ref (list->blocks[i])
                                 : new_loop (ALG_ACTION_FOR, repeat.count,
                                             alg_program_new (&list->blocks[i], repeat.period)));
    i += repeat.period * repeat.count;
  }
  return alg_program_new_take (folded);
}

/* Straight runs first, and then repeats of anything for as long as that saves blocks. */
static AlgProgram *
fold_into_fors (AlgBlock *const *leaves, guint length, AlgActionSet palette,
                GCancellable *cancellable)
{
  AlgProgram *list = alg_program_new (leaves, length);

  for (guint max_period = 1; palette & ALG_ACTION_BIT (ALG_ACTION_FOR); max_period = MAX_PERIOD) {
    g_autoptr (AlgProgram) before = list;

    list = fold_once (before, max_period, cancellable);
    if (list->size == before->size && max_period == MAX_PERIOD)
      break;
  }
  return list;
}

/* The route's longest repeating end becomes a `while`, whose last pass the win may cut short. */
static AlgProgram *
fold_into_while (AlgProgram *route, AlgActionSet palette, GCancellable *cancellable)
{
  AlgBlock *const *leaves = route->blocks;
  guint best_start = route->length - 1, best_period = 1;
  g_autoptr (AlgProgram) head = NULL;
  GPtrArray *blocks = alg_block_array_new ();

  for (guint period = 1; period <= MIN (MAX_PERIOD, route->length); period++) {
    guint start = route->length - period;

    while (start > 0 && route->length - start < period * ALG_WHILE_PASS_CAP &&
           do_alike (leaves[start - 1], leaves[start - 1 + period]))
      start--;
    if (start + period < best_start + best_period) {
      best_start = start;
      best_period = period;
    }
  }

  head = fold_into_fors (leaves, best_start, palette, cancellable);
  for (guint i = 0; i < head->length; i++)
    g_ptr_array_add (blocks, alg_block_ref (head->blocks[i]));
  g_ptr_array_add (
      blocks, new_loop (ALG_ACTION_WHILE, 1,
                        fold_into_fors (&leaves[best_start], best_period, palette, cancellable)));
  return alg_program_new_take (blocks);
}

AlgProgram *
alg_route_fold (AlgProgram *route, AlgActionSet palette, GCancellable *cancellable)
{
  g_autoptr (AlgProgram) counted =
      fold_into_fors (route->blocks, route->length, palette, cancellable);
  g_autoptr (AlgProgram) open_ended = NULL;

  if (palette & ALG_ACTION_BIT (ALG_ACTION_WHILE) && route->length > 0) {
    open_ended = fold_into_while (route, palette, cancellable);
    if (open_ended->size <= counted->size && open_ended->size < route->size)
      return g_steal_pointer (&open_ended);
  }
  return g_steal_pointer (&counted);
}
