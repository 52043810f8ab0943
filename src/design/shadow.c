/* Both programs are walked side by side, a move at a time, through every way in which the sides of
 * the next cell can be open. That includes every real map, and some impossible ones. A pair of
 * states is walked again whenever it is reached with a smaller lead for the rival. */

#include "design/shadow.h"

#include "core/hash.h"

#define MAX_VISITS 20000
#define N_SIDE_SETS 16

/* The mouse faces up, and has come from below. */
#define FACING ALG_DIRECTION_UP
#define BEHIND (1U << ALG_DIRECTION_DOWN)

typedef struct {
  guint solution, rival; /* Their states, as in a transition's `next`. */
  AlgBlockSet missing;
  int lead; /* How many more cycles the solution has spent. */
} Pair;

/* Some turns and then a move. */
typedef struct {
  gboolean moves;
  AlgDirection direction;
  guint next, cycles;
  AlgBlockSet blocks;
} Stride;

static Stride
take_stride (const AlgMachine *machine, guint state, guint sides)
{
  Stride stride = { FALSE, FACING, state };

  /* After so many turns it is going round in a circle. */
  for (guint turns = 0; turns <= machine->n_states * ALG_N_DIRECTIONS; turns++) {
    const AlgTransition *step =
        &machine->transitions[stride.next + alg_sides_get_pattern (sides, stride.direction)];

    stride.next = step->next;
    stride.cycles += step->cycles;
    stride.blocks |= step->blocks;
    if (step->leaf == ALG_NO_LEAF || step->leaf == ALG_ACTION_MOVE_FORWARD) {
      stride.moves = step->leaf != ALG_NO_LEAF && (sides >> stride.direction & 1) != 0;
      break;
    }
    stride.direction =
        alg_direction_turn (stride.direction, step->leaf == ALG_ACTION_TURN_RIGHT ? 1 : -1);
  }
  return stride;
}

static gboolean
is_cheaper_if_won (const AlgMachine *rival, const AlgMachine *solution, const Pair *pair)
{
  for (guint pattern = 0; pattern < ALG_N_PATTERNS; pattern++)
    if (pair->lead + (int) solution->endings[pair->solution + pattern].cycles <=
        (int) rival->endings[pair->rival + pattern].cycles)
      return FALSE;
  return TRUE;
}

/* Whether @pair is new, or has a smaller lead than before. */
static gboolean
note_lead (GHashTable *leads, const Pair *pair)
{
  guint64 key = alg_hash_mix (alg_hash_mix (pair->missing) + (pair->solution << 16 | pair->rival));
  gpointer lead;

  if (g_hash_table_lookup_extended (leads, &key, NULL, &lead) &&
      GPOINTER_TO_INT (lead) <= pair->lead)
    return FALSE;
  g_hash_table_insert (leads, g_memdup2 (&key, sizeof key), GINT_TO_POINTER (pair->lead));
  return TRUE;
}

gboolean
alg_machine_shadows (const AlgMachine *rival, const AlgMachine *solution, AlgBlockSet required,
                     gboolean cycles_matter)
{
  g_autoptr (GHashTable) leads = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Pair));

  g_array_append_vals (queue, &(Pair){ .missing = required }, 1);
  for (guint i = 0; i < queue->len; i++) {
    const Pair from = g_array_index (queue, Pair, i);

    for (guint sides = 0; sides < N_SIDE_SETS; sides++) {
      Stride own = take_stride (solution, from.solution, sides), other;
      Pair to;

      if (!own.moves || (i > 0 && !(sides & BEHIND)))
        continue;
      other = take_stride (rival, from.rival, sides);
      to = (Pair){ own.next, other.next, from.missing & ~own.blocks,
                   cycles_matter ? from.lead + (int) own.cycles - (int) other.cycles : 0 };
      if (!other.moves || other.direction != own.direction || queue->len > MAX_VISITS ||
          (cycles_matter && to.missing == 0 && !is_cheaper_if_won (rival, solution, &to)))
        return FALSE;
      if (note_lead (leads, &to))
        g_array_append_val (queue, to);
    }
  }
  return TRUE;
}
