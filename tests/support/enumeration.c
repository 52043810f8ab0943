#include "support/enumeration.h"

#include "core/buildable.h"
#include "support/support.h"

typedef struct {
  const TestSpace *space;
  GPtrArray *forms;      /* AlgBlock, with empty bodies. */
  GPtrArray *blocks[16]; /* By size. */
  GPtrArray *lists[16];
} Enumeration;

static AlgBlock *
add_form (Enumeration *all, AlgAction action)
{
  AlgBlock *block = alg_block_new (action);

  g_ptr_array_add (all->forms, block);
  return block;
}

/* A switch that does not end in `default` is one that ends in an empty `default`, and one that has
 * nothing else is of use only as a starter has it. */
static void
add_switches (Enumeration *all, AlgCondition *conditions, guint length)
{
  if (length > 0 || all->space->odd) {
    AlgBlock *block = add_form (all, ALG_ACTION_SWITCH);

    for (guint i = 0; i <= length; i++)
      alg_block_add_branch (block, i < length ? conditions[i] : ALG_CONDITION_DEFAULT,
                            alg_program_new_empty ());
  }
  for (AlgCondition next = 0; next < ALG_CONDITION_DEFAULT; next++) {
    guint i = 0;

    while (i < length && conditions[i] != next)
      i++;
    if (i == length) {
      conditions[length] = next;
      add_switches (all, conditions, length + 1);
    }
  }
}

static void
add_odd_switches (Enumeration *all)
{
  for (guint length = 0; length <= 2; length++) {
    AlgBlock *block = add_form (all, ALG_ACTION_SWITCH);

    for (guint i = 0; i < length; i++)
      alg_block_add_branch (block, ALG_CONDITION_PATH_AHEAD, alg_program_new_empty ());
  }
}

static void
add_forms (Enumeration *all, AlgAction action)
{
  AlgCondition conditions[ALG_N_CONDITIONS];

  if (action == ALG_ACTION_FOR) {
    for (guint count = 1; count <= all->space->max_count; count++)
      add_form (all, action)->count = count;
  } else if (action == ALG_ACTION_IF) {
    for (AlgCondition condition = 0; condition < ALG_CONDITION_DEFAULT; condition++)
      add_form (all, action)->bodies[0].condition = condition;
  } else if (action == ALG_ACTION_SWITCH) {
    add_switches (all, conditions, 0);
    if (all->space->odd)
      add_odd_switches (all);
  } else {
    add_form (all, action);
  }
}

/* Shares out @left blocks among the bodies from @body on. */
static void
fill_bodies (Enumeration *all, const AlgBlock *block, guint body, guint left, GPtrArray *filled)
{
  if (body == block->n_bodies) {
    if (left == 0)
      g_ptr_array_add (filled, alg_block_copy (block));
    return;
  }
  for (guint size = body + 1 == block->n_bodies ? left : 0; size <= left; size++)
    for (guint i = 0; i < all->lists[size]->len; i++) {
      g_autoptr (AlgBlock) copy = alg_block_copy (block);

      alg_block_set_body (copy, body, alg_program_ref (all->lists[size]->pdata[i]));
      fill_bodies (all, copy, body + 1, left - size, filled);
    }
}

static void
add_size (Enumeration *all, guint size)
{
  for (guint i = 0; i < all->forms->len; i++) {
    const AlgBlock *form = all->forms->pdata[i];

    if (size > 1 || all->space->odd || !alg_action_is_loop (form->action))
      fill_bodies (all, form, 0, size - 1, all->blocks[size]);
  }

  for (guint head = 1; head <= size; head++)
    for (guint h = 0; h < all->blocks[head]->len; h++)
      for (guint t = 0; t < all->lists[size - head]->len; t++) {
        const AlgProgram *tail = all->lists[size - head]->pdata[t];
        AlgBlock *blocks[G_N_ELEMENTS (all->lists)] = { all->blocks[head]->pdata[h] };

        for (guint i = 0; i < tail->length; i++)
          blocks[i + 1] = tail->blocks[i];
        g_ptr_array_add (all->lists[size], alg_program_new (blocks, tail->length + 1));
      }
}

GPtrArray *
test_enumerate (const TestSpace *space)
{
  GPtrArray *programs = g_ptr_array_new_with_free_func ((GDestroyNotify) alg_program_unref);
  g_autoptr (GPtrArray) forms = alg_block_array_new ();
  Enumeration all = { space, forms };

  for (AlgAction action = ALG_ACTION_MOVE_FORWARD; action < ALG_N_ACTIONS; action++)
    if (space->palette & ALG_ACTION_BIT (action))
      add_forms (&all, action);

  for (guint size = 0; size < space->max_blocks; size++) {
    all.blocks[size] = alg_block_array_new ();
    all.lists[size] = g_ptr_array_new ();
    if (size == 0)
      g_ptr_array_add (all.lists[0], alg_program_new_empty ());
    else
      add_size (&all, size);
  }
  for (guint size = 0; size < space->max_blocks; size++) {
    g_ptr_array_extend_and_steal (programs, all.lists[size]);
    g_ptr_array_unref (all.blocks[size]);
  }
  return programs;
}

