#include "design/machine.h"

#include "core/prices.h"

#define NONE (-1)
#define UNKNOWN_ENDING ((1U << 29) - 1)

typedef struct {
  const AlgBlock *block;
  int parent, next;
  guint first_way;
  guint first_state; /* Of a leaf. It has one for each combination of passes around it. */
} Node;

typedef struct {
  Node nodes[ALG_MACHINE_MAX_BLOCKS];
  int n_nodes;
  guint n_ways;
  AlgMachine *machine;
  int leaf_of[ALG_MACHINE_MAX_STATES];
} Compiler;

/* A place between two blocks. */
typedef struct {
  int node;
  gboolean is_after;
  guint passes; /* Of all the `for`s around it, as the digits of one number. */
} Cursor;

typedef struct {
  AlgTransition transition;
  AlgWaySet ways;
} Advance;

static guint
count_ways (const AlgBlock *block)
{
  if (alg_action_is_leaf (block->action) || alg_action_is_loop (block->action))
    return block->n_bodies;
  for (guint i = 0; i < block->n_bodies; i++)
    if (block->bodies[i].condition == ALG_CONDITION_DEFAULT)
      return i + 1;
  return block->n_bodies + 1;
}

static guint64
get_bit (guint index)
{
  return index < 64 ? (guint64) 1 << index : 0;
}

/* Returns FALSE if there are too many states. */
static gboolean
add_nodes (Compiler *compiler, const AlgProgram *list, int parent, guint n_passes)
{
  AlgMachine *machine = compiler->machine;

  for (guint i = 0; i < list->length; i++) {
    const AlgBlock *block = list->blocks[i];
    int index = compiler->n_nodes++;
    guint count = block->action == ALG_ACTION_FOR ? block->count : 1;

    if (count == 0 || count > ALG_MACHINE_MAX_STATES ||
        machine->n_states + n_passes * count > ALG_MACHINE_MAX_STATES)
      return FALSE;
    compiler->nodes[index] = (Node){ block, parent, NONE, compiler->n_ways, machine->n_states };
    compiler->n_ways += count_ways (block);
    for (guint pass = 0; pass < n_passes && alg_action_is_leaf (block->action); pass++)
      compiler->leaf_of[machine->n_states++] = index;
    for (guint body = 0; body < block->n_bodies; body++)
      if (!add_nodes (compiler, block->bodies[body].program, index, n_passes * count))
        return FALSE;
    if (i + 1 < list->length)
      compiler->nodes[index].next = compiler->n_nodes;
  }
  return TRUE;
}

/* The first node of the body that the conditional at @index takes, or NONE. */
static int
choose_body (const Compiler *compiler, int index, guint pattern, Advance *so_far)
{
  const AlgBlock *block = compiler->nodes[index].block;
  int first = index + 1;

  for (guint i = 0; i < block->n_bodies; i++) {
    const AlgBody *body = &block->bodies[i];

    if (body->condition != ALG_CONDITION_DEFAULT)
      so_far->transition.asked |= 1U << body->condition;
    if (alg_pattern_holds (pattern, body->condition)) {
      so_far->ways |= get_bit (compiler->nodes[index].first_way + i);
      return body->program->length > 0 ? first : NONE;
    }
    first += (int) body->program->size;
  }
  so_far->ways |= get_bit (compiler->nodes[index].first_way + block->n_bodies);
  return NONE;
}

/* Begins a pass of the loop at @index, or leaves it. Returns FALSE if it never gets to a leaf. */
static gboolean
begin_pass (const Compiler *compiler, int index, gboolean has_won, Cursor *cursor, Advance *so_far)
{
  const AlgBlock *loop = compiler->nodes[index].block;
  gboolean is_empty = loop->bodies[0].program->length == 0;

  if (loop->action == ALG_ACTION_WHILE) {
    if (has_won) {
      *cursor = (Cursor){ index, TRUE, cursor->passes };
      return TRUE;
    }
    if (is_empty || so_far->transition.loop == index + 1)
      return FALSE;
    so_far->transition.loop = index + 1;
  } else if (is_empty) {
    so_far->transition.cycles += alg_price_passes (loop->count) + ALG_PRICE_FOR_EXIT;
    *cursor = (Cursor){ index, TRUE, cursor->passes / loop->count };
    return TRUE;
  }
  so_far->transition.cycles += ALG_PRICE_PASS_START;
  *cursor = (Cursor){ index + 1, FALSE, cursor->passes };
  return TRUE;
}

