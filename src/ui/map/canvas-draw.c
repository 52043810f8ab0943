#include <math.h>

#include "render/figures.h"
#include "render/mark-art.h"
#include "ui/map/canvas-private.h"
#include "ui/map/target-counts.h"
#include "ui/widgets/widgets.h"

#define MIN_FIGURE_SIZE 18
#define RULER_SPACING 22 /* The least room for one number. */
#define GHOST_ALPHA 0.55
#define TRAFFIC_ALPHA 0.6

static graphene_rect_t
get_rect (AlgCanvas *self, double x, double y, double width, double height)
{
  double size = self->cell_size;

  return GRAPHENE_RECT_INIT ((float) (x * size), (float) (y * size), (float) (width * size),
                             (float) (height * size));
}

/* A context for the cell at (@x, @y) alone, so that a redraw covers little more than that cell.
 * Figures stay legible when cells are tiny; @size is theirs. */
static cairo_t *
begin_cell (AlgCanvas *self, GtkSnapshot *snapshot, double x, double y, double *size)
{
  graphene_rect_t rect = get_rect (self, x, y, 1, 1);
  float growth = (float) MAX (MIN_FIGURE_SIZE - self->cell_size, 0) / 2;
  graphene_rect_t bounds;
  cairo_t *cr;

  graphene_rect_inset (&rect, -growth, -growth);
  graphene_rect_round_extents (&rect, &bounds);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  cairo_translate (cr, rect.origin.x, rect.origin.y);
  *size = rect.size.width;
  return cr;
}

static void
draw_mouse (AlgCanvas *self, GtkSnapshot *snapshot, AlgPlaybackFrame frame)
{
  double size;
  g_autoptr (cairo_t) cr = begin_cell (self, snapshot, frame.x, frame.y, &size);

  alg_draw_mouse (cr, 0, 0, frame.quarters * G_PI_2, size);
}

static void
draw_cheese (AlgCanvas *self, GtkSnapshot *snapshot, AlgPoint cell)
{
  double size;
  g_autoptr (cairo_t) cr = begin_cell (self, snapshot, cell.x, cell.y, &size);

  alg_draw_cheese (cr, 0, 0, size);
}

static void
draw_frame (GtkSnapshot *snapshot, graphene_rect_t rect, float width, const GdkRGBA *color)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &rect, 0);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ *color, *color, *color, *color });
}

/* Light inside dark, to show on any terrain. */
static void
draw_outline (GtkSnapshot *snapshot, graphene_rect_t rect, float width, const GdkRGBA *color)
{
  graphene_rect_t outer;

  graphene_rect_inset_r (&rect, -width, -width, &outer);
  draw_frame (snapshot, outer, width + 2, &(GdkRGBA){ 0, 0, 0, 0.6F });
  graphene_rect_inset (&outer, 1, 1);
  draw_frame (snapshot, outer, width, color);
}

static void
draw_failure (AlgCanvas *self, GtkSnapshot *snapshot, const AlgPath *path, AlgPathStyle style)
{
  graphene_rect_t bounds = get_rect (self, path->end.x - 0.5, path->end.y - 0.5, 2, 2);
  g_autoptr (cairo_t) cr = NULL;

  if (path->outcome == ALG_OUTCOME_WON)
    return;
  graphene_rect_inset (&bounds, -MIN_FIGURE_SIZE, -MIN_FIGURE_SIZE);
  graphene_rect_round_extents (&bounds, &bounds);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  alg_draw_path_failure (cr, path, style, self->cell_size);
}

/* The cell that the last condition asked about, with its answer. */
static void
draw_answer (AlgCanvas *self, GtkSnapshot *snapshot, const AlgStep *step)
{
  AlgPoint cell = alg_condition_cell (step->condition, step->from);
  double size;
  g_autoptr (cairo_t) cr = begin_cell (self, snapshot, cell.x, cell.y, &size);

  alg_draw_answer (cr, alg_condition_direction (step->condition, step->from), step->answer, size);
}

