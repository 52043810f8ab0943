/* A program as small blocks that can only be looked at, for a list or a question. A long one is cut
 * short, and says by how much. */

#pragma once

#include "ui/widgets/widgets.h"

#define ALG_TYPE_PROGRAM_THUMBNAIL (alg_program_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (AlgProgramThumbnail, alg_program_thumbnail, ALG, PROGRAM_THUMBNAIL, GtkWidget)

/* With NULL it hides itself. */
void alg_program_thumbnail_show (AlgProgramThumbnail *self, AlgProgram *program);