typedef struct {
  const AlgBoard *board;
  AlgPose pose;
  guint64 cycles;
  AlgOutcome failure;
} Machine;

static gboolean interpret_list (Machine *machine, const AlgProgram *list);

/* A loop that takes more passes than there are states has repeated one. */
static gboolean
interpret_while (Machine *machine, const AlgProgram *body)
{
  const AlgMap *map = machine->board->map;

  for (int pass = 0; !alg_board_is_target (machine->board, machine->pose); pass++) {
    AlgPose before = machine->pose;

    machine->cycles++;
    if (!interpret_list (machine, body))
      return FALSE;
    if (pass > map->width * map->height * ALG_N_DIRECTIONS ||
        alg_pose_equal (before, machine->pose)) {
      machine->failure = ALG_OUTCOME_INFINITE_LOOP;
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean
interpret_block (Machine *machine, const AlgBlock *block)
{
  machine->cycles++;
  if (block->action == ALG_ACTION_WHILE)
    return interpret_while (machine, block->bodies[0].program);

  if (block->action == ALG_ACTION_FOR) {
    machine->cycles += 1 + 2 * block->count;
    for (guint pass = 0; pass < block->count; pass++)
      if (!interpret_list (machine, block->bodies[0].program))
        return FALSE;
    return TRUE;
  }

  for (guint b = 0; b < block->n_bodies; b++)
    if (alg_board_holds (machine->board, machine->pose, block->bodies[b].condition))
      return interpret_list (machine, block->bodies[b].program);

  if (!alg_action_is_leaf (block->action) || alg_board_is_target (machine->board, machine->pose))
    return TRUE;
  machine->failure = alg_board_step (machine->board, &machine->pose, block->action);
  return machine->failure == ALG_OUTCOME_NOT_REACHED || machine->failure == ALG_OUTCOME_WON;
}

static gboolean
interpret_list (Machine *machine, const AlgProgram *list)
{
  for (guint i = 0; i < list->length; i++)
    if (!interpret_block (machine, list->blocks[i]))
      return FALSE;
  return TRUE;
}

AlgOutcome
test_interpret (const AlgBoard *board, const AlgProgram *program, AlgPose *end, guint64 *cycles)
{
  Machine machine = { board, board->mouse };
  gboolean ended = interpret_list (&machine, program);

  *end = machine.pose;
  *cycles = machine.cycles;
  if (!ended)
    return machine.failure;
  return alg_board_is_target (board, machine.pose) ? ALG_OUTCOME_WON : ALG_OUTCOME_NOT_REACHED;
}

gboolean
test_is_winner (const AlgLevel *level, const AlgBoard *board, AlgActionSet palette,
                const AlgProgram *program)
{
  guint64 cycles;
  AlgPose end;

  return (program->actions & ~palette) == 0 &&
         test_interpret (board, program, &end, &cycles) == ALG_OUTCOME_WON &&
         alg_program_check_buildable (program, level->palette, level->starter, NULL) ==
             ALG_BUILDABLE_YES;
}

static AlgProgram *
set_locks (AlgProgram *program, const char *locks)
{
  g_autoptr (GPtrArray) blocks = alg_program_flatten (program);

  g_assert_cmpuint (strlen (locks), ==, blocks->len);
  for (guint i = 0; i < blocks->len; i++) {
    AlgBlock *block = blocks->pdata[i];

    block->movable = locks[i] != 'l';
    block->modifiable = locks[i] != 'f';
  }
  return program;
}

AlgProgram *
test_starter (const char *text, const char *locks)
{
  return set_locks (test_program (text), locks);
}

AlgProgram *
test_random_starter (GRand *rand, const GPtrArray *programs, guint max_size)
{
  guint size = g_rand_int_range (rand, 1, (int) max_size + 1), first = 0, end;
  g_autofree char *locks = g_strnfill (size, 0);

  while (((AlgProgram *) programs->pdata[first])->size < size)
    first++;
  end = first;
  while (end < programs->len && ((AlgProgram *) programs->pdata[end])->size == size)
    end++;

  for (guint i = 0; i < size; i++)
    locks[i] = "lllfm"[g_rand_int_range (rand, 0, 5)];
  return set_locks (
      alg_program_clone (programs->pdata[g_rand_int_range (rand, (int) first, (int) end)]), locks);
}

guint
test_rounds (guint usual)
{
  return g_test_thorough () ? usual * 100 : usual;
}