static void
draw_figures (AlgCanvas *self, GtkSnapshot *snapshot, const AlgBoard *board, const AlgBoard *ghost)
{
  AlgPlayback *playback = alg_editor_get_playback (self->editor);
  const AlgStep *step = alg_playback_get_step (playback);
  AlgPlaybackFrame frame = { board->mouse.x, board->mouse.y, board->mouse.direction };

  if (step != NULL)
    frame = alg_playback_get_frame (playback, adw_get_enable_animations (GTK_WIDGET (self)));
  draw_cheese (self, snapshot, board->target);
  draw_mouse (self, snapshot, frame);
  if (step != NULL && step->asked_by != NULL)
    draw_answer (self, snapshot, step);

  gtk_snapshot_push_opacity (snapshot, GHOST_ALPHA);
  if (ghost != NULL && !alg_point_equal (ghost->target, board->target))
    draw_cheese (self, snapshot, ghost->target);
  if (ghost != NULL &&
      !alg_point_equal (alg_pose_cell (ghost->mouse), alg_pose_cell (board->mouse)))
    draw_mouse (self, snapshot,
                (AlgPlaybackFrame){ ghost->mouse.x, ghost->mouse.y, ghost->mouse.direction });
  gtk_snapshot_pop (snapshot);
}

static void
draw_cursors (AlgCanvas *self, GtkSnapshot *snapshot, const AlgMap *map)
{
  static const GdkRGBA white = { 1, 1, 1, 1 }, blue = { 0.6F, 0.76F, 0.95F, 1 },
                       wash = { 0.21F, 0.52F, 0.89F, 0.25F };
  AlgRect selection = alg_map_editor_get_selection (self->map_editor);
  AlgPoint focus = alg_editor_get_focus (self->editor).cell;
  gboolean by_keys = self->cursor_by_keys && gtk_widget_has_focus (GTK_WIDGET (self));

  if (selection.width > 0) {
    graphene_rect_t rect =
        get_rect (self, selection.x, selection.y, selection.width, selection.height);

    gtk_snapshot_append_color (snapshot, &wash, &rect);
    draw_outline (snapshot, rect, 2, &blue);
  }
  if (alg_map_contains (map, focus) &&
      !(self->cursor_by_keys && alg_point_equal (focus, self->cursor)))
    draw_outline (snapshot, get_rect (self, focus.x, focus.y, 1, 1), 3, &blue);
  if (alg_map_contains (map, self->cursor) &&
      (by_keys || (self->pointer_inside && !self->cursor_by_keys)))
    draw_outline (snapshot, get_rect (self, self->cursor.x, self->cursor.y, 1, 1), by_keys ? 3 : 1,
                  &white);
}

/* Numbers along the top and the left, since messages name cells by them. */
static GskRenderNode *
create_rulers (AlgCanvas *self, AlgRect visible)
{
  static const int intervals[] = { 1, 2, 5, 10, 20, 50 };
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  GdkRGBA color = alg_widget_get_color (GTK_WIDGET (self), "window_fg_color", 0.7F);
  const int *interval = intervals;

  while (*interval * self->cell_size < RULER_SPACING)
    interval++;
  for (int i = 0; i < visible.width + visible.height; i++) {
    gboolean is_column = i < visible.width;
    int number = is_column ? visible.x + i : visible.y + i - visible.width;
    int middle = number * self->cell_size + self->cell_size / 2, width, height;
    char text[8];

    if (number % *interval != 0)
      continue;
    g_snprintf (text, sizeof text, "%d", number);
    pango_layout_set_text (layout, text, -1);
    pango_layout_get_pixel_size (layout, &width, &height);
    gtk_snapshot_save (snapshot);
    gtk_snapshot_translate (snapshot,
                            is_column ? &GRAPHENE_POINT_INIT (middle - (width >> 1), -height - 4)
                                      : &GRAPHENE_POINT_INIT (-width - 6, middle - (height >> 1)));
    gtk_snapshot_append_layout (snapshot, layout, &color);
    gtk_snapshot_restore (snapshot);
  }
  return gtk_snapshot_free_to_node (snapshot);
}

