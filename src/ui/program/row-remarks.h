/* What a run says about one row of a program: its counts, or its part in the step being played. */

#pragma once

#include "edit/program-rows.h"
#include "session/editor.h"

typedef struct {
  char *text;       /* May be NULL. */
  gboolean is_idle; /* It never runs before the win. */
  gboolean fails;
  gboolean is_lit;     /* It takes the step being played, or else runs on the focused cell. */
  gboolean is_current; /* @text is its pass or its answer in that step. */
} AlgRowRemarks;

/* @row is of the previewed program, or else of the current mode's. */
AlgRowRemarks alg_row_get_remarks (const AlgRow *row, AlgEditor *editor, gboolean of_preview);
void alg_row_remarks_clear (AlgRowRemarks *remarks);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AlgRowRemarks, alg_row_remarks_clear)
