/* Links, pictures and exports of the level in view. */

#include <glib/gi18n.h>

#include "export/export.h"
#include "formats/folder.h"
#include "formats/share-link.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/window/settings.h"
#include "ui/window/window-private.h"

static void
copy_link (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  AlgPage *page = alg_window_get_page (self);
  const AlgLevel *level = alg_document_get_level (alg_page_get_document (page));
  g_autofree char *address = g_settings_get_string (alg_settings_get (), "game-address");
  g_autoptr (GError) error = NULL;
  g_autofree char *link = alg_link_encode (level, address, &error);
  g_auto (GStrv) losses = alg_link_list_losses (level);
  g_autofree char *caveats = g_strjoinv ("\n", losses);

  if (link == NULL) {
    alg_tell (self, _ ("Could Not Make a Link"), error->message);
    return;
  }
  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), link);
  if (losses[0] != NULL)
    alg_tell (self, _ ("Link Copied"), caveats);
  else
    alg_page_notify (page, _ ("Link Copied"));
}

typedef struct {
  AlgWindow *window;
  AlgPage *page;
  AlgLevel *level;
  AlgExportOptions options;
  GtkSpinButton *cell_size; /* While the options are asked for. */
  char *path;               /* NULL for the clipboard. */
} Export;

static Export *
export_new (AlgWindow *self)
{
  Export *export = g_new0 (Export, 1);

  export->window = g_object_ref (self);
  export->page = g_object_ref (alg_window_get_page (self));
  export->level = alg_level_ref (alg_document_get_level (alg_page_get_document (export->page)));
  export->options.show_path = g_settings_get_boolean (alg_settings_get (), "export-path");
  return export;
}

static void
export_free (Export *export)
{
  g_object_unref (export->page);
  g_object_unref (export->window);
  alg_level_unref (export->level);
  g_free (export->path);
  g_free (export);
}

static void
export_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Export *export = data;
  GError *error = NULL;
  GBytes *picture =
      export->path == NULL ? alg_export_png (export->level, &export->options, &error) : NULL;

  if (export->path != NULL)
    alg_export (export->level, export->path, &export->options, &error);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, picture, (GDestroyNotify) g_bytes_unref);
}

static void
on_exported (GObject *window, GAsyncResult *result, gpointer data)
{
  Export *export = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) picture = g_task_propagate_pointer (G_TASK (result), &error);

  if (export->path != NULL)
    g_application_release (g_application_get_default ());
  if (export->window->has_quit) {
    export_free (export);
    return;
  }

  if (error != NULL) {
    alg_tell (window, _ ("Could Not Export"), error->message);
  } else if (picture != NULL) {
    g_autoptr (GdkContentProvider) content =
        gdk_content_provider_new_for_bytes ("image/png", picture);

    gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (window)), content);
    alg_page_notify (export->page, _ ("Picture Copied"));
  } else {
    g_autofree char *name = g_filename_display_basename (export->path);
    g_autofree char *text = g_strdup_printf (_ ("Exported “%s”"), name);

    alg_page_notify (export->page, text);
  }
  export_free (export);
}

static void
start_export (Export *export)
{
  g_autoptr (GTask) task = g_task_new (export->window, NULL, on_exported, export);

  /* A file is worth finishing after the window has closed. The clipboard goes with the window. */
  if (export->path != NULL)
    g_application_hold (g_application_get_default ());
  else
    export->options.cancellable = export->window->lifetime;
  g_task_set_task_data (task, export, NULL);
  g_task_run_in_thread (task, export_in_thread);
}

static void
copy_picture (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  start_export (export_new (self));
}

static void
on_path_chosen (gpointer data, const char *const *paths)
{
  Export *export = data;

  export->path = g_strdup (*paths);
  if (*paths != NULL)
    start_export (export);
  else
    export_free (export);
}

static void
on_replace_answered (gpointer export, const char *response)
{
  if (g_str_equal (response, "replace"))
    start_export (export);
  else
    export_free (export);
}

