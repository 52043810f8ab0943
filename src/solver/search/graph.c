#include "solver/search/graph.h"

#define CANCEL_CHECK_INTERVAL 256
#define FAR 0xffffffU

typedef struct {
  AlgPose pose;
  guint8 via; /* The byte of the cells to go by that the mouse has been on, or 0. */
} Place;

typedef struct {
  const AlgBoard *board;
  const guint8 *via;
  AlgGraph *graph;
  Place *places; /* By state. */
  int *numbers;  /* The state of each place, or 0. */
  const guint8 *targets;
  gsize n_poses;
} Explorer;

static int
add_state (Explorer *explorer, Place place)
{
  AlgGraph *graph = explorer->graph;
  int state = graph->n_states++;
  guint pattern = 0;

  for (AlgCondition condition = 0; condition < ALG_CONDITION_DEFAULT; condition++)
    pattern |= (guint) alg_board_holds (explorer->board, place.pose, condition) << condition;
  graph->states[state] = (AlgState){ { state, state, state }, FAR, pattern };
  explorer->places[state] = place;
  return state;
}

static int
find_state (Explorer *explorer, Place place)
{
  gsize cell = alg_map_index (explorer->board->map, alg_pose_cell (place.pose));
  gsize index = cell * ALG_N_DIRECTIONS + place.pose.direction;
  int *number = &explorer->numbers[index + place.via * explorer->n_poses];

  if (alg_board_is_target (explorer->board, place.pose))
    return explorer->via == NULL || place.via != 0 ? (int) place.pose.direction : ALG_LOST;
  if (*number == 0)
    *number = add_state (explorer, place);
  return *number;
}

static gboolean
passes_target (const Explorer *explorer, AlgPoint at, AlgPose to)
{
  while (!alg_point_equal (at, alg_pose_cell (to))) {
    at = alg_point_step (at, to.direction);
    if (explorer->targets[alg_map_index (explorer->board->map, at)])
      return TRUE;
  }
  return FALSE;
}

static int
follow_leaf (Explorer *explorer, Place place, AlgAction leaf)
{
  const AlgBoard *board = explorer->board;
  AlgPoint from = alg_pose_cell (place.pose);
  AlgOutcome outcome;
  guint8 via;

  if (!alg_graph_allows (explorer->graph, leaf))
    return ALG_LOST;
  outcome = alg_board_step (board, &place.pose, leaf);
  if (explorer->targets != NULL && passes_target (explorer, from, place.pose))
    return (int) place.pose.direction;
  if (outcome == ALG_OUTCOME_BLOCKED || outcome == ALG_OUTCOME_TRAPPED)
    return ALG_LOST;
  via = explorer->via != NULL
            ? explorer->via[alg_map_index (board->map, alg_pose_cell (place.pose))]
            : 0;
  if (via != 0 && place.via != 0 && via != place.via)
    return ALG_LOST;
  place.via |= via;
  return find_state (explorer, place);
}

/* The edges into each state, as lists. Edge e leaves state e / ALG_N_LEAVES, and 0 ends a list. */
typedef struct {
  int *last_into, *earlier;
  int *queue, length;
} Backwards;

static gboolean
is_move (int edge)
{
  return edge % ALG_N_LEAVES == 0;
}

static void
count_leaves (AlgGraph *graph, Backwards *back)
{
  for (back->length = 0; back->length < ALG_N_WON_STATES; back->length++) {
    graph->states[back->length].distance = 0;
    back->queue[back->length] = back->length;
  }
  for (int head = 0; head < back->length; head++)
    for (int edge = back->last_into[back->queue[head]]; edge != 0; edge = back->earlier[edge]) {
      AlgState *from = &graph->states[edge / ALG_N_LEAVES];

      if (from->distance == FAR) {
        from->distance = graph->states[back->queue[head]].distance + 1;
        back->queue[back->length++] = edge / ALG_N_LEAVES;
      }
    }
}

