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
