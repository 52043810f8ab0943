/* Mending, the cheese's map and the gallery in the real window, on seeded levels of three sizes.
 * Run it on a display of its own. ALG_BENCH_SEED chooses other levels. */

#include <locale.h>
#include <math.h>

#include "support/puzzles.h"
#include "support/support.h"
#include "ui/design/level-card.h"
#include "ui/map/canvas-private.h"
#include "ui/window/application.h"
#include "window/main-loop.h"

#define LEVELS 4

typedef struct {
  gboolean has_begun, is_done;
} Stage;

typedef struct {
  const char *name;
  void (*start) (AlgWindow *window, AlgCanvas *canvas);
  Stage (*get_stage) (AlgWindow *window, AlgCanvas *canvas);
} Task;

static void
start_mending (AlgWindow *window, AlgCanvas *canvas)
{
  gtk_widget_activate_action (GTK_WIDGET (canvas), "page.mend", "s", "");
}

static Stage
get_mending_stage (AlgWindow *window, AlgCanvas *canvas)
{
  const AlgMending *mending = alg_live_mending_get (canvas->mending);

  return (Stage){ mending->mends->len > 0, mending->stop != ALG_STOP_NOT_YET };
}

static void
take_cheese (AlgWindow *window, AlgCanvas *canvas)
{
  alg_map_editor_set_tool (canvas->map_editor, ALG_TOOL_CHEESE);
}

static Stage
get_cheese_stage (AlgWindow *window, AlgCanvas *canvas)
{
  const AlgTargets *targets = alg_live_targets_get (canvas->targets);

  return (Stage){ targets != NULL, targets != NULL && targets->stop != ALG_STOP_NOT_YET };
}

static void
start_gallery (AlgWindow *window, AlgCanvas *canvas)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), "generate-like", NULL);
}

static Stage
get_gallery_stage (AlgWindow *window, AlgCanvas *canvas)
{
  GtkWidget *gallery = GTK_WIDGET (window->generate_window);

  return (Stage){ find_widget (gallery, ALG_TYPE_LEVEL_CARD) != NULL,
                  !gtk_widget_get_visible (GTK_WIDGET (gtk_widget_get_template_child (
                      gallery, G_OBJECT_TYPE (gallery), "stop_button"))) };
}

static void
time_task (AlgWindow *window, const Task *task)
{
  AlgCanvas *canvas = find_widget (GTK_WIDGET (window), ALG_TYPE_CANVAS);
  double start = now_ms (), first = 0, pause;
  Stage stage = {};

  task->start (window, canvas);
  for (pause = now_ms () - start; !stage.is_done;) {
    pause = fmax (pause, find_longest_pause (1));
    stage = task->get_stage (window, canvas);
    if (first == 0 && stage.has_begun)
      first = now_ms () - start;
  }
  g_print ("  %s %4.0f / %5.0f", task->name, first, now_ms () - start);
  g_print (" / %3.0f", fmax (pause, find_longest_pause (300)));
}

/* Mending gets a beaten level, and the others an optimal one. */
static void
time_level (AlgWindow *window, int side, gboolean is_optimal, guint *seed)
{
  static const Task tasks[] = {
    { "mends", start_mending, get_mending_stage },
    { "cheese", take_cheese, get_cheese_stage },
    { "gallery", start_gallery, get_gallery_stage },
  };
  g_autoptr (AlgLevel) level = NULL;
  AlgCanvas *canvas;

  while (level == NULL)
    level = test_solved_level ((*seed)++, side, is_optimal);
  alg_workspace_add_new (window->workspace, level, NULL, FALSE);
  run_for (500);
  canvas = find_widget (GTK_WIDGET (window), ALG_TYPE_CANVAS);
  test_wait_until (!alg_live_analysis_is_searching (canvas->analysis));
  g_print ("%3d×%-3d %u blocks:", level->board.map->width, level->board.map->height,
           alg_program_count_blocks (level->solution));
  for (gsize i = is_optimal; i < (is_optimal ? G_N_ELEMENTS (tasks) : 1); i++)
    time_task (window, &tasks[i]);
  g_print ("\n");
  g_clear_pointer (&window->generate_window, gtk_window_destroy);
  g_action_group_activate_action (G_ACTION_GROUP (window), "close-tab", NULL);
}

int
main (void)
{
  static const int sides[] = { 11, 24, 64 };
  g_autoptr (GApplication) application = alg_application_new ();
  AlgWindow *window = open_window (application);
  guint seed = bench_get_seed ();

  (void) setlocale (LC_ALL, "");
  g_print ("In ms: the first answer, or 0 for none / all done / the longest pause\n");
  for (gsize size = 0; size < G_N_ELEMENTS (sides); size++)
    for (guint i = 0; i < 2 * LEVELS; i++)
      time_level (window, sides[size], i >= LEVELS, &seed);
  gtk_window_destroy (GTK_WINDOW (window));
  return 0;
}