/* The export's path is only a name so far. */
static void
on_folder_chosen (gpointer data, const char *const *paths)
{
  Export *export = data;
  g_autofree char *name = g_steal_pointer (&export->path);
  g_autofree char *shown = g_filename_display_name (name);
  g_autofree char *body = g_strdup_printf (_ ("The folder already has “%s”."), shown);
  const AlgQuestion question = {
    _ ("Replace the Map?"),
    body,
    NULL,
    { { "cancel", _ ("_Cancel") }, { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE } },
  };

  if (*paths == NULL) {
    export_free (export);
    return;
  }
  export->path = g_build_filename (*paths, name, NULL);
  if (g_file_test (export->path, G_FILE_TEST_EXISTS))
    alg_ask (export->window, &question, on_replace_answered, export);
  else
    start_export (export);
}

static char *
propose_name (AlgDocument *document)
{
  const char *slug = alg_document_get_level (document)->slug;

  if (alg_document_get_path (document) != NULL)
    return g_filename_display_basename (alg_document_get_path (document));
  return alg_slug_to_file_name (alg_slug_parse (slug, NULL) ? slug : "");
}

static void
on_options_answered (gpointer data, const char *response)
{
  Export *export = data;
  GSettings *settings = alg_settings_get ();
  AlgDocument *document = alg_page_get_document (export->page);
  g_autofree char *suffix = g_settings_get_string (settings, "export-format");
  g_autofree char *stem = propose_name (document);
  g_autofree char *name = NULL;

  gtk_spin_button_update (export->cell_size);
  if (!g_str_equal (response, "export")) {
    export_free (export);
    return;
  }
  if (strrchr (stem, '.') != NULL)
    *strrchr (stem, '.') = '\0';
  name = g_strconcat (stem, ".", suffix, NULL);
  export->options = (AlgExportOptions){ g_settings_get_int (settings, "export-cell-size"),
                                        g_settings_get_boolean (settings, "export-path") };

  /* A Tiled map comes with its tileset, and a portal's save dialog would grant only one file. */
  if (g_str_equal (suffix, "tmj")) {
    export->path = g_steal_pointer (&name);
    alg_choose_files (export->window,
                      &(AlgFileChoice){ _ ("Export to Folder"),
                                        GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                        alg_document_get_folder (document) },
                      on_folder_chosen, export);
    return;
  }
  alg_choose_files (export->window,
                    &(AlgFileChoice){ _ ("Export"), GTK_FILE_CHOOSER_ACTION_SAVE,
                                      alg_document_get_folder (document), name, suffix },
                    on_path_chosen, export);
}

static void
on_format_toggled (GtkCheckButton *button, const char *format)
{
  if (gtk_check_button_get_active (button))
    g_settings_set_string (alg_settings_get (), "export-format", format);
}

static void
export_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (ALG_RESOURCE ("export-dialog.ui"));
  static const char *const formats[] = { "png", "svg", "tmj" };
  g_autofree char *last_format = g_settings_get_string (alg_settings_get (), "export-format");
  const AlgQuestion question = {
    _ ("Export the Level"),
    NULL,
    GTK_WIDGET (gtk_builder_get_object (builder, "form")),
    { { "cancel", _ ("_Cancel") }, { "export", _ ("_Export…"), ADW_RESPONSE_SUGGESTED } },
  };
  Export *export = export_new (self);

  export->cell_size = GTK_SPIN_BUTTON (gtk_builder_get_object (builder, "cell_size"));
  gtk_check_button_set_active (GTK_CHECK_BUTTON (gtk_builder_get_object (builder, last_format)),
                               TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    g_signal_connect (gtk_builder_get_object (builder, formats[i]), "toggled",
                      G_CALLBACK (on_format_toggled), (gpointer) formats[i]);
  g_settings_bind (alg_settings_get (), "export-cell-size", export->cell_size, "value",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (alg_settings_get (), "export-path",
                   gtk_builder_get_object (builder, "show_path"), "active",
                   G_SETTINGS_BIND_DEFAULT);
  alg_ask (self, &question, on_options_answered, export);
}

void
alg_window_init_sharing (AlgWindow *self)
{
  static const GActionEntry entries[] = { { "copy-link", copy_link },
                                          { "copy-picture", copy_picture },
                                          { "export", export_level } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}
