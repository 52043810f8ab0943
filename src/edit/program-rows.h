/* A program as the rows of its tree, with the place that a drop on each half of a row means. */

#pragma once

#include "core/program.h"

typedef enum {
  ALG_ROW_START,
  ALG_ROW_BLOCK,
  ALG_ROW_BRANCH, /* An else, or a branch of a switch. */
  ALG_ROW_EMPTY,  /* Stands in for a body without blocks. */
  ALG_ROW_END,    /* Closes a container. */
} AlgRowKind;

/* Names a row across edits. */
typedef struct {
  AlgRowKind kind;
  guint block, body;
} AlgRowKey;

typedef struct {
  AlgRowKey key;
  const AlgBlock *block; /* NULL for the start. */
  guint number;          /* Of the block, in reading order. */
  guint depth;
  guint end;  /* For a block's own row, the index past its last row. */
  int parent; /* The index of the row of the container around it, or -1. */
  gboolean folded;
  AlgSlot before, after;
} AlgRow;

/* AlgRow, borrowing from @program. @folded is a set of ids. */
GArray *alg_program_list_rows (const AlgProgram *program, GHashTable *folded);

/* The index of the row, or -1. */
int alg_rows_find (const GArray *rows, AlgRowKey key);

static inline const AlgRow *
alg_rows_get (const GArray *rows, guint index)
{
  return &g_array_index (rows, AlgRow, index);
}
