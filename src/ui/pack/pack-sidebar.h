/* The levels of a folder, with a filter and the commands on the whole pack. */

#pragma once

#include <gtk/gtk.h>

#define ALG_TYPE_PACK_SIDEBAR (alg_pack_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (AlgPackSidebar, alg_pack_sidebar, ALG, PACK_SIDEBAR, GtkBox)

AlgPackSidebar *alg_pack_sidebar_new (const char *folder);

const char *alg_pack_sidebar_get_folder (AlgPackSidebar *self);
void alg_pack_sidebar_rescan (AlgPackSidebar *self);
/* Marks the level in view. @path may be NULL. */
void alg_pack_sidebar_select (AlgPackSidebar *self, const char *path);
