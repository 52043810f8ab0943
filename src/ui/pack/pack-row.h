/* One level in the side bar: its picture, its numbers and how it stands. */

#pragma once

#include <gtk/gtk.h>

#include "session/pack-level.h"

#define ALG_TYPE_PACK_ROW (alg_pack_row_get_type ())
G_DECLARE_FINAL_TYPE (AlgPackRow, alg_pack_row, ALG, PACK_ROW, GtkWidget)

/* @level may be NULL. */
void alg_pack_row_set_level (AlgPackRow *self, AlgPackLevel *level);
AlgPackLevel *alg_pack_row_get_level (AlgPackRow *self);

/* "12. Thin Ice", or the file's name if it cannot be read. */
char *alg_pack_file_get_display_name (const AlgPackFile *file);
