/* Nothing is clipped on a small screen, in the language of the environment; and what needs hands
 * that xdotool does not have. */

#include <glib/gi18n.h>

#include "core/language.h"
#include "support/shorthand.h"
#include "support/support.h"
#include "ui/evidence/item-list.h"
#include "ui/map/canvas-private.h"
#include "ui/program/program-tree.h"
#include "ui/window/application.h"
#include "window/main-loop.h"

#define SETTLE_MS 250

/* Seven blocks, three deep. It is beaten, has a trap that catches someone, and teaches two blocks.
 */
#define MAZE                                                                                       \
  "######### #>..#...# #.#.#.#.# #.#O..#.# #.###.#.# #.....#.# #######.# #####C..# #########"
#define FOLLOWER "while { if path-right {" R "} else { if path-ahead { } else {" L "} }" M "}"

static AlgWindow *window;

static GtkWidget *
get_page (void)
{
  return GTK_WIDGET (alg_window_get_page (window));
}

static void
settle (void)
{
  AlgLiveAnalysis *analysis = alg_page_get_analysis (ALG_PAGE (get_page ()));

  test_wait_until (!alg_live_analysis_get_assessment (analysis)->is_provisional);
  run_for (SETTLE_MS);
}

static void
act (const char *action, const char *target)
{
  g_assert_true (
      gtk_widget_activate_action (get_page (), action, target != NULL ? "s" : NULL, target));
  settle ();
}

static void
open_level (const AlgLevel *level, int width, int height)
{
  g_autofree char *folder = g_mkdtemp (g_build_filename (g_get_home_dir (), "pack-XXXXXX", NULL));
  g_autofree char *path = g_build_filename (folder, "Level1.json", NULL);
  g_autofree char *text = test_level_to_text (level);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  alg_window_open_path (window, folder, 0);
  alg_window_open_path (window, path, 0);
  test_wait_until (g_strcmp0 (window->shown_path, path) == 0);
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  run_for (2 * SETTLE_MS);
  alg_window_put_sidebar_away (window);
  settle ();
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), <=, width);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (window)), <=, height);
}

static void
close_level (void)
{
  alg_workspace_close_document (window->workspace, alg_page_get_document (ALG_PAGE (get_page ())));
}

static graphene_rect_t
get_bounds (gpointer widget)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (window), &bounds));
  return bounds;
}

static gboolean
scrolls (gpointer content, GtkOrientation axis)
{
  GtkScrolledWindow *scroller =
      GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (content, GTK_TYPE_SCROLLED_WINDOW));
  GtkAdjustment *adjustment = axis == GTK_ORIENTATION_VERTICAL
                                  ? gtk_scrolled_window_get_vadjustment (scroller)
                                  : gtk_scrolled_window_get_hadjustment (scroller);

  return gtk_adjustment_get_upper (adjustment) > gtk_adjustment_get_page_size (adjustment);
}

/* Adds a line to @faults for each thing in @widget that is cut short or sticks out of @room. */
static void
find_clipped (GtkWidget *widget, graphene_rect_t room, GString *faults)
{
  graphene_rect_t bounds;

  if (!gtk_widget_get_mapped (widget) || GTK_IS_POPOVER (widget) || GTK_IS_SCROLLBAR (widget))
    return;
  bounds = get_bounds (widget);
  if (GTK_IS_LABEL (widget) &&
      pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))))
    g_string_append_printf (faults, "cut short: %s\n", gtk_label_get_text (GTK_LABEL (widget)));
  if ((GTK_IS_LABEL (widget) || GTK_IS_BUTTON (widget)) &&
      !graphene_rect_contains_rect (&room, &bounds))
    g_string_append_printf (faults, "sticks out: a %s at %g, %g\n", G_OBJECT_TYPE_NAME (widget),
                            bounds.origin.x, bounds.origin.y);

  /* What is above or below can be scrolled to. */
  if (GTK_IS_VIEWPORT (widget))
    graphene_rect_inset_r (&bounds, 0, -1e6F, &room);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    find_clipped (child, room, faults);
}

static char *
list_clipped (void)
{
  GString *faults = g_string_new (NULL);

  find_clipped (get_page (), get_bounds (window), faults);
  return g_string_free (faults, FALSE);
}

static void
assert_nothing_clipped (void)
{
  g_autofree char *faults = list_clipped ();

  g_assert_cmpstr (faults, ==, "");
}