/* Turns are free, so all that turn into @state get its count too. */
static void
set_least_moves (AlgGraph *graph, Backwards *back, int state, guint n_moves)
{
  if (graph->least_moves[state] != 0)
    return;
  graph->least_moves[state] = n_moves;
  back->queue[back->length++] = state;
  for (int edge = back->last_into[state]; edge != 0; edge = back->earlier[edge])
    if (!is_move (edge))
      set_least_moves (graph, back, edge / ALG_N_LEAVES, n_moves);
}

/* Only a move wins, so 0 can stand for a state that is not counted yet. */
static void
count_moves (AlgGraph *graph, Backwards *back)
{
  graph->least_moves = g_new0 (guint32, graph->n_states);
  back->length = ALG_N_WON_STATES;
  for (int head = 0; head < back->length; head++)
    for (int edge = back->last_into[back->queue[head]]; edge != 0; edge = back->earlier[edge])
      set_least_moves (graph, back, edge / ALG_N_LEAVES, graph->least_moves[back->queue[head]] + 1);
}

static int
measure_run_in (const Backwards *back, int state)
{
  int longest = 0;

  for (int edge = back->last_into[state]; edge != 0; edge = back->earlier[edge]) {
    int length = is_move (edge) ? 1 + measure_run_in (back, edge / ALG_N_LEAVES) : 0;

    longest = MAX (longest, length);
  }
  return longest;
}

/* Breadth first from the win, against the edges. Returns FALSE when cancelled. */
static gboolean
measure_distances (AlgGraph *graph, GCancellable *cancellable)
{
  gsize n_states = graph->n_states;
  g_autofree int *last_into = g_new0 (int, n_states);
  g_autofree int *earlier = g_malloc_n (n_states, ALG_N_LEAVES * sizeof (int));
  g_autofree int *queue = g_new (int, n_states);
  Backwards back = { last_into, earlier, queue };

  for (int edge = ALG_N_WON_STATES * ALG_N_LEAVES; edge < graph->n_states * ALG_N_LEAVES; edge++) {
    int to = graph->states[edge / ALG_N_LEAVES].after[edge % ALG_N_LEAVES];

    if (to != ALG_LOST) {
      earlier[edge] = last_into[to];
      last_into[to] = edge;
    }
  }
  count_leaves (graph, &back);
  if (g_cancellable_is_cancelled (cancellable))
    return FALSE;
  count_moves (graph, &back);
  for (int won = 0; won < ALG_N_WON_STATES; won++) {
    int run_in = measure_run_in (&back, won);

    graph->longest_run_in = MAX (graph->longest_run_in, run_in);
  }
  return TRUE;
}

/* No program wins from a state that no sequence of leaves wins from. */
static void
cut_off (const AlgGraph *graph, gint32 *state)
{
  if (*state != ALG_LOST && graph->states[*state].distance == FAR)
    *state = ALG_LOST;
}

static void
explorer_init (Explorer *explorer, const AlgBoard *board, AlgActionSet palette, const guint8 *via)
{
  gsize n_cells = alg_map_count_cells (board->map);
  gsize n_poses = n_cells * ALG_N_DIRECTIONS, n_places;
  guint highest = 0;

  for (gsize i = 0; via != NULL && i < n_cells; i++)
    highest = MAX (highest, via[i]);
  n_places = n_poses * (highest + 1) + ALG_N_WON_STATES;
  *explorer = (Explorer){ board,
                          via,
                          g_new0 (AlgGraph, 1),
                          g_new (Place, n_places),
                          g_new0 (int, n_places),
                          .n_poses = n_poses };
  explorer->graph->palette = palette;
  explorer->graph->states = g_new (AlgState, n_places);
  for (AlgDirection facing = 0; facing < ALG_N_DIRECTIONS; facing++)
    add_state (explorer, (Place){ { board->target.x, board->target.y, facing } });
}