static void
add_path (AlgScene *scene, const AlgPath *path, AlgPathStyle style)
{
  if (path == NULL)
    return;
  scene->paths[scene->n_paths].path = path;
  scene->paths[scene->n_paths++].style = style;
}

static void
add_overlay_paths (AlgCanvas *self, AlgScene *scene)
{
  const AlgOverlay *preview = alg_editor_get_overlay (self->editor, ALG_OVERLAY_PREVIEW);
  const AlgOverlay *kept = alg_editor_get_overlay (self->editor, ALG_OVERLAY_KEPT);
  const AlgProfile *previewed = alg_live_run_get_profile (preview->run);

  if (kept->program != preview->program && alg_live_run_get_profile (kept->run) != NULL)
    add_path (scene, alg_live_run_get_profile (kept->run)->path, ALG_PATH_STYLE_KEPT);
  if (previewed != NULL) {
    AlgPathStyle style = alg_editor_get_preview_style (self->editor);

    add_path (scene, previewed->path, style);
    add_path (scene, previewed->focus_path,
              style == ALG_PATH_STYLE_KEPT ? ALG_PATH_STYLE_KEPT_HIGHLIGHT
                                           : ALG_PATH_STYLE_RIVAL_HIGHLIGHT);
  }
}

static void
add_paths (AlgCanvas *self, AlgScene *scene)
{
  const AlgOverlay *preview = alg_editor_get_overlay (self->editor, ALG_OVERLAY_PREVIEW);
  AlgLiveRun *run = alg_editor_get_run (self->editor);
  const AlgProfile *own = alg_live_run_get_shown_profile (run);
  const AlgPath *safe_path =
      alg_live_run_get_safe_path (preview->program != NULL ? preview->run : run);

  if (alg_editor_withholds_outcome (self->editor))
    return;
  if (safe_path != NULL && safe_path->outcome == ALG_OUTCOME_WON)
    add_path (scene, safe_path, ALG_PATH_STYLE_FAINT);
  /* An empty program has not failed; it has not begun. A witness has the stage to itself. */
  if (own != NULL && alg_live_run_get_program (run)->length > 0 &&
      !alg_map_contains (scene->level->board.map, preview->trap)) {
    add_path (scene, own->path, ALG_PATH_STYLE_SOLUTION);
    add_path (scene, own->focus_path, ALG_PATH_STYLE_HIGHLIGHT);
  }
  if (alg_editor_get_mode (self->editor) != ALG_MODE_TRY)
    add_overlay_paths (self, scene);
}

static void
draw_failures (AlgCanvas *self, GtkSnapshot *snapshot, const AlgScene *scene)
{
  AlgPlayback *playback = alg_editor_get_playback (self->editor);
  gboolean is_meant_to_win = alg_editor_get_mode (self->editor) != ALG_MODE_STARTER;

  if (alg_playback_is_playing (playback))
    return;
  for (guint i = 0; i < scene->n_paths; i++)
    if (scene->paths[i].style == ALG_PATH_STYLE_RIVAL ||
        scene->paths[i].style == ALG_PATH_STYLE_KEPT ||
        (scene->paths[i].style == ALG_PATH_STYLE_SOLUTION && is_meant_to_win))
      draw_failure (self, snapshot, scene->paths[i].path, scene->paths[i].style);
}

void
alg_canvas_forget_layers (AlgCanvas *self)
{
  g_clear_pointer (&self->traffic, gsk_render_node_unref);
  g_clear_pointer (&self->endings, gsk_render_node_unref);
  g_clear_pointer (&self->target_counts, gsk_render_node_unref);
}