static void
assert_all_views_fit (void)
{
  static const char *const views[][2] = {
    { "page.show-panel", "optimum" }, { "page.show-panel", "level" },
    { "page.show-panel", "review" },  { "page.show-rival" },
    { "playback.forward" },           { "page.mend", "optimal" },
    { "page.mend", "trap" },          { "page.mode", "starter" },
    { "page.mode", "try" },           { "playback.forward" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (views); i++) {
    act (views[i][0], views[i][1]);
    assert_nothing_clipped ();
  }
}

static void
test_language_is_in_effect (void)
{
  g_assert_cmpint (g_str_equal (_ ("Rival"), "Rival"), ==,
                   g_str_equal (g_getenv ("LANGUAGE"), "en"));
}

static void
test_everything_shows_on_a_laptop (void)
{
  g_autoptr (AlgLevel) level = test_level (MAZE, FOLLOWER);
  const AlgAssessment *assessment;
  graphene_rect_t map, previewing;

  open_level (level, 1280, 800);
  assessment = alg_live_analysis_get_assessment (alg_page_get_analysis (ALG_PAGE (get_page ())));
  g_assert_nonnull (assessment->evidence.optimum->rival.program);
  g_assert_cmpuint (assessment->review->traps->len, ==, 1);
  g_assert_cmpuint (assessment->review->concepts->len, ==, 2);

  g_assert_false (adw_flap_get_folded (window->flap));
  g_assert_true (gtk_widget_get_mapped (GTK_WIDGET (window->sidebar)));
  g_assert_false (
      scrolls (find_widget (get_page (), ALG_TYPE_PROGRAM_TREE), GTK_ORIENTATION_VERTICAL));
  g_assert_false (
      scrolls (find_widget (get_page (), ALG_TYPE_ITEM_LIST), GTK_ORIENTATION_VERTICAL));
  assert_nothing_clipped ();

  map = get_bounds (find_widget (get_page (), ALG_TYPE_CANVAS));
  act ("page.show-rival", NULL);
  g_assert_null (find_widget (get_page (), ALG_TYPE_ITEM_LIST));
  previewing = get_bounds (find_widget (get_page (), ALG_TYPE_CANVAS));
  g_assert_true (graphene_rect_equal (&map, &previewing));

  act ("page.mode", "starter");
  g_assert_nonnull (find_widget (get_page (), ALG_TYPE_ITEM_LIST));
  close_level ();
}

static void
test_beaten_and_stale (void)
{
  g_autoptr (AlgLevel) level = test_level (MAZE, FOLLOWER);

  level->stored_blocks = level->stored_cycles = 10;
  open_level (level, 1024, 600);
  g_assert_false (
      scrolls (find_widget (get_page (), ALG_TYPE_PROGRAM_TREE), GTK_ORIENTATION_VERTICAL));
  assert_all_views_fit ();
  close_level ();
}

static void
test_losing_with_every_block (void)
{
  g_autoptr (AlgLevel) level = test_level (">...C", "while { switch { path-right { for 12 {" L
                                                    "} } default { if path-ahead {" R "} } } }");

  alg_level_take_starter (level, test_program ("for 4 {" M "}"));
  open_level (level, 1024, 600);
  assert_all_views_fit ();
  close_level ();
}

static void
test_folder_comes_and_goes (void)
{
  g_autoptr (AlgLevel) level = test_level (">C", M);

  for (int width = 1024; width <= 1280; width += 256) {
    open_level (level, width, 600);
    g_assert_cmpint (adw_flap_get_folded (window->flap), ==, width == 1024);
    act ("win.close-folder", NULL);
    g_assert_false (adw_flap_get_reveal_flap (window->flap));
    close_level ();
  }
}

static void
test_optimal (void)
{
  g_autoptr (AlgLevel) level = test_level (">...C", "while {" M "}");

  open_level (level, 1024, 600);
  assert_nothing_clipped ();
  close_level ();
}

static void
test_clipping_is_noticed (void)
{
  g_autoptr (AlgLevel) level = test_level (">...C", M);
  g_autofree char *faults = NULL;

  alg_level_take_solution (level, test_nested_program (20, M));
  open_level (level, 1024, 600);
  faults = list_clipped ();
  test_assert_contains (faults, "sticks out");
  g_assert_true (
      scrolls (find_widget (get_page (), ALG_TYPE_PROGRAM_TREE), GTK_ORIENTATION_HORIZONTAL));
  close_level ();
}

static gpointer
find_controller (gpointer widget, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0;; i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (G_OBJECT_TYPE (controller) == type)
      return controller;
  }
}

static void
test_pinch (void)
{
  g_autoptr (AlgLevel) level = test_level (MAZE, FOLLOWER);
  AlgCanvas *canvas;
  GtkGesture *pinch;
  int size;

  open_level (level, 1024, 600);
  canvas = find_widget (get_page (), ALG_TYPE_CANVAS);
  pinch = find_controller (canvas, GTK_TYPE_GESTURE_ZOOM);
  size = canvas->cell_size;
  g_assert_true (
      gtk_gesture_is_grouped_with (pinch, find_controller (canvas, GTK_TYPE_GESTURE_DRAG)));

  /* The first finger comes down alone. */
  alg_map_editor_press (canvas->map_editor, (AlgPoint){ 2, 1 }, FALSE);
  g_signal_emit_by_name (pinch, "begin", NULL);
  g_signal_emit_by_name (pinch, "scale-changed", 2.0);
  g_assert_cmpint (canvas->cell_size, ==, 2L * size);
  g_assert_false (alg_document_is_modified (alg_editor_get_document (canvas->editor)));
  close_level ();
}

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;
  int status;

  g_test_init (&argc, &argv, NULL);
  alg_language_init ();
  application = alg_application_new ();
  window = open_window (application);

  g_test_add_func ("/fit/language-is-in-effect", test_language_is_in_effect);
  g_test_add_func ("/fit/everything-shows-on-a-laptop", test_everything_shows_on_a_laptop);
  g_test_add_func ("/fit/beaten-and-stale", test_beaten_and_stale);
  g_test_add_func ("/fit/losing-with-every-block", test_losing_with_every_block);
  g_test_add_func ("/fit/folder-comes-and-goes", test_folder_comes_and_goes);
  g_test_add_func ("/fit/optimal", test_optimal);
  g_test_add_func ("/fit/clipping-is-noticed", test_clipping_is_noticed);
  g_test_add_func ("/fit/pinch", test_pinch);
  status = g_test_run ();

  gtk_window_destroy (GTK_WINDOW (window));
  alg_disk_queue_drain ();
  alg_drafts_flush ();
  return status;
}
