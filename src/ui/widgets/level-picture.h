/* A small picture of a level with its solution's path, drawn on a worker. */

#pragma once

#include "ui/widgets/widgets.h"

#define ALG_TYPE_LEVEL_PICTURE (alg_level_picture_get_type ())
G_DECLARE_FINAL_TYPE (AlgLevelPicture, alg_level_picture, ALG, LEVEL_PICTURE, GtkWidget)

/* A square of @size. */
GtkWidget *alg_level_picture_new (int size);

/* With no @level it hides itself. Where @before, which may be NULL, differs, cells are outlined. */
void alg_level_picture_show (AlgLevelPicture *self, AlgLevel *level, AlgLevel *before);
