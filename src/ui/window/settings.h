/* What the studio remembers between starts. */

#pragma once

#include <gtk/gtk.h>

GSettings *alg_settings_get (void);

/* Keeps the width of the end child of @paned in the setting @key. */
void alg_paned_remember (GtkPaned *paned, const char *key);

/* Paths of files and folders, the latest first. */
GStrv alg_recents_list (void);
void alg_recents_add (const char *path);
/* The folder of the latest, or NULL. */
char *alg_recents_get_folder (void);

/* Whether the document portal has handed @path over, as it does in a sandbox. */
gboolean alg_path_is_in_portal (const char *path);

/* @path as the designer knows it, also where a portal has handed it over. */
char *alg_path_for_display (const char *path);
