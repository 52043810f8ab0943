/* Start-up time and memory of the studio and of Tiled, in turns, opening the same map. Run it
 * inside tests/window/desktop, with the studio as its argument. */

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <stdio.h>
#include <string.h>

#include "export/export.h"
#include "support/support.h"

#define ROUNDS 11
#define NAME "Start-up"
#define SETTLE_TIME (G_TIME_SPAN_SECOND * 3 / 2)
#define PATIENCE G_TIME_SPAN_MINUTE

/* Both windows are grey but for the map. */
#define LEAST_COLOURED_PIXELS 40
#define LEAST_COLOUR 25

enum {
  MAPPED,
  DRAWN,
  MEBIBYTES,
  N_FIGURES,
};

static guchar *
read_property (Display *display, Window window, const char *name, gulong *length)
{
  guchar *value = NULL;
  gulong rest;
  Atom type;
  int format;

  XGetWindowProperty (display, window, XInternAtom (display, name, False), 0, 1024, False,
                      AnyPropertyType, &type, &format, length, &rest, &value);
  return value;
}

/* A mapped window with the map's name, or None. */
static Window
find_window (Display *display, XWindowAttributes *attributes)
{
  gulong n_windows = 0, length;
  Window *windows = (Window *) read_property (display, DefaultRootWindow (display),
                                              "_NET_CLIENT_LIST", &n_windows);
  Window found = None;

  for (gulong i = 0; i < n_windows && found == None; i++) {
    char *title = (char *) read_property (display, windows[i], "_NET_WM_NAME", &length);

    if (title != NULL && strstr (title, NAME) != NULL &&
        XGetWindowAttributes (display, windows[i], attributes) &&
        attributes->map_state == IsViewable)
      found = windows[i];
    XFree (title);
  }
  XFree (windows);
  return found;
}

/* Looks at the line across its middle. */
static gboolean
shows_map (Display *display, Window window, const XWindowAttributes *attributes)
{
  XImage *line = XGetImage (display, window, 0, attributes->height / 2, attributes->width, 1,
                            AllPlanes, ZPixmap);
  int n_coloured = 0;

  if (line == NULL)
    return FALSE;
  for (int x = 0; x < line->width; x++) {
    gulong pixel = XGetPixel (line, x, 0);

    n_coloured += ABS ((int) (pixel >> 16 & 0xff) - (int) (pixel & 0xff)) > LEAST_COLOUR;
  }
  XDestroyImage (line);
  return n_coloured > LEAST_COLOURED_PIXELS;
}

static double
read_mebibytes (GSubprocess *process)
{
  g_autofree char *path =
      g_strdup_printf ("/proc/%s/status", g_subprocess_get_identifier (process));
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents (path, &status, NULL, NULL));
  return g_ascii_strtod (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL) / 1024;
}

static void
measure (Display *display, const char *const *command, GArray **figures)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GSubprocess) process =
      g_subprocess_newv (command, G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);
  double measured[N_FIGURES] = {};
  XWindowAttributes attributes;

  g_assert_nonnull (process);
  while (measured[DRAWN] == 0) {
    Window window = find_window (display, &attributes);
    gint64 elapsed = g_get_monotonic_time () - start;

    g_assert_cmpint (elapsed, <, PATIENCE);
    if (window != None && measured[MAPPED] == 0)
      measured[MAPPED] = (double) elapsed / 1000;
    if (window != None && shows_map (display, window, &attributes))
      measured[DRAWN] = (double) elapsed / 1000;
    g_usleep (G_TIME_SPAN_MILLISECOND);
  }
  g_usleep (SETTLE_TIME);
  measured[MEBIBYTES] = read_mebibytes (process);
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  while (find_window (display, &attributes) != None)
    g_usleep (G_TIME_SPAN_MILLISECOND);
  for (int i = 0; figures != NULL && i < N_FIGURES; i++)
    g_array_append_val (figures[i], measured[i]);
}

/* A maze, alone in its folder. Returns its path. */
static char *
write_level (int side, const char *tiled_map)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (side);
  g_autoptr (AlgLevel) level = test_maze_level (rand, side);
  g_autofree char *folder = g_strdup_printf ("%s/%d", g_get_home_dir (), side);
  char *path = g_build_filename (folder, "Level1.json", NULL);
  g_autofree char *text = NULL;

  alg_level_set_title (level, "en", NAME);
  alg_level_take_solution (level, test_program ("while { " TEST_WALL_FOLLOWER " }"));
  text = test_level_to_text (level);
  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  g_assert_true (alg_export (level, tiled_map, &(AlgExportOptions){}, NULL));
  return path;
}

static void
keep_tiled_offline (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_config_dir (), "mapeditor.org", NULL);
  g_autofree char *path = g_build_filename (folder, "tiled.conf", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, "[Install]\nCheckForUpdates=false\nDisplayNews=false\n",
                                      -1, NULL));
}

static void
compare_starts (Display *display, const char *studio, int side)
{
  g_autofree char *tiled_map = g_build_filename (g_get_home_dir (), NAME ".tmj", NULL);
  g_autofree char *level = write_level (side, tiled_map);
  const char *const commands[2][3] = { { studio, level }, { "tiled", tiled_map } };
  GArray *figures[2][N_FIGURES];

  for (int i = 0; i < 2 * N_FIGURES; i++)
    figures[i / N_FIGURES][i % N_FIGURES] = bench_times_new ();

  /* The first round only warms the caches. */
  for (int turn = 0; turn < 2 * (1 + ROUNDS); turn++) {
    keep_tiled_offline ();
    measure (display, commands[turn % 2], turn < 2 ? NULL : figures[turn % 2]);
  }

  for (int i = 0; i < N_FIGURES; i++) {
    static const char *const names[] = { "ms until mapped", "ms until drawn", "MiB" };
    double own = bench_times_get (figures[0][i], 50), tiled = bench_times_get (figures[1][i], 50);

    printf ("%3d×%-3d  %-15s  studio %4.0f, Tiled %4.0f: %.2f\n", side, side, names[i], own, tiled,
            own / tiled);
    g_array_unref (figures[0][i]);
    g_array_unref (figures[1][i]);
  }
}

/* Windows go away while they are looked at. */
static int
ignore_error (Display *display, XErrorEvent *error)
{
  return 0;
}

int
main (int argc, char **argv)
{
  Display *display = XOpenDisplay (NULL);

  g_assert_cmpint (argc, ==, 2);
  g_assert_nonnull (display);
  g_assert_nonnull (g_getenv ("ALG_TEST_DESKTOP"));
  XSetErrorHandler (ignore_error);
  compare_starts (display, argv[1], 9);
  compare_starts (display, argv[1], ALG_MAX_SIDE);
  XCloseDisplay (display);
  return 0;
}
