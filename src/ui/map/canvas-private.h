#pragma once

#include "ui/map/board-layer.h"
#include "ui/map/canvas.h"

struct _AlgCanvas {
  GtkWidget parent_instance;

  AlgEditor *editor;
  AlgMapEditor *map_editor;
  AlgLiveAnalysis *analysis;
  AlgLiveMending *mending;
  AlgLiveTargets *targets;

  /* The view. */
  GtkAdjustment *adjustments[2]; /* By GtkOrientation. */
  gboolean fitted, fit_is_due;
  int cell_size;
  int origin[2];     /* Where the map's corner is. */
  AlgPoint laid_out; /* The size of the map that all this is for. */
  AlgBoardLayer *layer;
  GskRenderNode *rulers, *traffic, *endings, *target_counts;
  guint64 traffic_fingerprint; /* Of what @traffic and @endings show. */
  guint tick;
  gint64 last_tick_time;

  /* Input. */
  AlgPoint cursor;
  gboolean cursor_by_keys, pointer_inside, shift_drags;
  double pointer[2], drag_point[2];
  guint scroll_tick;
  gint64 last_scroll_time;
  int pan_start[2], pinch_start;
  double zoom_remainder;
};

void alg_canvas_init_input (AlgCanvas *self);
void alg_canvas_draw (GtkWidget *widget, GtkSnapshot *snapshot);
void alg_canvas_forget_layers (AlgCanvas *self);

void alg_canvas_set_cursor (AlgCanvas *self, AlgPoint cell, gboolean by_keys);
void alg_canvas_set_origin (AlgCanvas *self, int x, int y);
/* Keeps the point (@x, @y) of the widget where it is. */
void alg_canvas_set_cell_size (AlgCanvas *self, int cell_size, double x, double y);
void alg_canvas_scroll_to (AlgCanvas *self, AlgPoint cell);
/* No further than to show the map's edge. Returns whether the view has moved. */
gboolean alg_canvas_scroll_by (AlgCanvas *self, int dx, int dy);
AlgPoint alg_canvas_get_cell_at (AlgCanvas *self, double x, double y);
