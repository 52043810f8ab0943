/* What the window is like at the moment that it shows, which cannot be seen from outside. */

#include "support/shorthand.h"
#include "support/support.h"
#include "ui/map/canvas.h"
#include "ui/window/application.h"
#include "ui/window/window-private.h"
#include "window/main-loop.h"

static GApplication *application;
static char *folder, *level_path, *missing_path;

static void
note_title (GtkWindow *window, char **title)
{
  *title = g_strdup (gtk_window_get_title (window));
}

static void
assert_shows_with_title (const char *first_path, const char *second_path, const char *expected)
{
  AlgWindow *window = alg_window_new (GTK_APPLICATION (application), FALSE);
  g_autofree char *title = NULL;

  g_signal_connect (window, "show", G_CALLBACK (note_title), &title);
  alg_window_open_path (window, first_path, ALG_OPEN_QUIETLY);
  alg_window_open_path (window, second_path, ALG_OPEN_QUIETLY);
  alg_window_present (window, FALSE);
  /* However slow the machine is, the wait does not run out. */
  g_source_set_ready_time (g_main_context_find_source_by_id (NULL, window->start_timer), -1);
  alg_disk_queue_drain ();

  g_assert_cmpstr (title, ==, expected);
  g_assert_cmpint (adw_toast_overlay_get_child (window->welcome) != NULL, ==,
                   alg_window_get_page (window) == NULL);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_level_after_folder (void)
{
  assert_shows_with_title (folder, level_path, "1. First");
}

static void
test_level_after_failure (void)
{
  assert_shows_with_title (missing_path, level_path, "1. First");
}

static void
test_no_level (void)
{
  assert_shows_with_title (folder, missing_path, "Algorithy Studio");
}

static void
note_width (GdkFrameClock *clock, GtkWidget *window)
{
  GtkWidget *canvas = find_widget (window, ALG_TYPE_CANVAS);

  if (canvas != NULL && gtk_widget_get_width (canvas) > 0)
    g_array_append_vals (g_object_get_data (G_OBJECT (window), "widths"),
                         &(int){ gtk_widget_get_width (canvas) }, 1);
}

static void
test_map_keeps_its_first_width (void)
{
  AlgWindow *window = open_window (application);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  g_autoptr (GArray) widths = g_array_new (FALSE, FALSE, sizeof (int));

  g_object_set_data (G_OBJECT (window), "widths", widths);
  g_signal_connect_object (clock, "after-paint", G_CALLBACK (note_width), window, 0);
  alg_window_open_path (window, level_path, ALG_OPEN_QUIETLY);
  for (guint frames = 1; frames <= 4; frames++) {
    gtk_widget_queue_draw (GTK_WIDGET (window));
    test_wait_until (widths->len >= frames);
  }

  for (guint i = 1; i < widths->len; i++)
    g_assert_cmpint (g_array_index (widths, int, i), ==, g_array_index (widths, int, 0));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
write_folder (void)
{
  g_autoptr (AlgLevel) level = test_level (">C", M);
  g_autofree char *text = NULL;

  alg_level_set_title (level, "en", "First");
  text = test_level_to_text (level);
  folder = g_mkdtemp (g_build_filename (g_get_home_dir (), "pack-XXXXXX", NULL));
  level_path = g_build_filename (folder, "Level1.json", NULL);
  missing_path = g_build_filename (folder, "Level2.json", NULL);
  g_assert_true (g_file_set_contents (level_path, text, -1, NULL));
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  application = alg_application_new ();
  g_assert_true (g_application_register (application, NULL, NULL));
  write_folder ();

  g_test_add_func ("/start/level-after-folder", test_level_after_folder);
  g_test_add_func ("/start/level-after-failure", test_level_after_failure);
  g_test_add_func ("/start/no-level", test_no_level);
  g_test_add_func ("/start/map-keeps-its-first-width", test_map_keeps_its_first_width);
  status = g_test_run ();

  alg_disk_queue_drain ();
  g_object_unref (application);
  g_free (folder);
  g_free (level_path);
  g_free (missing_path);
  return status;
}
