#pragma once

#include "ui/program/program-tree.h"

#define GUTTER 22 /* For breakpoints. */
#define PADDING 8
#define INDENT 16
#define EMPTY_HEIGHT 18
#define END_HEIGHT 12
#define GAP 2
#define MIN_ROW_WIDTH 200

struct _AlgProgramTree {
  GtkWidget parent_instance;

  AlgEditor *editor;
  AlgLiveAnalysis *analysis;
  gboolean of_preview;
  GtkAdjustment *hadjustment, *vadjustment;

  AlgProgram *program;
  GHashTable *folded;
  GArray *rows;
  GArray *tops; /* The y of each row, and of the end. */
  int row_height;
  GPtrArray *widgets; /* Row i uses the one at i modulo their number. */
  guint first_shown, end_shown;

  int cursor; /* Or -1. */
  int row_to_reveal;
  guint view_source;
  guint64 played_position;
  graphene_point_t drop_marker; /* Negative while there is none. */
  gboolean drop_allowed;
};

static inline const AlgRow *
get_row (AlgProgramTree *self, guint index)
{
  return alg_rows_get (self->rows, index);
}

static inline int
get_top (AlgProgramTree *self, guint index)
{
  return g_array_index (self->tops, int, index);
}

static inline int
get_left (const AlgRow *row)
{
  return GUTTER + (int) row->depth * INDENT;
}

static inline AlgBlockRow *
get_widget (AlgProgramTree *self, guint index)
{
  if (index < self->first_shown || index >= self->end_shown ||
      get_row (self, index)->key.kind >= ALG_ROW_EMPTY)
    return NULL;
  return self->widgets->pdata[index % self->widgets->len];
}

void alg_program_tree_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
void alg_program_tree_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                               int *minimum, int *natural, int *minimum_baseline,
                               int *natural_baseline);
void alg_program_tree_size_allocate (GtkWidget *widget, int width, int height, int baseline);
