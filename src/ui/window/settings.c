#include "config.h"

#include "ui/window/settings.h"

#define MAX_RECENTS 8

/* The schema lies near the program: in the build folder, or under a prefix that XDG_DATA_DIRS may
 * not list. */
static GSettingsSchemaSource *
find_schemas (void)
{
  static const char *const places[] = { "../../../data", "../../share/glib-2.0/schemas" };
  GSettingsSchemaSource *installed = g_settings_schema_source_get_default ();
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  for (gsize i = 0; program != NULL && i < G_N_ELEMENTS (places); i++) {
    g_autofree char *folder = g_canonicalize_filename (places[i], program);
    GSettingsSchemaSource *near =
        g_settings_schema_source_new_from_directory (folder, installed, TRUE, NULL);

    if (near != NULL)
      return near;
  }
  return installed != NULL ? g_settings_schema_source_ref (installed) : NULL;
}

GSettings *
alg_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL) {
    g_autoptr (GSettingsSchemaSource) source = find_schemas ();
    g_autoptr (GSettingsSchema) schema =
        source != NULL ? g_settings_schema_source_lookup (source, APPLICATION_ID, TRUE) : NULL;

    if (schema == NULL)
      g_error ("The settings schema %s is not installed in any folder of XDG_DATA_DIRS",
               APPLICATION_ID);
    settings = g_settings_new_full (schema, NULL, NULL);
  }
  return settings;
}

typedef struct {
  GtkPaned *paned;
  const char *key;
  int position_before_drag;
} Split;

/* A paned tells of new bounds before it places its children, so no frame shows other widths. By
 * then it has done its own clamping. */
static void
restore_end_width (Split *split)
{
  int whole = gtk_widget_get_width (GTK_WIDGET (split->paned)), least, most;
  int position = whole - g_settings_get_int (alg_settings_get (), split->key);

  g_object_get (split->paned, "min-position", &least, "max-position", &most, NULL);
  if (whole > 0 && split->position_before_drag < 0)
    gtk_paned_set_position (split->paned, CLAMP (position, least, most));
}

/* The paned has already ended the gesture of any press beside its handle. */
static void
on_drag_begin (Split *split, double x, double y, GtkGesture *gesture)
{
  if (gtk_gesture_is_active (gesture))
    split->position_before_drag = gtk_paned_get_position (split->paned);
}

/* Only a width that the designer has chosen is kept, and none that a narrow window has forced. */
static void
on_drag_end (Split *split)
{
  int position = gtk_paned_get_position (split->paned);

  if (split->position_before_drag >= 0 && position != split->position_before_drag)
    g_settings_set_int (alg_settings_get (), split->key,
                        gtk_widget_get_width (GTK_WIDGET (split->paned)) - position);
  split->position_before_drag = -1;
}

void
alg_paned_remember (GtkPaned *paned, const char *key)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (paned));
  Split *split = g_memdup2 (&(Split){ paned, key, -1 }, sizeof (Split));

  g_object_set_data_full (G_OBJECT (paned), "split", split, g_free);
  g_object_connect (paned, "swapped-signal::map", restore_end_width, split,
                    "swapped-signal::notify::min-position", restore_end_width, split,
                    "swapped-signal::notify::max-position", restore_end_width, split, NULL);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_GESTURE_DRAG (controller))
      g_object_connect (controller, "swapped-signal::drag-begin", on_drag_begin, split,
                        "swapped-signal::drag-end", on_drag_end, split, NULL);
  }
}

GStrv
alg_recents_list (void)
{
  g_autoptr (GVariant) paths = g_settings_get_value (alg_settings_get (), "recent-paths");

  return g_variant_dup_bytestring_array (paths, NULL);
}

void
alg_recents_add (const char *path)
{
  g_auto (GStrv) old = alg_recents_list ();
  const char *paths[MAX_RECENTS] = { path };
  gssize length = 1;

  for (char **other = old; *other != NULL && length < MAX_RECENTS; other++)
    if (!g_str_equal (*other, path))
      paths[length++] = *other;
  g_settings_set_value (alg_settings_get (), "recent-paths",
                        g_variant_new_bytestring_array (paths, length));
}

char *
alg_recents_get_folder (void)
{
  g_auto (GStrv) paths = alg_recents_list ();

  if (paths[0] == NULL)
    return NULL;
  return g_file_test (paths[0], G_FILE_TEST_IS_DIR) ? g_strdup (paths[0])
                                                    : g_path_get_dirname (paths[0]);
}
