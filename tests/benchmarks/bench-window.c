/* The real window, with real pointer input from xdotool. Run it on a display of its own. */

#include <locale.h>
#include <math.h>

#include "core/score.h"
#include "session/new-level.h"
#include "support/support.h"
#include "ui/map/canvas-private.h"
#include "ui/window/application.h"
#include "window/main-loop.h"

#define MOVES 120

typedef struct {
  GArray *milliseconds;
  GArray *work; /* The part of each that was not spent waiting for GTK's next frame. */
  double handled_at;
  guint32 event_time; /* By the X server's clock, which is the monotonic one. */
} Latencies;

static void
on_motion (Latencies *latencies, double x, double y, GtkEventController *controller)
{
  if (gtk_event_controller_get_current_event_state (controller) & GDK_BUTTON1_MASK &&
      latencies->event_time == 0) {
    latencies->event_time = gtk_event_controller_get_current_event_time (controller);
    latencies->handled_at = now_ms ();
  }
}

static void
on_painted (Latencies *latencies)
{
  double elapsed = fmod (now_ms (), 0x1p32) - latencies->event_time;

  if (latencies->event_time != 0) {
    g_array_append_val (latencies->milliseconds, elapsed);
    g_array_append_vals (latencies->work, &(double){ now_ms () - latencies->handled_at }, 1);
  }
  latencies->event_time = 0;
}

static void
add_move (GString *script, AlgCanvas *canvas, int x, int y)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (canvas));
  double left, top, border_x, border_y;

  gtk_native_get_surface_transform (native, &border_x, &border_y);
  gtk_widget_translate_coordinates (GTK_WIDGET (canvas), GTK_WIDGET (native),
                                    canvas->origin[0] + (x + 0.5) * canvas->cell_size,
                                    canvas->origin[1] + (y + 0.5) * canvas->cell_size, &left, &top);
  g_string_append_printf (script, " mousemove --window %%1 %d %d sleep 0.043",
                          (int) (left + border_x), (int) (top + border_y));
}

/* Each move enters a new cell, to and fro across the map. */
static GSubprocess *
start_stroke (AlgCanvas *canvas, int side)
{
  g_autoptr (GString) script = g_string_new ("xdotool getactivewindow");
  g_auto (GStrv) words = NULL;
  int columns = MIN (side - 2, 40), stride = (side - 2) / columns;

  for (int i = 0; i <= MOVES; i++) {
    int line = i / columns, column = line % 2 == 0 ? i % columns : columns - 1 - i % columns;

    add_move (script, canvas, 1 + column * stride, side - 2 - line * stride);
    g_string_append (script, i == 0 ? " mousedown 1 sleep 0.2" : i == MOVES ? " mouseup 1" : "");
  }
  words = g_strsplit (script->str, " ", -1);
  return g_subprocess_newv ((const char *const *) words, G_SUBPROCESS_FLAGS_NONE, NULL);
}

static void
close_tab (AlgWindow *window)
{
  alg_document_undo (alg_page_get_document (alg_window_get_page (window)));
  g_action_group_activate_action (G_ACTION_GROUP (window), "close-tab", NULL);
}

static void
print_times (const char *name, GArray *times)
{
  g_print ("  %s %4.1f ms (95%% under %4.1f)", name, bench_times_get (times, 50),
           bench_times_get (times, 95));
}

static void
time_painting (AlgWindow *window, int side, guint blocks, gboolean with_crowd)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (side);
  g_autoptr (AlgLevel) level = test_maze_level (rand, side);
  g_autoptr (GString) text = g_string_new ("while {");
  g_autoptr (GArray) times = bench_times_new ();
  g_autoptr (GSubprocess) stroke = NULL;
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  g_autoptr (GArray) work = bench_times_new ();
  Latencies latencies = { times, work };
  AlgCanvas *canvas;
  AlgResult result;

  for (guint used = 1; used + 6 <= blocks; used += 6)
    g_string_append (text, " " TEST_WALL_FOLLOWER);
  alg_level_take_solution (level, test_program (g_string_append (text, " }")->str));
  result = alg_run_measure (&level->board, level->solution);
  alg_level_store_numbers (level, &result);
  alg_workspace_add_new (window->workspace, level, NULL, FALSE);
  run_for (500);

  canvas = find_widget (GTK_WIDGET (window), ALG_TYPE_CANVAS);
  alg_live_crowd_set_wanted (alg_live_analysis_get_crowd (canvas->analysis), with_crowd);
  alg_map_editor_set_cell (canvas->map_editor, ALG_CELL_ICE);
  gtk_event_controller_set_propagation_phase (motion, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), &latencies);
  gtk_widget_add_controller (GTK_WIDGET (window), motion);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_painted), &latencies);
  stroke = start_stroke (canvas, side);
  while (g_subprocess_get_identifier (stroke) != NULL)
    run_for (100);
  g_signal_handlers_disconnect_by_data (clock, &latencies);
  gtk_widget_remove_controller (GTK_WIDGET (window), motion);

  g_assert_cmpuint (times->len, >, MOVES / 4);
  g_assert_true (alg_document_is_modified (alg_page_get_document (alg_window_get_page (window))));
  g_print ("painting %3d×%-3d, %2u blocks%s:", side, side,
           alg_program_count_blocks (level->solution), with_crowd ? ", with the crowd" : "");
  print_times ("pointer to frame", times);
  print_times ("work", work);
  g_print ("\n");
  close_tab (window);
}

