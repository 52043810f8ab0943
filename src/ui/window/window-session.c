/* What the window has open, and how it looks, from one start to the next. */

#include "ui/window/settings.h"
#include "ui/window/window-private.h"

/* Takes over a floating @value. Most calls change nothing, and must not wake the settings' service.
 */
static void
store (const char *key, GVariant *value)
{
  g_autoptr (GVariant) held = g_variant_ref_sink (value);
  g_autoptr (GVariant) old = g_settings_get_value (alg_settings_get (), key);

  if (!g_variant_equal (old, held))
    g_settings_set_value (alg_settings_get (), key, held);
}

static void
store_path (const char *key, const char *path)
{
  store (key, g_variant_new_bytestring (path != NULL ? path : ""));
}

/* As it happens, so that a crash loses no tab. */
void
alg_window_store_tabs (AlgWindow *self)
{
  AlgLivePack *pack = alg_workspace_get_open_pack (self->workspace);
  g_autoptr (GPtrArray) paths = NULL;

  if (!self->keeps_session || self->n_opening > 0 || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  paths = g_ptr_array_new ();
  for (int i = 0; i < adw_tab_view_get_n_pages (self->tabs); i++) {
    AlgPage *page = ALG_PAGE (adw_tab_page_get_child (adw_tab_view_get_nth_page (self->tabs, i)));
    const char *path = alg_document_get_path (alg_page_get_document (page));

    if (path != NULL)
      g_ptr_array_add (paths, (gpointer) path);
  }
  store ("open-files",
         g_variant_new_bytestring_array ((const char *const *) paths->pdata, paths->len));
  store_path ("open-folder", pack != NULL ? alg_live_pack_get_folder (pack) : NULL);
  store_path ("file-in-view", self->shown_path);
}

void
alg_window_store_session (AlgWindow *self)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  store ("window-size", g_variant_new ("(ii)", width, height));
  store ("maximized", g_variant_new_boolean (gtk_window_is_maximized (GTK_WINDOW (self))));
  alg_window_store_tabs (self);
}

static void
restore_path (AlgWindow *self, const char *key)
{
  g_autoptr (GVariant) path = g_settings_get_value (alg_settings_get (), key);

  if (g_variant_get_bytestring (path)[0] != '\0')
    alg_window_open_path (self, g_variant_get_bytestring (path), ALG_OPEN_QUIETLY);
}

void
alg_window_restore_session (AlgWindow *self)
{
  g_autoptr (GVariant) files = g_settings_get_value (alg_settings_get (), "open-files");
  g_autofree const char **paths = g_variant_get_bytestring_array (files, NULL);

  restore_path (self, "open-folder");
  for (const char **path = paths; *path != NULL; path++)
    alg_window_open_path (self, *path, ALG_OPEN_QUIETLY);
  restore_path (self, "file-in-view");
}

void
alg_window_init_session (AlgWindow *self)
{
  GSettings *settings = alg_settings_get ();
  int width, height;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  /* On X11, GTK 4.8 forgets it if it is asked for any earlier. */
  if (g_settings_get_boolean (settings, "maximized"))
    g_signal_connect_after (self, "show", G_CALLBACK (gtk_window_maximize), NULL);
}
