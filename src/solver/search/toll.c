/* A *tariff* gives each move and each turn a worth. What a stretch of a run *gains* is the worth of
 * its leaves less its price. The graph says how much worth it takes to win, and the sketch how much
 * any run can gain at most, so the difference is a least price. That holds for every tariff; those
 * that are tried are the lowest that could pass the limit. */

#include "solver/search/toll.h"

/* Beyond any worth, and far from overflowing. No sum of losses comes near it. */
#define ENDLESS ((gint64) 1 << 48)
#define MAX_LOSS (ENDLESS / 8 / ALG_SKETCH_MAX_NODES)

typedef struct {
  const AlgNode *nodes;
  gint64 cycle;      /* Its price, which keeps all else whole. */
  gint64 move, turn; /* Their gains. A move's is not negative, nor less than a turn's. */

  /* The most that the spare blocks gain in one hole. Right in a loop, a `while` needs a conditional
   * around it. In a hidden conditional that pays no debt, they are one fewer. */
  gint64 hole, hole_in_loop, hole_in_extra;
  gboolean has_room; /* For more than the debt. */
} Tariff;

/* The most, with the blocks that there are and with the spare ones added. Gains are convex in the
 * blocks at each hole, so they gain most if all go to the same one. */
typedef struct {
  gint64 bare, filled;
} Gain;

static Gain rate_list (const Tariff *tariff, AlgLink link, gboolean is_whole);

static inline Gain
add_gains (Gain a, Gain b)
{
  return (Gain){ a.bare + b.bare, MAX (a.filled + b.bare, a.bare + b.filled) };
}

static inline Gain
choose_best (Gain a, Gain b)
{
  return (Gain){ MAX (a.bare, b.bare), MAX (a.filled, b.filled) };
}

static inline gint64
get_hole_gain (const Tariff *tariff, const AlgNode *parent)
{
  return parent->action == ALG_ACTION_FOR || parent == tariff->nodes ? tariff->hole_in_loop
                                                                     : tariff->hole;
}

static inline Gain
rate_pass (const Tariff *tariff, const AlgNode *loop)
{
  Gain body = rate_list (tariff, loop->links[0], TRUE);
  gint64 price = tariff->cycle * alg_price_pass (loop->action);

  return (Gain){ body.bare - price, body.filled - price };
}

static inline gint64
repeat (gint64 pass, const AlgNode *loop)
{
  if (loop->action == ALG_ACTION_WHILE)
    return pass > 0 ? ENDLESS : 0;
  return pass > 0 ? MIN (MIN (pass, ENDLESS) * loop->counts.last, ENDLESS)
                  : MAX (pass * loop->counts.first, -MAX_LOSS);
}

/* A conditional may yet run nothing, or a new body. */
static inline Gain
rate_container (const Tariff *tariff, const AlgNode *node)
{
  gint64 price = tariff->cycle * alg_node_price_once (node);
  Gain most = { 0, tariff->hole };

  if (alg_action_is_loop (node->action)) {
    Gain pass = rate_pass (tariff, node);

    return (Gain){ repeat (pass.bare, node) - price, repeat (pass.filled, node) - price };
  }
  for (guint i = 0; i < node->n_bodies; i++)
    most = choose_best (most, rate_list (tariff, node->links[i], TRUE));
  return (Gain){ most.bare - price, most.filled - price };
}

/* Adds what may be hidden in a list that gains @plain. At best it skips all that loses, for the
 * price of one conditional, and runs spare blocks instead. */
static inline Gain
rate_hidden (const Tariff *tariff, const AlgNode *owner, gboolean is_whole, Gain plain, gint64 loss)
{
  gint64 saving = loss - tariff->cycle * ALG_PRICE_ENTRY;
  gint64 instead = owner->debt > 0 ? tariff->hole : tariff->hole_in_extra;
  Gain hiding = { plain.bare + saving, MAX (plain.filled, plain.bare + instead) + saving };

  return is_whole && owner->debt > 0 && owner->n_bodies == 1 ? hiding : choose_best (plain, hiding);
}

static Gain
rate_list (const Tariff *tariff, AlgLink link, gboolean is_whole)
{
  const AlgNode *owner;
  Gain sum = {};
  gint64 loss = 0;
  guint unmet = link.unmet;

  while (alg_link_is_block (link)) {
    const AlgNode *node = &tariff->nodes[link.node];
    gint64 leaf = link.kind == ALG_ACTION_MOVE_FORWARD ? tariff->move : tariff->turn;
    Gain gain =
        alg_action_is_leaf (link.kind) ? (Gain){ leaf, leaf } : rate_container (tariff, node);

    sum = add_gains (sum, gain);
    loss -= MIN (gain.bare, 0);
    link = node->links[ALG_NEXT];
    unmet |= link.unmet;
  }
  owner = &tariff->nodes[link.node];
  if (link.kind == ALG_LINK_HOLE)
    sum = add_gains (sum, (Gain){ 0, get_hole_gain (tariff, owner) });
  if (unmet != 0 && (tariff->has_room || owner->debt > 0))
    return rate_hidden (tariff, owner, is_whole, sum, loss);
  return sum;
}