static void
time_proofs (AlgWindow *window)
{
  double total = 0, slowest = 0;
  int count = 24;

  for (int i = 1; i <= count; i++) {
    g_autofree char *resource = g_strdup_printf ("/org/algorithy/Studio/levels/Level%d.json", i);
    double start = now_ms ();
    AlgLiveAnalysis *analysis;

    g_action_group_activate_action (G_ACTION_GROUP (window), "open-bundled",
                                    g_variant_new_string (resource));
    analysis = ((AlgCanvas *) find_widget (GTK_WIDGET (window), ALG_TYPE_CANVAS))->analysis;
    test_wait_until (!alg_live_analysis_is_searching (analysis));
    total += now_ms () - start;
    slowest = MAX (slowest, now_ms () - start);
    close_tab (window);
  }
  g_print ("campaign level, from opening to proof and review: mean %.0f ms, slowest %.0f ms\n",
           total / count, slowest);
}

/* Takes over @edited. */
static void
time_edit (AlgWindow *window, const char *name, const AlgLevel *level, AlgLevel *edited)
{
  double start, longest;

  alg_workspace_add_new (window->workspace, level, NULL, FALSE);
  run_for (500);
  start = now_ms ();
  alg_document_commit (alg_page_get_document (alg_window_get_page (window)), edited, NULL);
  longest = now_ms () - start;
  longest = fmax (longest, find_longest_pause (1500));
  g_print ("%s: longest pause of the window %.0f ms\n", name, longest);
  close_tab (window);
}

static void
time_large_edits (AlgWindow *window)
{
  g_autoptr (AlgLevel) level = alg_level_new_sample (NULL, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  AlgLevel *edited = alg_level_copy (level);

  for (int i = 0; i < ALG_MAX_BLOCKS / 5; i++)
    g_string_append (text, "for 2 { if path-left { turn-left } else { turn-right } turn-left } ");
  alg_level_take_solution (edited, test_program (text->str));
  time_edit (window, "pasting 10,000 blocks", level, edited);

  edited = alg_level_copy (level);
  alg_level_take_solution (edited, test_nested_program (90, TEST_WALL_FOLLOWER));
  time_edit (window, "pasting 90 nested loops", level, edited);

  time_edit (
      window, "growing to 256×256 of lava", level,
      alg_level_reframe (level, (AlgRect){ 0, 0, ALG_MAX_SIDE, ALG_MAX_SIDE }, ALG_CELL_LAVA));
}

static void
measure_history (void)
{
  g_autoptr (AlgLevel) level =
      alg_level_new (alg_map_new (ALG_MAX_SIDE, ALG_MAX_SIDE, ALG_CELL_GROUND));
  g_autoptr (AlgDocument) document = alg_document_new (level, NULL, "1", FALSE);
  long before = get_peak_kilobytes ();

  for (int from_top = 0; from_top < 2; from_top++) {
    for (int i = 0; i < 1000; i++) {
      AlgPoint start = { i % ALG_MAX_SIDE, from_top ? 0 : ALG_MAX_SIDE - 1 },
               end = { start.x, ALG_MAX_SIDE - 1 };
      AlgGesture gesture = { ALG_TOOL_LINE, (AlgCell) (1 + (i / ALG_MAX_SIDE + from_top) % 4),
                             start, start, end };

      alg_document_commit (
          document, alg_gesture_apply (&gesture, alg_document_get_level (document), NULL), NULL);
    }
    g_print ("1,000 undo steps at 256×256, each touching %s: %.1f MB\n",
             from_top ? "every row" : "one row", (double) (get_peak_kilobytes () - before) / 1000);
    before = get_peak_kilobytes ();
  }
  alg_document_close (document);
}

int
main (void)
{
  g_autoptr (GApplication) application = alg_application_new ();
  AlgWindow *window;

  (void) setlocale (LC_ALL, "");
  measure_history ();

  window = open_window (application);
  for (int i = 0; i < 8; i++)
    time_painting (window, i % 4 < 2 ? 16 : ALG_MAX_SIDE, i % 2 == 0 ? 7 : 97, i >= 4);
  time_large_edits (window);
  time_proofs (window);
  gtk_window_destroy (GTK_WINDOW (window));
  return 0;
}