typedef void (*DrawCrowdFunc) (cairo_t *cr, const AlgTraffic *traffic, AlgRect area, int cell_size);

/* Kept in @node, so that the pointer and the flocks move over it for nothing. */
static void
draw_crowd_layer (AlgCanvas *self, GtkSnapshot *snapshot, AlgRect area, DrawCrowdFunc draw,
                  GskRenderNode **node)
{
  graphene_rect_t bounds = get_rect (self, area.x, area.y, area.width, area.height);

  if (*node == NULL) {
    g_autoptr (cairo_t) cr = NULL;

    graphene_rect_inset (&bounds, -MIN_FIGURE_SIZE, -MIN_FIGURE_SIZE);
    *node = gsk_cairo_node_new (&bounds);
    cr = gsk_cairo_node_get_draw_context (*node);
    draw (cr, alg_live_crowd_get_traffic (alg_live_analysis_get_crowd (self->analysis)), area,
          self->cell_size);
  }
  gtk_snapshot_append_node (snapshot, *node);
}

/* A mouse for each flock, the larger the more players it has. */
static void
draw_flocks (AlgCanvas *self, GtkSnapshot *snapshot, AlgLiveCrowd *crowd)
{
  g_autoptr (GArray) flocks =
      alg_live_crowd_list_flocks (crowd, adw_get_enable_animations (GTK_WIDGET (self)));

  for (guint i = 0; i < flocks->len; i++) {
    const AlgFlock *flock = &g_array_index (flocks, AlgFlock, i);
    double size, scale = MIN (0.5 + 0.09 * log2 (flock->count), 1);
    g_autoptr (cairo_t) cr = begin_cell (self, snapshot, flock->frame.x, flock->frame.y, &size);

    cairo_translate (cr, size * (1 - scale) / 2, size * (1 - scale) / 2);
    alg_draw_mouse (cr, 0, 0, flock->frame.quarters * G_PI_2, size * scale);
  }
}

/* A previewed program has the stage to itself. */
static gboolean
shows_crowd (AlgCanvas *self)
{
  return alg_editor_get_overlay (self->editor, ALG_OVERLAY_PREVIEW)->program == NULL &&
         alg_live_crowd_get_crowd (alg_live_analysis_get_crowd (self->analysis)) != NULL;
}

static void
draw_crowd (AlgCanvas *self, GtkSnapshot *snapshot, const AlgBoard *board, const AlgBoard *ghost,
            AlgRect visible)
{
  AlgLiveCrowd *crowd = alg_live_analysis_get_crowd (self->analysis);
  guint64 fingerprint = alg_traffic_get_fingerprint (alg_live_crowd_get_traffic (crowd));

  if (fingerprint != self->traffic_fingerprint) {
    g_clear_pointer (&self->traffic, gsk_render_node_unref);
    g_clear_pointer (&self->endings, gsk_render_node_unref);
    self->traffic_fingerprint = fingerprint;
  }
  gtk_snapshot_push_opacity (snapshot, TRAFFIC_ALPHA);
  draw_crowd_layer (self, snapshot, visible, alg_draw_traffic, &self->traffic);
  gtk_snapshot_pop (snapshot);
  if (alg_live_crowd_is_playing (crowd)) {
    draw_cheese (self, snapshot, board->target);
    draw_flocks (self, snapshot, crowd);
  } else {
    draw_figures (self, snapshot, board, ghost);
    draw_crowd_layer (self, snapshot, visible, alg_draw_endings, &self->endings);
  }
}

static void
draw_mend (AlgCanvas *self, GtkSnapshot *snapshot, const AlgMendPreview *preview, AlgRect visible)
{
  const AlgLevel *mended = preview->proven->after->level;
  AlgScene scene = { mended, preview->marks };

  add_path (&scene, preview->path, ALG_PATH_STYLE_SOLUTION);
  add_path (&scene, preview->stopped_path, ALG_PATH_STYLE_RIVAL);
  alg_board_layer_snapshot (self->layer, snapshot, &scene, visible, self->cell_size,
                            GTK_WIDGET (self));
  draw_figures (self, snapshot, &mended->board, &alg_editor_get_level (self->editor)->board);
  draw_failures (self, snapshot, &scene);
}

