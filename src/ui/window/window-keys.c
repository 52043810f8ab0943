/* The keys of the whole window. They are the application's accelerators, which menus show and
 * which come before a text field's keys. What GTK misses, or finds disabled, is caught after it. */

#include <glib/gi18n.h>

#include "ui/widgets/keys.h"
#include "ui/window/window-private.h"

#define NO_LEVEL N_ ("No level is open")
#define NO_FOLDER N_ ("No folder is open")

static const AlgKey application_keys[] = {
  { "<Control>q", "quit" },
  { "<Control>comma", "preferences" },
  { NULL },
};

static const AlgKey window_keys[] = {
  { "<Control>n <Control>t", "new" },
  { "<Control>g", "generate" },
  { "<Shift><Control>g", "generate-like", NO_LEVEL },
  { "<Control>o", "open" },
  { "<Shift><Control>o", "open-folder" },
  { "<Shift><Control>d", "duplicate", NO_LEVEL },
  { "<Control>s", "save", NO_LEVEL },
  { "<Shift><Control>s", "save-as", NO_LEVEL },
  { "<Control>w", "close-tab" },
  { "<Control>z", "undo", N_ ("There is nothing to undo") },
  { "<Shift><Control>z <Control>y", "redo", N_ ("There is nothing to redo") },
  { "<Control>l", "copy-link", NO_LEVEL },
  { "<Shift><Control>v", "paste-link" },
  { "<Shift><Control>c", "copy-picture", NO_LEVEL },
  { "<Shift><Control>e", "export", NO_LEVEL },
  { "F9", "sidebar", NO_FOLDER },
  { "<Shift>F6", "focus-sidebar", NO_FOLDER },
  { "<Control>question", "shortcuts" },
  { NULL },
};

static const AlgKey welcome_keys[] = { { "<Control>v", "paste-link" }, { NULL } };

static void
add_keys (AlgWindow *self, gpointer actions, const char *prefix, const AlgKey *keys)
{
  for (const AlgKey *key = keys; key->action != NULL; key++) {
    g_autofree char *action = g_strconcat (prefix, key->action, NULL);
    g_auto (GStrv) accelerators = g_strsplit (key->accelerators, " ", -1);

    gtk_application_set_accels_for_action (gtk_window_get_application (GTK_WINDOW (self)), action,
                                           (const char *const *) accelerators);
  }
  alg_widget_add_keys (self, actions, keys, ALG_KEYS_WITHIN);
}

void
alg_window_init_keys (AlgWindow *self)
{
  add_keys (self, gtk_window_get_application (GTK_WINDOW (self)), "app.", application_keys);
  add_keys (self, self, "win.", window_keys);
  alg_widget_add_keys (self->welcome, self, welcome_keys, ALG_KEYS_EVERYWHERE);
}