/* From the last block of a body. Returns FALSE as begin_pass() does, and at the program's end. */
static gboolean
end_body (const Compiler *compiler, gboolean has_won, Cursor *cursor, Advance *so_far)
{
  int parent = compiler->nodes[cursor->node].parent;
  const AlgBlock *block = parent != NONE ? compiler->nodes[parent].block : NULL;

  if (block == NULL)
    return FALSE;
  cursor->node = parent;
  if (block->action == ALG_ACTION_FOR) {
    so_far->transition.cycles += ALG_PRICE_FOR_PASS_END;
    if (cursor->passes % block->count == block->count - 1) {
      so_far->transition.cycles += ALG_PRICE_FOR_EXIT;
      cursor->passes /= block->count;
      return TRUE;
    }
    cursor->passes++;
  }
  if (!alg_action_is_loop (block->action))
    return TRUE;
  so_far->ways |= get_bit (compiler->nodes[parent].first_way);
  return begin_pass (compiler, parent, has_won, cursor, so_far);
}

static Advance
advance (const Compiler *compiler, guint state, guint pattern, gboolean has_won)
{
  Advance so_far = { .transition.leaf = ALG_NO_LEAF };
  int last = state > 0 ? compiler->leaf_of[state] : 0;
  Cursor cursor = { last, state > 0, state > 0 ? state - compiler->nodes[last].first_state : 0 };
  gboolean goes_on = compiler->n_nodes > 0;

  while (goes_on) {
    const Node *node = &compiler->nodes[cursor.node];
    AlgAction action = node->block->action;

    if (cursor.is_after) {
      if (node->next != NONE)
        cursor = (Cursor){ node->next, FALSE, cursor.passes };
      else
        goes_on = end_body (compiler, has_won, &cursor, &so_far);
      continue;
    }

    so_far.transition.cycles += ALG_PRICE_ENTRY;
    so_far.transition.blocks |= get_bit (cursor.node);
    if (alg_action_is_leaf (action)) {
      so_far.transition.leaf = action;
      so_far.transition.next = (node->first_state + cursor.passes) * ALG_N_PATTERNS;
      break;
    }
    if (alg_action_is_loop (action)) {
      cursor.passes *= action == ALG_ACTION_FOR ? node->block->count : 1;
      goes_on = begin_pass (compiler, cursor.node, has_won, &cursor, &so_far);
    } else {
      int first = choose_body (compiler, cursor.node, pattern, &so_far);

      cursor = (Cursor){ first != NONE ? first : cursor.node, first == NONE, cursor.passes };
    }
  }
  return so_far;
}

/* After the win the pattern stays the same, and no `while` goes round again. */
static AlgEnding
find_ending (const Compiler *compiler, guint index)
{
  AlgEnding *ending = &compiler->machine->endings[index];

  if (ending->cycles == UNKNOWN_ENDING) {
    guint pattern = index % ALG_N_PATTERNS;
    AlgTransition step = advance (compiler, index / ALG_N_PATTERNS, pattern, TRUE).transition;
    AlgEnding rest =
        step.leaf != ALG_NO_LEAF ? find_ending (compiler, step.next + pattern) : (AlgEnding){};

    *ending = (AlgEnding){ step.cycles + rest.cycles, step.asked | rest.asked };
  }
  return *ending;
}

AlgMachine *
alg_machine_new (const AlgProgram *program)
{
  AlgMachine *machine = g_new0 (AlgMachine, 1);
  Compiler compiler;
  guint n_entries;

  machine->n_states = 1;
  compiler.machine = machine;
  compiler.n_nodes = 0;
  compiler.n_ways = 0;
  if (program->size > ALG_MACHINE_MAX_BLOCKS || !add_nodes (&compiler, program, NONE, 1)) {
    g_free (machine);
    return NULL;
  }

  n_entries = machine->n_states * ALG_N_PATTERNS;
  machine->transitions = g_new (AlgTransition, n_entries);
  machine->endings = g_new (AlgEnding, n_entries);
  machine->ways = g_new (AlgWaySet, n_entries);
  machine->all_blocks = get_bit (program->size) - 1;
  machine->all_ways = get_bit (compiler.n_ways) - 1;
  for (guint i = 0; i < n_entries; i++) {
    Advance step = advance (&compiler, i / ALG_N_PATTERNS, i % ALG_N_PATTERNS, FALSE);

    machine->transitions[i] = step.transition;
    machine->ways[i] = step.ways;
    machine->endings[i] = (AlgEnding){ UNKNOWN_ENDING };
  }
  for (guint i = n_entries; i-- > 0;)
    find_ending (&compiler, i);
  return machine;
}

void
alg_machine_free (AlgMachine *machine)
{
  g_free (machine->transitions);
  g_free (machine->endings);
  g_free (machine->ways);
  g_free (machine);
}