static void
explorer_clear (Explorer *explorer)
{
  g_clear_pointer (&explorer->graph, alg_graph_free);
  g_free (explorer->places);
  g_free (explorer->numbers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Explorer, explorer_clear)

/* Adds all that can be reached from the states so far. Returns FALSE when cancelled. */
static gboolean
explore (Explorer *explorer, GCancellable *cancellable)
{
  AlgGraph *graph = explorer->graph;

  for (int state = ALG_N_WON_STATES; state < graph->n_states; state++) {
    if (state % CANCEL_CHECK_INTERVAL == 0 && g_cancellable_is_cancelled (cancellable))
      return FALSE;
    for (int leaf = 0; leaf < ALG_N_LEAVES; leaf++)
      graph->states[state].after[leaf] =
          follow_leaf (explorer, explorer->places[state], ALG_ACTION_MOVE_FORWARD + leaf);
  }
  return measure_distances (graph, cancellable);
}

static AlgGraph *
explore_from_mouse (const AlgBoard *board, AlgActionSet palette, const guint8 *via,
                    const guint8 *targets, GCancellable *cancellable)
{
  AlgPoint start = alg_pose_cell (board->mouse);
  g_auto (Explorer) explorer = {};
  AlgGraph *graph;

  explorer_init (&explorer, board, palette, via);
  explorer.targets = targets;
  graph = explorer.graph;
  graph->has_many_targets = targets != NULL;
  graph->start = ALG_LOST;
  if (alg_map_contains (board->map, start)) {
    graph->start = find_state (&explorer, (Place){ board->mouse });
    graph->turns_cancel = via == NULL || !via[alg_map_index (board->map, start)];
    graph->has_short_turns = graph->turns_cancel &&
                             alg_graph_allows (graph, ALG_ACTION_TURN_LEFT) &&
                             alg_graph_allows (graph, ALG_ACTION_TURN_RIGHT);
  }
  if (!explore (&explorer, cancellable))
    return NULL;

  cut_off (graph, &graph->start);
  for (int state = 0; state < graph->n_states; state++)
    for (int leaf = 0; leaf < ALG_N_LEAVES; leaf++)
      cut_off (graph, &graph->states[state].after[leaf]);
  return g_steal_pointer (&explorer.graph);
}

AlgGraph *
alg_graph_new (const AlgBoard *board, AlgActionSet palette, const guint8 *via,
               GCancellable *cancellable)
{
  return explore_from_mouse (board, palette, via, NULL, cancellable);
}

AlgGraph *
alg_graph_new_for_targets (const AlgBoard *board, AlgActionSet palette, const guint8 *targets,
                           GCancellable *cancellable)
{
  return explore_from_mouse (board, palette, NULL, targets, cancellable);
}

void
alg_graph_free (AlgGraph *graph)
{
  g_free (graph->states);
  g_free (graph->least_moves);
  g_free (graph);
}

gsize
alg_graph_get_size (const AlgGraph *graph)
{
  return graph->n_states * (sizeof *graph->states + sizeof *graph->least_moves);
}

gboolean *
alg_board_find_winnable (const AlgBoard *board, AlgActionSet palette, const GArray *poses,
                         GCancellable *cancellable)
{
  g_autoptr (GArray) states = g_array_sized_new (FALSE, FALSE, sizeof (int), poses->len);
  g_auto (Explorer) explorer = {};
  gboolean *winnable;

  explorer_init (&explorer, board, palette, NULL);
  for (guint i = 0; i < poses->len; i++) {
    int state = find_state (&explorer, (Place){ g_array_index (poses, AlgPose, i) });

    g_array_append_val (states, state);
  }
  if (!explore (&explorer, cancellable))
    return NULL;

  winnable = g_new (gboolean, poses->len);
  for (guint i = 0; i < poses->len; i++)
    winnable[i] = explorer.graph->states[g_array_index (states, int, i)].distance != FAR;
  return winnable;
}