/* Each list on the way out has a rest, and each loop may take further passes. */
static gint64
rate_rest_of_pass (const Tariff *tariff, const AlgSketch *sketch, AlgLink link)
{
  Gain rest = rate_list (tariff, link, FALSE);
  gint64 further_passes = 0;

  for (guint owner; (owner = alg_sketch_find_end (sketch, link).node) != 0;) {
    const AlgNode *node = &sketch->nodes[owner];

    link = node->links[ALG_NEXT];
    rest = add_gains (rest, rate_list (tariff, link, FALSE));
    if (alg_action_is_loop (node->action)) {
      gint64 pass = rate_pass (tariff, node).filled;

      further_passes += pass > 0 ? repeat (pass, node) : 0;
    }
  }
  return rest.filled + further_passes;
}

/* New blocks gain most as moves, or as a loop around moves if its passes gain at all. */
static inline gint64
rate_spare (const Tariff *tariff, int n_blocks, int n_around_while)
{
  return (n_blocks - 1) * tariff->move > tariff->cycle * alg_price_pass (ALG_ACTION_FOR) ||
                 (n_blocks - 1 - n_around_while) * tariff->move >
                     tariff->cycle * alg_price_pass (ALG_ACTION_WHILE)
             ? ENDLESS
             : n_blocks * tariff->move;
}

/* Of the blocks after a `for`. A loop around one move gets no further than the longest run-in. */
static inline gint64
rate_tail (const Tariff *tariff, const AlgGraph *graph, int n_blocks)
{
  if (n_blocks != 2)
    return rate_spare (tariff, n_blocks, 0);
  return MAX (2 * tariff->move, graph->longest_run_in * (tariff->move - tariff->cycle));
}

typedef struct {
  const AlgSketch *sketch;
  const AlgGraph *graph;
  const AlgMilestone *milestone;
  gint64 allowance;
  int n_after; /* Blocks that may follow the root. */
} Question;

/* Whether the root's passes gain nothing under this tariff, and the win then costs too much. */
static gboolean
exceeds_under (const Question *question, gint64 cycle, gint64 move, gint64 turn)
{
  const AlgSketch *sketch = question->sketch;
  const AlgGraph *graph = question->graph;
  int state = question->milestone->state, room = alg_sketch_get_room (sketch);
  Tariff tariff = { sketch->nodes, cycle, move, turn };
  gint64 worth = (move - turn) * graph->least_moves[state] +
                 (turn + cycle * ALG_PRICE_ENTRY) * graph->states[state].distance;
  gint64 gain = rate_tail (&tariff, graph, question->n_after);

  tariff.hole = rate_spare (&tariff, room, 0);
  tariff.hole_in_loop = rate_spare (&tariff, room, 1);
  tariff.hole_in_extra = rate_spare (&tariff, room - 1, 0);
  tariff.has_room = room > 0;
  if (MAX (gain, tariff.hole_in_loop) >= ENDLESS || rate_pass (&tariff, tariff.nodes).filled > 0)
    return FALSE;
  gain += rate_rest_of_pass (&tariff, sketch, *question->milestone->link);
  return worth - gain > cycle * question->allowance;
}

/* One tariff has all the worth in the moves, and one as much in each leaf. Both allow for a few
 * moves that pay no toll: a guess at those makes a tariff better or worse, but never wrong. */
gboolean
alg_toll_exceeds (const AlgSketch *sketch, const AlgGraph *graph, const AlgMilestone *milestone,
                  int reserve, gint64 limit)
{
  Question question = { sketch, graph, milestone, limit - milestone->cycles,
                        sketch->nodes[0].action == ALG_ACTION_FOR ? sketch->spare + reserve : 0 };
  gint64 n_moves = graph->least_moves[milestone->state];
  gint64 distance = graph->states[milestone->state].distance;
  gint64 excess = question.allowance + 1 - alg_price_leaves (distance);
  gint64 n_free =
      (question.n_after == 2 ? MAX (2, graph->longest_run_in - 1) : question.n_after) + 1;

  if (excess <= 0)
    return TRUE;
  return n_moves > n_free &&
         (exceeds_under (&question, n_moves - n_free, excess + distance - n_moves,
                         (n_free - n_moves) * ALG_PRICE_ENTRY) ||
          exceeds_under (&question, distance - n_free, excess, excess));
}
