#include "config.h"

#include "ui/window/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "formats/share-link.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/fake-motion.h"
#include "ui/window/window.h"

struct _AlgApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (AlgApplication, alg_application, ADW_TYPE_APPLICATION)

static AlgWindow *
find_window (gpointer application)
{
  for (GList *l = gtk_application_get_windows (application); l != NULL; l = l->next)
    if (ALG_IS_WINDOW (l->data))
      return l->data;
  return NULL;
}

/* A comparison runs beside the designer's own studio, and leaves its session and drafts alone. */
static gboolean
is_guest (GApplication *application)
{
  return (g_application_get_flags (application) & G_APPLICATION_NON_UNIQUE) != 0;
}

static AlgWindow *
ensure_window (GApplication *application)
{
  AlgWindow *window = find_window (application);

  return window != NULL ? window
                        : alg_window_new (GTK_APPLICATION (application), !is_guest (application));
}

static void
alg_application_activate (GApplication *application)
{
  alg_window_present (ensure_window (application), TRUE);
}

static void
open_argument (AlgWindow *window, GApplicationCommandLine *command_line, const char *argument)
{
  g_autoptr (GFile) file = g_application_command_line_create_file_for_arg (command_line, argument);

  if (alg_link_is_likely (argument) &&
      !(g_file_is_native (file) && g_file_query_exists (file, NULL)))
    alg_window_open_link (window, argument);
  else
    alg_window_open_file (window, file);
}

static int
alg_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  gboolean compares = g_variant_dict_contains (options, "compare");
  AlgWindow *window = ensure_window (application);
  g_autofree const char **arguments = NULL;
  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &arguments);

  for (const char **argument = arguments; argument != NULL && *argument != NULL; argument++) {
    if (compares) {
      g_autoptr (GFile) old =
          g_application_command_line_create_file_for_arg (command_line, *argument++);
      g_autoptr (GFile) new =
          g_application_command_line_create_file_for_arg (command_line, *argument);

      alg_window_open_comparison (window, old, new);
    } else {
      open_argument (window, command_line, *argument);
    }
  }
  alg_window_present (window, arguments == NULL || *arguments == NULL);
  return 0;
}

static int
alg_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autofree const char **arguments = NULL;

  if (g_variant_dict_contains (options, "version")) {
    g_print ("algorithy-studio %s\n", PACKAGE_VERSION);
    return 0;
  }
  if (!g_variant_dict_contains (options, "compare"))
    return -1;

  if (!g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &arguments) ||
      g_strv_length ((char **) arguments) != 2) {
    g_printerr ("%s\n", _ ("--compare needs two files, the old one and the new one"));
    return 2;
  }
  /* git difftool deletes its files as soon as the command returns. */
  g_application_set_flags (application,
                           g_application_get_flags (application) | G_APPLICATION_NON_UNIQUE);
  return -1;
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  if (find_window (application) != NULL)
    gtk_window_close (GTK_WINDOW (find_window (application)));
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  alg_show_about (GTK_WINDOW (find_window (application)));
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  alg_show_preferences (GTK_WINDOW (find_window (application)));
}

/* Nobody is there to answer a question. */
static gboolean
on_told_to_end (gpointer application)
{
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

/* The first lookup reads the themes, which a worker can do while the window is built. */
static void
read_icon_themes (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, APPLICATION_ID));
}

static void
alg_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = { { "quit", quit },
                                          { "about", show_about },
                                          { "preferences", show_preferences } };
  g_autoptr (GTask) task = NULL;

  G_APPLICATION_CLASS (alg_application_parent_class)->startup (application);
  task = g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);
  g_task_run_in_thread (task, read_icon_themes);
  g_unix_signal_add (SIGTERM, on_told_to_end, application);
  g_unix_signal_add (SIGHUP, on_told_to_end, application);
  g_unix_signal_add (SIGINT, on_told_to_end, application);
  gtk_window_set_default_icon_name (APPLICATION_ID);
  alg_fake_motion_guard_windows ();
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);
}

static void
alg_application_shutdown (GApplication *application)
{
  if (find_window (application) != NULL)
    alg_window_put_work_away (find_window (application));
  alg_disk_queue_drain ();
  alg_drafts_flush ();
  G_APPLICATION_CLASS (alg_application_parent_class)->shutdown (application);
}

static void
alg_application_class_init (AlgApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->activate = alg_application_activate;
  application_class->command_line = alg_application_command_line;
  application_class->handle_local_options = alg_application_handle_local_options;
  application_class->startup = alg_application_startup;
  application_class->shutdown = alg_application_shutdown;
}

static void
alg_application_init (AlgApplication *self)
{
  const GOptionEntry options[] = {
    { "compare", 0, 0, G_OPTION_ARG_NONE, NULL,
      _ ("Show how the second file differs from the first") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, _ ("Print the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL,
      _ ("[FILE|FOLDER|LINK…]") },
    { NULL },
  };

  g_application_add_main_option_entries (G_APPLICATION (self), options);
}

GApplication *
alg_application_new (void)
{
  return g_object_new (ALG_TYPE_APPLICATION, "application-id", APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
