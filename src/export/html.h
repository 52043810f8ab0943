/* Pieces of the review page. */

#pragma once

#include "diff/program-diff.h"
#include "render/picture.h"

/* Appends @format as markup, and its arguments as text. */
void alg_html_add (GString *html, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* As nested blocks. @marks is one side of a program diff, or NULL. */
void alg_html_add_program (GString *html, const AlgProgram *program, GHashTable *marks);

/* What to draw over a board. Any of it may be NULL. */
typedef struct {
  AlgProgram *program;
  const AlgPath *faint_path;
  const GArray *marked_cells; /* AlgPoint */
} AlgHtmlOverlay;

/* An embedded picture, about @side pixels along its longer side. */
void alg_html_add_board (GString *html, const AlgLevel *level, const AlgHtmlOverlay *overlay,
                         int side, const char *description);
