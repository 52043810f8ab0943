/* A board on the review page, with its axes and its legend. */

#pragma once

#include "render/picture.h"

typedef struct {
  const AlgPath *path; /* NULL for none. */
  const char *label;   /* For the legend. */
} AlgScenePath;

#define ALG_N_SCENE_PATHS (ALG_PATH_STYLE_FAINT + 1)

/* What a picture shows. All but @level may be left out. */
typedef struct {
  const AlgLevel *level;
  AlgScenePath paths[ALG_N_SCENE_PATHS]; /* By AlgPathStyle. */
  const GArray *changed_cells;           /* AlgPoint */
  const GPtrArray *findings;             /* Warnings and errors mark their cells. */
} AlgScene;

/* The art that the pictures of one page share. */
typedef struct _AlgGallery AlgGallery;

AlgGallery *alg_gallery_new (void);
void alg_gallery_free (AlgGallery *gallery);

/* The CSS that the pictures so far need. */
const char *alg_gallery_get_style (const AlgGallery *gallery);

void alg_html_add_picture (GString *html, AlgGallery *gallery, const AlgScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgGallery, alg_gallery_free)