/* Of the program that wins with the cheese on the cell under the cursor, or NULL. */
static AlgPath *
trace_target (AlgCanvas *self, const AlgBoard *board)
{
  const AlgTargets *targets = alg_live_targets_get (self->targets);
  AlgProgram *program = targets != NULL && alg_canvas_points_at_cell (self)
                            ? alg_targets_get_program (targets, self->cursor)
                            : NULL;

  return program != NULL
             ? alg_path_new_briefly (&(AlgBoard){ board->map, board->mouse, self->cursor }, program)
             : NULL;
}

static void
draw_target_counts (AlgCanvas *self, GtkSnapshot *snapshot, AlgRect visible)
{
  const AlgTargets *targets = alg_live_targets_get (self->targets);

  if (targets != NULL && self->target_counts == NULL)
    self->target_counts =
        alg_target_counts_draw (GTK_WIDGET (self), targets, visible, self->cell_size);
  if (self->target_counts != NULL)
    gtk_snapshot_append_node (snapshot, self->target_counts);
}

static void
draw_level (AlgCanvas *self, GtkSnapshot *snapshot, AlgRect visible)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const AlgLevel *level = alg_editor_get_level (self->editor);
  const AlgProfile *previewed =
      alg_live_run_get_profile (alg_editor_get_overlay (self->editor, ALG_OVERLAY_PREVIEW)->run);
  gboolean points = self->cursor_by_keys ? gtk_widget_has_focus (widget) : self->pointer_inside;
  g_autoptr (AlgLevel) foreseen =
      points ? alg_map_editor_foresee (self->map_editor, self->cursor) : NULL;
  g_autoptr (AlgPath) to_target = trace_target (self, &level->board);
  AlgScene scene = { level, alg_live_analysis_get_marks (self->analysis) };

  /* A suggested trap shows through in the same way as a tool's next click. */
  if (foreseen != NULL)
    scene.ghost = foreseen->board.map;
  else if (previewed != NULL)
    scene.ghost = alg_run_get_board (previewed->run)->map;
  if (to_target != NULL)
    add_path (&scene, to_target, ALG_PATH_STYLE_RIVAL);
  else
    add_paths (self, &scene);

  alg_board_layer_snapshot (self->layer, snapshot, &scene, visible, self->cell_size, widget);
  if (shows_crowd (self))
    draw_crowd (self, snapshot, &level->board, foreseen != NULL ? &foreseen->board : NULL, visible);
  else
    draw_figures (self, snapshot, &level->board, foreseen != NULL ? &foreseen->board : NULL);
  draw_target_counts (self, snapshot, visible);
  draw_failures (self, snapshot, &scene);
}

void
alg_canvas_draw (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AlgCanvas *self = ALG_CANVAS (widget);
  const AlgMap *map = alg_editor_get_level (self->editor)->board.map;
  const AlgMendPreview *preview = alg_live_mending_get_preview (self->mending);
  AlgRect visible = alg_rect_from_corners (
      alg_canvas_get_cell_at (self, 0, 0),
      alg_canvas_get_cell_at (self, gtk_widget_get_width (widget), gtk_widget_get_height (widget)),
      map);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (self->origin[0], self->origin[1]));
  if (self->rulers == NULL)
    self->rulers = create_rulers (self, visible);
  if (self->rulers != NULL)
    gtk_snapshot_append_node (snapshot, self->rulers);
  if (preview != NULL)
    draw_mend (self, snapshot, preview, visible);
  else
    draw_level (self, snapshot, visible);
  draw_cursors (self, snapshot, map);
  gtk_snapshot_restore (snapshot);
}
