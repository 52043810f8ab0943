#include "edit/program-rows.h"

typedef struct {
  GArray *rows;
  GHashTable *folded;
  guint n_blocks;
} Builder;

static void add_list (Builder *builder, const AlgProgram *list, AlgSlot slot, guint depth,
                      int parent);

/* Returns the slot at the end of the last body. */
static AlgSlot
add_bodies (Builder *builder, const AlgRow *header, int index)
{
  const AlgBlock *block = header->block;
  AlgSlot last = header->after;

  for (guint body = 0; body < block->n_bodies; body++) {
    const AlgProgram *list = block->bodies[body].program;
    AlgSlot first = { block->id, body };
    AlgRow row = *header;

    row.after = first;
    if (body > 0 || block->action == ALG_ACTION_SWITCH) {
      row.key = (AlgRowKey){ ALG_ROW_BRANCH, block->id, body };
      row.before = last;
      g_array_append_val (builder->rows, row);
    }
    if (list->length == 0) {
      row.key = (AlgRowKey){ ALG_ROW_EMPTY, block->id, body };
      row.before = first;
      row.depth++;
      row.parent = index;
      g_array_append_val (builder->rows, row);
    }
    add_list (builder, list, first, header->depth + 1, index);
    last = (AlgSlot){ block->id, body, list->length };
  }
  return last;
}

static void
add_list (Builder *builder, const AlgProgram *list, AlgSlot slot, guint depth, int parent)
{
  for (; slot.index < list->length; slot.index++) {
    const AlgBlock *block = list->blocks[slot.index];
    AlgSlot next = { slot.parent, slot.body, slot.index + 1 };
    gboolean folded = g_hash_table_contains (builder->folded, GUINT_TO_POINTER (block->id));
    gboolean open = block->n_bodies > 0 && !folded;
    AlgRow row = { { ALG_ROW_BLOCK, block->id },
                   block,
                   ++builder->n_blocks,
                   depth,
                   0,
                   parent,
                   folded,
                   slot,
                   open ? (AlgSlot){ block->id } : next };
    guint index = builder->rows->len;

    g_array_append_val (builder->rows, row);
    if (open) {
      row.before = add_bodies (builder, &row, (int) index);
      row.after = next;
      row.key.kind = ALG_ROW_END;
      g_array_append_val (builder->rows, row);
    }
    for (guint body = 0; folded && body < block->n_bodies; body++)
      builder->n_blocks += block->bodies[body].program->size;
    g_array_index (builder->rows, AlgRow, index).end = builder->rows->len;
  }
}

GArray *
alg_program_list_rows (const AlgProgram *program, GHashTable *folded)
{
  Builder builder = { g_array_new (FALSE, FALSE, sizeof (AlgRow)), folded };
  AlgRow start = { { ALG_ROW_START }, .end = 1, .parent = -1 };

  g_array_append_val (builder.rows, start);
  add_list (&builder, program, (AlgSlot){}, 0, -1);
  return builder.rows;
}

int
alg_rows_find (const GArray *rows, AlgRowKey key)
{
  for (guint i = 0; i < rows->len; i++) {
    const AlgRowKey *other = &alg_rows_get (rows, i)->key;

    if (other->kind == key.kind && other->block == key.block && other->body == key.body)
      return (int) i;
  }
  return -1;
}
