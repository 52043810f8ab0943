#include "window/main-loop.h"

#include <sys/resource.h>

#include "support/support.h"

double
now_ms (void)
{
  return (double) g_get_monotonic_time () / 1000;
}

static void
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
run_for (guint milliseconds)
{
  gboolean over = FALSE;

  g_timeout_add_once (milliseconds, raise_flag, &over);
  test_wait_until (over);
}

gpointer
find_widget (GtkWidget *widget, GType type)
{
  gpointer found =
      G_TYPE_CHECK_INSTANCE_TYPE (widget, type) && gtk_widget_get_mapped (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_widget (child, type);
  return found;
}

double
find_longest_pause (double milliseconds)
{
  double end = now_ms () + milliseconds, longest = 0;

  while (now_ms () < end) {
    double before = now_ms ();

    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (1000);
    longest = MAX (longest, now_ms () - before);
  }
  return longest;
}

AlgWindow *
open_window (GApplication *application)
{
  AlgWindow *window;

  g_assert_true (g_application_register (application, NULL, NULL));
  window = alg_window_new (GTK_APPLICATION (application), FALSE);
  gtk_window_present (GTK_WINDOW (window));
  run_for (1000);
  return window;
}

long
get_peak_kilobytes (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}
