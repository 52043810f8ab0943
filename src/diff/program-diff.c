/* Both programs are laid out in reading order and aligned like lines of text. Wrapping blocks in a
 * loop then shows as one added loop, where comparing trees would show them all removed and added.
 * What the order cannot show, a block that crossed the end of a body, is found afterwards from
 * the nearest paired container around it. */

#include "diff/program-diff.h"

#define NONE G_MAXUINT

/* A stretch whose alignment needs a larger table is reported as replaced whole. */
#define MAX_TABLE_SIZE ((gsize) 1 << 20)

typedef struct {
  const AlgBlock *block;
  guint depth;
  guint parent, body; /* The line of its container, and which body of that. */
  guint partner;      /* Its line in the other program. */
} Line;

static void
add_lines (GArray *lines, const AlgProgram *program, guint depth, guint parent, guint body)
{
  for (guint i = 0; i < program->length; i++) {
    Line line = { program->blocks[i], depth, parent, body, NONE };
    guint index = lines->len;

    g_array_append_val (lines, line);
    for (guint j = 0; j < line.block->n_bodies; j++)
      add_lines (lines, line.block->bodies[j].program, depth + 1, index, j);
  }
}

static GArray *
list_lines (const AlgProgram *program)
{
  GArray *lines = g_array_sized_new (FALSE, FALSE, sizeof (Line), program->size + 1);

  add_lines (lines, program, 0, NONE, 0);
  return lines;
}

#define BEST_LIKENESS 6

/* 0 for blocks that cannot be paired. */
static guint
likeness (const Line *a, const Line *b)
{
  if (a->block->action != b->block->action)
    return 0;
  return 3 + 2 * alg_block_same_form_and_locks (a->block, b->block) +
         (a->depth == b->depth && a->body == b->body);
}

static void
pair (Line *before, guint i, Line *after, guint j)
{
  before[i].partner = j;
  after[j].partner = i;
}

/* Pairs @rows lines with @columns lines, both from @start, for the most likeness in all. */
static void
align_stretch (Line *before, Line *after, guint start, gsize rows, gsize columns)
{
  gsize stride = columns + 1;
  guint *best = g_new0 (guint, (rows + 1) * stride);

  for (gsize i = rows; i-- > 0;) {
    for (gsize j = columns; j-- > 0;) {
      guint *cell = &best[i * stride + j];
      guint paired = likeness (&before[start + i], &after[start + j]) + cell[stride + 1];
      guint skipped = MAX (cell[stride], cell[1]);

      *cell = MAX (paired, skipped);
    }
  }

  for (gsize i = 0, j = 0; i < rows && j < columns;) {
    const guint *cell = &best[i * stride + j];
    guint gain = likeness (&before[start + i], &after[start + j]);

    if (gain > 0 && *cell == gain + cell[stride + 1])
      pair (before, start + i++, after, start + j++);
    else if (*cell == cell[stride])
      i++;
    else
      j++;
  }
  g_free (best);
}

static void
align (Line *before, gsize rows, Line *after, gsize columns)
{
  guint start = 0;

  for (;
       start < rows && start < columns && likeness (&before[start], &after[start]) == BEST_LIKENESS;
       start++)
    pair (before, start, after, start);
  while (rows > start && columns > start &&
         likeness (&before[rows - 1], &after[columns - 1]) == BEST_LIKENESS)
    pair (before, --rows, after, --columns);

  if ((rows - start) * (columns - start) <= MAX_TABLE_SIZE)
    align_stretch (before, after, start, rows - start, columns - start);
}

/* @line, or the outermost of the unpaired containers directly around it. */
static const Line *
skip_unpaired_containers (const Line *lines, const Line *line)
{
  while (line->parent != NONE && lines[line->parent].partner == NONE)
    line = &lines[line->parent];
  return line;
}

static gboolean
in_same_body (const Line *before, const Line *a, const Line *after, const Line *b)
{
  a = skip_unpaired_containers (before, a);
  b = skip_unpaired_containers (after, b);
  if (a->parent == NONE || b->parent == NONE)
    return a->parent == b->parent;

  /* A branch is the same one if it kept either its place or its condition. */
  return before[a->parent].partner == b->parent &&
         (a->body == b->body || before[a->parent].block->bodies[a->body].condition ==
                                    after[b->parent].block->bodies[b->body].condition);
}

static void
mark (GHashTable *side, const Line *line, AlgBlockChange change)
{
  if (change != ALG_BLOCK_SAME)
    g_hash_table_insert (side, GUINT_TO_POINTER (line->block->id), GUINT_TO_POINTER (change));
}

AlgProgramDiff *
alg_program_diff_new (const AlgProgram *before, const AlgProgram *after)
{
  g_autoptr (GArray) old_lines = list_lines (before);
  g_autoptr (GArray) new_lines = list_lines (after);
  Line *old = (Line *) old_lines->data, *new = (Line *) new_lines->data;
  AlgProgramDiff *diff = g_new0 (AlgProgramDiff, 1);

  diff->before = g_hash_table_new (NULL, NULL);
  diff->after = g_hash_table_new (NULL, NULL);
  diff->partners = g_hash_table_new (NULL, NULL);
  align (old, old_lines->len, new, new_lines->len);

  for (const Line *line = old; line < old + old_lines->len; line++) {
    AlgBlockChange change = ALG_BLOCK_REMOVED;

    if (line->partner != NONE) {
      const Line *partner = &new[line->partner];

      change = alg_block_same_form_and_locks (line->block, partner->block) &&
                       in_same_body (old, line, new, partner)
                   ? ALG_BLOCK_SAME
                   : ALG_BLOCK_CHANGED;
      mark (diff->after, partner, change);
      g_hash_table_insert (diff->partners, GUINT_TO_POINTER (line->block->id),
                           GUINT_TO_POINTER (partner->block->id));
    }
    mark (diff->before, line, change);
    diff->counts[change]++;
  }

  for (const Line *line = new; line < new + new_lines->len; line++) {
    if (line->partner == NONE) {
      mark (diff->after, line, ALG_BLOCK_ADDED);
      diff->counts[ALG_BLOCK_ADDED]++;
    }
  }
  return diff;
}

void
alg_program_diff_free (AlgProgramDiff *diff)
{
  g_hash_table_unref (diff->before);
  g_hash_table_unref (diff->after);
  g_hash_table_unref (diff->partners);
  g_free (diff);
}

void
alg_program_diff_carry (const AlgProgramDiff *diff, GHashTable *ids)
{
  g_autoptr (GPtrArray) carried = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer before, after;

  for (g_hash_table_iter_init (&iter, diff->partners);
       g_hash_table_iter_next (&iter, &before, &after);)
    if (g_hash_table_remove (ids, before))
      g_ptr_array_add (carried, after);
  /* Only now, since a new id may be an old one too. */
  for (guint i = 0; i < carried->len; i++)
    g_hash_table_add (ids, carried->pdata[i]);
}
